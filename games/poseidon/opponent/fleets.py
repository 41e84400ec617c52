"""How the computer buys and sells ships."""

from math import inf

from games.poseidon.components import ENDLESS, ship_word
from games.poseidon.opponent.mind import Mind
from games.poseidon.rules import offers, phases, rescue, shipyard
from games.poseidon.state import FLEET_LIMIT, Nation, is_out

SOON = 1.5
"""A ship with fewer rounds left than this is about to be scrapped."""


def surplus(mind: Mind, nation: Nation, trade_in: int | None = None) -> float:
    """What the top ship should bring the king, less what the treasury's money is worth to them."""
    style, top = mind.style, mind.board.supply[0]
    scrapped = phases.scraps(mind.board, top)
    kept = [ship for ship in nation.ships if ship not in scrapped]
    if trade_in in kept:
        kept.remove(trade_in)
    if len(kept) >= FLEET_LIMIT or ENDLESS in kept:
        return -inf
    life, fleet_life = mind.life(top), mind.fleet_life(nation)
    together = min(life, fleet_life)
    added = mind.voyage(nation, sum(kept) + top) - mind.voyage(nation, sum(nation.ships))
    gain = together * added
    if life > fleet_life:
        gain += style.cover_worth * mind.payout(nation)
    elif life < min(mind.rounds_left, style.shortest_life):
        return -inf
    # A ship that outlasts the fleet would have to be bought anyway.
    last_needed = max(life, fleet_life) >= mind.rounds_left
    coin = style.spare_money_worth if last_needed else style.money_worth
    cost = coin * shipyard.price_of_top(mind.table, trade_in)
    if scrapped:
        others = [other for other in mind.board.nations.values() if other.ships and other is not nation]
        stranded = [other for other in others if max(other.ships) in scrapped]
        cost += style.stranding * sum(mind.stake(other) * mind.payout(other) for other in stranded)
    return gain * max(1, mind.stake(nation)) - cost


def best_trade_in(mind: Mind, nation: Nation) -> int | None:
    if mind.board.supply[0] != ENDLESS or not nation.ships or ENDLESS in nation.ships:
        return None
    return max(nation.ships, key=mind.pack.price.__getitem__)


def ships(mind: Mind) -> str:
    board, nation = mind.board, mind.board.nation
    if not board.supply:
        return "end"
    if not nation.ships:
        return without_a_ship(mind, with_rivals=True) if is_stranded(mind) else "ship"
    old = best_trade_in(mind, nation)
    affordable = nation.treasury >= shipyard.price_of_top(mind.table, old)
    if mind.rounds_left and affordable and surplus(mind, nation, old) + mind.whim(mind.style.ship_whim) > 0:
        return f"tradein {ship_word(old)}" if old else "ship"
    return "end"


def is_stranded(mind: Mind) -> bool:
    """Whether the acting nation must have a ship, and cannot pay for the top one."""
    return rescue.must_buy(mind.table) and rescue.shortfall(mind.table, mind.board.nation) > 0


def sellers(mind: Mind) -> list[Nation]:
    """List the nations that the acting one may ask for a ship."""
    board, buyer = mind.board, mind.board.nation
    if board.phase < offers.FIRST_PHASE or not buyer.treasury or len(buyer.ships) >= FLEET_LIMIT:
        return []
    return [
        seller
        for seller in board.nations.values()
        if seller.ships and seller is not buyer
        if seller.id not in board.approached and not is_out(mind.table, seller.king)
    ]


def offer(seller: Nation, ship: int, price: int) -> str:
    return f"offer {seller.id} {ship_word(ship)} {price}"


def without_a_ship(mind: Mind, with_rivals: bool) -> str:
    """Choose between the forced purchase and another nation's ship. The king's own always comes before ruin."""
    nation, style = mind.board.nation, mind.style
    _, owed = rescue.terms(mind.table, mind.board.nation)
    cost = inf if rescue.missing(mind.table, mind.board.nation) > 0 else owed + style.rescue_cost
    best = "rescue"
    for seller in sellers(mind):
        ship, price = min(seller.ships), nation.treasury
        if seller.king == mind.seat:
            loss = _loss_of_own_ship(mind, seller, price)
        elif with_rivals and len(seller.ships) > 1 and asking_price(mind, seller, ship) <= price:
            price = asking_price(mind, seller, ship)
            loss = style.rescue_cost + price * style.money_worth
        else:
            continue
        if mind.life(ship) < mind.rounds_left:
            loss += style.rescue_cost
        if loss < cost:
            best, cost = offer(seller, ship, price), loss
    return best


def _loss_of_own_ship(mind: Mind, seller: Nation, price: int) -> float:
    reach, held = sum(seller.ships), mind.player.held(seller.id)
    to_come = seller.id in mind.board.queue
    voyages = mind.rounds_left + to_come
    if len(seller.ships) > 1:
        lost = mind.voyage(seller, reach) - mind.voyage(seller, reach - min(seller.ships))
        return held * lost * min(2, voyages)
    if not voyages:
        return 0
    lacking = mind.next_price - seller.treasury - price
    owed = max(0, lacking - seller.potentials * seller.prestige)
    return held * mind.payout(seller) + owed + mind.style.rescue_cost * (lacking > 0)


def asking_price(mind: Mind, seller: Nation, ship: int) -> int:
    """Price a ship: half if about to be scrapped, more than new if good, and its replacement too if the last."""
    doomed = any(ship in phases.scraps(mind.board, coming) for coming in mind.board.supply[:3])
    price = mind.pack.price[ship] // 2 if doomed else mind.pack.price[ship] * 5 // 4
    return price if len(seller.ships) > 1 else max(price, mind.next_price + 200)


def answer_offer(mind: Mind) -> str:
    board, terms = mind.board, mind.board.offer
    assert terms is not None
    if mind.seat not in board.asked:
        return "withdraw"
    if terms.countered:
        saves = not board.nation.ships and terms.price < mind.next_price
        return "accept" if saves or terms.price <= mind.pack.price[terms.ship] else "refuse"
    price = asking_price(mind, board.nations[terms.seller], terms.ship)
    if terms.price >= price:
        return "accept"
    return f"counter {price}" if price <= board.nation.treasury else "refuse"
