"""How the computer uses its cards and runs its nations' treasuries."""

from games.poseidon.components import SpecialCard
from games.poseidon.opponent import fleets
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.rules import exploring, kings, shipyard
from games.poseidon.rules.cards import cannot_use, is_idle, to_double
from games.poseidon.rules.trade import STAYING
from games.poseidon.state import Nation

NEAR = 2


def cards(knowledge: SeatKnowledge) -> str:
    card = knowledge.pack.card[knowledge.board.queue[0]]
    gain, target = max(uses(knowledge, card), default=(0, ""))
    lost = 0 if card.survives else card.income[knowledge.board.phase - 1]
    wanted = gain > lost * knowledge.weights["card_patience"]
    return f"use {target}" if wanted and not is_idle(knowledge.table, knowledge.seat, card) else "keep"


def uses(knowledge: SeatKnowledge, card: SpecialCard) -> list[tuple[float, str]]:
    """List the card's targets, each with what it should bring in a round."""
    table, seat = knowledge.table, knowledge.seat
    if card.power == "double":
        return [(_doubling(knowledge, spot), spot) for spot in to_double(table, seat)]
    worth = {"gift": _gift, "wind": _wind}.get(str(card.power), _site)
    nations = [nation for nation in knowledge.board.ruled_by(seat) if not cannot_use(table, card, nation)]
    return [(worth(knowledge, nation, card), nation.id) for nation in nations]


def _doubling(knowledge: SeatKnowledge, spot: str) -> float:
    fleets_there = (
        nation
        for nation in knowledge.board.nations.values()
        if nation.ships and (spot in nation.posts or spot == knowledge.lookup.home[nation.id])
    )
    return knowledge.lookup.value[spot] * sum(map(knowledge.stake, fleets_there))


def _site(knowledge: SeatKnowledge, nation: Nation, card: SpecialCard) -> float:
    spot, lookup = str(card.hex), knowledge.lookup
    near = min(map(lookup.chart.distances(spot).__getitem__, (lookup.home[nation.id], *nation.posts)))
    if (
        near > NEAR
        or not nation.ships
        or exploring.cannot_post(knowledge.pack, knowledge.board, nation, spot, card.id)
    ):
        return 0
    return knowledge.stake(nation) * lookup.value[spot] / max(1, near)


def _gift(knowledge: SeatKnowledge, nation: Nation, card: SpecialCard) -> float:
    """A gift counts where it completes the price of a ship that the nation needs."""
    lacking = knowledge.next_price - nation.treasury
    if lacking <= 0 or (nation.ships and knowledge.fleet_life(nation) >= min(fleets.SOON, knowledge.rounds_left)):
        return card.amount / 100
    completes = lacking <= card.amount or lacking > nation.potentials * nation.prestige
    return card.amount / (knowledge.rounds_left + 1) if completes else 0


def _wind(knowledge: SeatKnowledge, nation: Nation, card: SpecialCard) -> float:
    if not nation.ships or (knowledge.rounds_left and not card.survives):
        return 0
    reach = sum(nation.ships)
    return knowledge.stake(nation) * (
        knowledge.voyage(nation, reach + card.amount) - knowledge.voyage(nation, reach)
    )


def allowance(knowledge: SeatKnowledge) -> str:
    nations = kings.allowances(knowledge.board, knowledge.seat)
    spare = [key for key in nations if not _needs_every_coin(knowledge, knowledge.board.nations[key])]
    if len(spare) == len(nations):
        return "allowance all"
    return f"allowance from {'+'.join(spare)}" if spare else "allowance none"


def _needs_every_coin(knowledge: SeatKnowledge, nation: Nation) -> bool:
    """Whether the allowance would put the next ship out of reach, or leave nothing to offer for another's."""
    left = nation.treasury - kings.allowance_of(knowledge.board, nation)
    if not knowledge.board.supply or (nation.ships and not knowledge.rounds_left):
        return False
    if left < knowledge.next_price <= nation.treasury:
        return not nation.ships or fleets.surplus(knowledge, nation) > 0
    return not left and (not nation.ships or knowledge.fleet_life(nation) < knowledge.rounds_left)


def trade(knowledge: SeatKnowledge) -> str:
    board, nation, weights = knowledge.board, knowledge.board.nation, knowledge.weights
    if board.route:
        return "drop"
    sailing = knowledge.stake(nation) * knowledge.payout(nation) * weights["staying_cost"]
    if sailing < 0:
        return "stay"
    if not board.supply or not knowledge.rounds_left:
        return "sail best"
    old, money, staying = fleets.best_trade_in(knowledge, nation), STAYING[board.phase], 0.0
    lacking = shipyard.price_of_top(knowledge.table, old) - nation.treasury
    if 0 < lacking <= money:
        staying = fleets.surplus(knowledge, nation, old)
    if lacking > 0 and knowledge.fleet_life(nation) < min(fleets.SOON, knowledge.rounds_left):
        owed = lacking - nation.potentials * nation.prestige
        staying = max(staying, 0) + weights["debt_fear"] * max(0, min(money, owed))
    return (
        "stay" if staying > 0 and staying > sailing * (1 + knowledge.whim(weights["staying_whim"])) else "sail best"
    )


def issue_count(knowledge: SeatKnowledge, nation: Nation) -> int:
    """Issue what posts will not need, and at least what a nation without a ship lacks for one."""
    kept = knowledge.weights["kept_after_issue"] * knowledge.rounds_left + knowledge.whim(
        knowledge.weights["issue_whim"]
    )
    count = round(nation.potentials - kept)
    if not nation.ships:
        count = max(count, -((nation.treasury - knowledge.next_price) // nation.prestige))
    return max(0, min(count, kings.most_issued(knowledge.board, nation)))


def issue(knowledge: SeatKnowledge) -> str:
    nation = kings.undecided(knowledge.board, knowledge.table.state.sealed, knowledge.seat)[0]
    return f"issue {nation.id} {issue_count(knowledge, nation)}"
