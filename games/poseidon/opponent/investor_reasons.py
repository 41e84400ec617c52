"""The reasons for moves with the player's own money."""

from games.core.text import Text
from games.poseidon.components import power_text
from games.poseidon.opponent import investing
from games.poseidon.opponent.mind import Mind
from games.poseidon.rules import kings
from games.poseidon.rules.earnings import would_pay
from games.poseidon.rules.founding import room_for, treasury_of
from games.poseidon.state import Nation


def card(mind: Mind, key: str) -> Text:
    bought = mind.pack.card[key]
    income = Text("because-card", price=bought.price, total=sum(investing.incomes(bought)))
    return Text("because-card-or-power", income=income, power=power_text(bought))


def founding(mind: Mind, nation: str, *terms: str) -> Text:
    price, issued, bought = map(int, terms)
    return Text(
        "because-found",
        nation=nation,
        treasury=treasury_of(mind.table, price, issued, bought),
        potentials=mind.pack.nation[nation].potentials - issued,
        gain=bought * mind.rise(price),
    )


def _per_voyage(mind: Mind, nation: Nation) -> int:
    """What a voyage would add to one merchant now, in cash and prestige."""
    return would_pay(mind.pack, mind.board, nation.id) + mind.rise(nation.prestige) if nation.ships else 0


def purchase(mind: Mind, key: str) -> Text:
    nation = mind.board.nations[key]
    rise = mind.rise(nation.prestige)
    if not nation.ships:
        return Text("because-buy-early", nation=key, treasury=nation.treasury, rise=rise)
    return Text("because-buy", nation=key, pays=would_pay(mind.pack, mind.board, key), rise=rise)


def sale(mind: Mind, key: str, count: str) -> Text:
    nation = mind.board.nations[key]
    figures = {"nation": key, "amount": int(count) * nation.prestige, "gain": _per_voyage(mind, nation)}
    if mind.board.step == "raise":
        return Text("because-forced-sale", **figures)
    market = investing.Market(mind)
    better = [other.id for other in market.offered if other is not nation and market.fits(other, nation)]
    if not better or market.to_found() == f"sell {key} {count}":
        return Text("because-to-found", **figures)
    return Text("because-swap", seller=better[0], **figures)


def no_deal(mind: Mind) -> Text:
    board, player = mind.board, mind.player
    if board.bought:
        return Text("because-one-purchase", cash=player.cash)
    if room_for(mind.table, mind.seat, "") <= 0:
        return Text("because-at-limit", held=sum(player.merchants.values()))
    market = investing.Market(mind)
    if not market.offered:
        return Text("because-none-offered", cash=player.cash)
    if not market.affordable() and player.cash < (cheapest := min(nation.prestige for nation in market.offered)):
        return Text("because-no-cash", cash=player.cash, price=cheapest)
    return Text("because-waiting", cash=player.cash)


def taking_the_crown(mind: Mind) -> Text:
    nation = mind.board.nation
    return Text("because-crown", nation=nation.id, amount=kings.ALLOWANCE[mind.board.phase])


def leaving_the_crown(mind: Mind) -> Text:
    nation = mind.board.nation
    if nation.treasury < mind.next_price:
        return Text("because-debts", price=mind.next_price, treasury=nation.treasury)
    return Text("because-free-to-sell", held=mind.player.held(nation.id))
