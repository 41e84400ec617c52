"""The reasons for moves with the player's own money."""

from games.core.text import Text
from games.poseidon.components import power_text
from games.poseidon.opponent import investing
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.rules import kings
from games.poseidon.rules.earnings import would_pay
from games.poseidon.rules.founding import room_for, treasury_of
from games.poseidon.state import Nation


def card(knowledge: SeatKnowledge, key: str) -> Text:
    bought = knowledge.pack.card[key]
    income = Text("because-card", price=bought.price, total=sum(investing.incomes(bought)))
    return Text("because-card-or-power", income=income, power=power_text(bought))


def founding(knowledge: SeatKnowledge, nation: str, *terms: str) -> Text:
    price, issued, bought = map(int, terms)
    return Text(
        "because-found",
        nation=nation,
        treasury=treasury_of(knowledge.table, price, issued, bought),
        potentials=knowledge.pack.nation[nation].potentials - issued,
        gain=bought * knowledge.rise(price),
    )


def _per_voyage(knowledge: SeatKnowledge, nation: Nation) -> int:
    """What a voyage would add to one merchant now, in cash and prestige."""
    return (
        would_pay(knowledge.pack, knowledge.board, nation.id) + knowledge.rise(nation.prestige)
        if nation.ships
        else 0
    )


def purchase(knowledge: SeatKnowledge, key: str) -> Text:
    nation = knowledge.board.nations[key]
    rise = knowledge.rise(nation.prestige)
    if not nation.ships:
        return Text("because-buy-early", nation=key, treasury=nation.treasury, rise=rise)
    return Text("because-buy", nation=key, pays=would_pay(knowledge.pack, knowledge.board, key), rise=rise)


def sale(knowledge: SeatKnowledge, key: str, count: str) -> Text:
    nation = knowledge.board.nations[key]
    figures = {"nation": key, "amount": int(count) * nation.prestige, "gain": _per_voyage(knowledge, nation)}
    if knowledge.board.step == "raise":
        return Text("because-forced-sale", **figures)
    market = investing.Market(knowledge)
    better = [other.id for other in market.offered if other is not nation and market.fits(other, nation)]
    if not better or market.to_found() == f"sell {key} {count}":
        return Text("because-to-found", **figures)
    return Text("because-swap", seller=better[0], **figures)


def no_deal(knowledge: SeatKnowledge) -> Text:
    board, player = knowledge.board, knowledge.player
    if board.bought:
        return Text("because-one-purchase", cash=player.cash)
    if room_for(knowledge.table, knowledge.seat, "") <= 0:
        return Text("because-at-limit", held=sum(player.merchants.values()))
    market = investing.Market(knowledge)
    if not market.offered:
        return Text("because-none-offered", cash=player.cash)
    if not market.affordable() and player.cash < (cheapest := min(nation.prestige for nation in market.offered)):
        return Text("because-no-cash", cash=player.cash, price=cheapest)
    return Text("because-waiting", cash=player.cash)


def taking_the_crown(knowledge: SeatKnowledge) -> Text:
    nation = knowledge.board.nation
    return Text("because-crown", nation=nation.id, amount=kings.ALLOWANCE[knowledge.board.phase])


def leaving_the_crown(knowledge: SeatKnowledge) -> Text:
    nation = knowledge.board.nation
    if nation.treasury < knowledge.next_price:
        return Text("because-debts", price=knowledge.next_price, treasury=nation.treasury)
    return Text("because-free-to-sell", held=knowledge.player.held(nation.id))
