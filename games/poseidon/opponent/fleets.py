"""How the computer buys and sells ships."""

from math import inf

from games.poseidon.components import ENDLESS, ship_word
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.rules import offers, phases, rescue, shipyard
from games.poseidon.state import FLEET_LIMIT, Nation

SOON = 1.5
"""A ship with fewer rounds left than this is about to be scrapped."""


def surplus(knowledge: SeatKnowledge, nation: Nation, trade_in: int | None = None) -> float:
    """What the top ship should bring the king, less what the treasury's money is worth to them."""
    weights, top = knowledge.weights, knowledge.board.supply[0]
    scrapped = phases.scraps(knowledge.board, top)
    kept = phases.kept(knowledge.board, nation, trade_in)
    if len(kept) >= FLEET_LIMIT or ENDLESS in kept:
        return -inf
    life, fleet_life = knowledge.life(top), knowledge.fleet_life(nation)
    together = min(life, fleet_life)
    added = knowledge.voyage(nation, sum(kept) + top) - knowledge.voyage(nation, sum(nation.ships))
    gain = together * added
    if life > fleet_life:
        gain += weights["cover_worth"] * knowledge.payout(nation)
    elif life < min(knowledge.rounds_left, weights["shortest_life"]):
        return -inf
    # A ship that outlasts the fleet would have to be bought anyway.
    last_needed = max(life, fleet_life) >= knowledge.rounds_left
    coin = weights["spare_money_worth"] if last_needed else weights["money_worth"]
    cost = coin * shipyard.price_of_top(knowledge.table, trade_in)
    if scrapped:
        stranded = [knowledge.board.nations[key] for key in phases.stranded(knowledge.board, scrapped, nation)]
        cost += weights["stranding"] * sum(knowledge.stake(other) * knowledge.payout(other) for other in stranded)
    return gain * max(1, knowledge.stake(nation)) - cost


def best_trade_in(knowledge: SeatKnowledge, nation: Nation) -> int | None:
    if knowledge.board.supply[0] != ENDLESS or not nation.ships or ENDLESS in nation.ships:
        return None
    return max(nation.ships, key=knowledge.pack.price.__getitem__)


def ships(knowledge: SeatKnowledge) -> str:
    board, nation = knowledge.board, knowledge.board.nation
    if not board.supply:
        return "end"
    if not nation.ships:
        return without_a_ship(knowledge, with_rivals=True) if rescue.is_stranded(knowledge.table) else "ship"
    old = best_trade_in(knowledge, nation)
    if not knowledge.rounds_left or shipyard.cannot_buy(knowledge.table, old):
        return "end"
    if surplus(knowledge, nation, old) + knowledge.whim(knowledge.weights["ship_whim"]) > 0:
        return f"tradein {ship_word(old)}" if old else "ship"
    return "end"


def offer(seller: Nation, ship: int, price: int) -> str:
    return f"offer {seller.id} {ship_word(ship)} {price}"


def without_a_ship(knowledge: SeatKnowledge, with_rivals: bool) -> str:
    """Choose between the forced purchase and another nation's ship. The king's own always comes before ruin."""
    nation, weights = knowledge.board.nation, knowledge.weights
    _, owed = rescue.terms(knowledge.table, nation)
    cost = inf if rescue.missing(knowledge.table, nation) > 0 else owed + weights["rescue_cost"]
    best = "rescue"
    for seller in offers.sellers(knowledge.table):
        ship, price = min(seller.ships), nation.treasury
        if seller.king == knowledge.seat:
            loss = _loss_of_own_ship(knowledge, seller, price)
        elif with_rivals and len(seller.ships) > 1 and asking_price(knowledge, seller, ship) <= price:
            price = asking_price(knowledge, seller, ship)
            loss = weights["rescue_cost"] + price * weights["money_worth"]
        else:
            continue
        if knowledge.life(ship) < knowledge.rounds_left:
            loss += weights["rescue_cost"]
        if loss < cost:
            best, cost = offer(seller, ship, price), loss
    return best


def _loss_of_own_ship(knowledge: SeatKnowledge, seller: Nation, price: int) -> float:
    reach, held = sum(seller.ships), knowledge.player.held(seller.id)
    to_come = seller.id in knowledge.board.queue
    voyages = knowledge.rounds_left + to_come
    if len(seller.ships) > 1:
        lost = knowledge.voyage(seller, reach) - knowledge.voyage(seller, reach - min(seller.ships))
        return held * lost * min(2, voyages)
    if not voyages:
        return 0
    lacking = knowledge.next_price - seller.treasury - price
    owed = max(0, lacking - seller.potentials * seller.prestige)
    return held * knowledge.payout(seller) + owed + knowledge.weights["rescue_cost"] * (lacking > 0)


def asking_price(knowledge: SeatKnowledge, seller: Nation, ship: int) -> int:
    """Price a ship: half if about to be scrapped, more than new if good, and its replacement too if the last."""
    doomed = any(ship in phases.scraps(knowledge.board, coming) for coming in knowledge.board.supply[:3])
    price = knowledge.pack.price[ship] // 2 if doomed else knowledge.pack.price[ship] * 5 // 4
    return price if len(seller.ships) > 1 else max(price, knowledge.next_price + 200)


def answer_offer(knowledge: SeatKnowledge) -> str:
    board, terms = knowledge.board, knowledge.board.offer
    assert terms is not None
    if knowledge.seat not in board.asked:
        return "withdraw"
    if terms.countered:
        saves = not board.nation.ships and terms.price < knowledge.next_price
        return "accept" if saves or terms.price <= knowledge.pack.price[terms.ship] else "refuse"
    price = asking_price(knowledge, board.nations[terms.seller], terms.ship)
    if terms.price >= price:
        return "accept"
    return f"counter {price}" if price <= board.nation.treasury else "refuse"
