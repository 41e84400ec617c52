"""How the computer uses its cards and runs its nations' treasuries."""

from games.poseidon.components import SpecialCard
from games.poseidon.opponent import fleets
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.rules import exploring, kings, shipyard
from games.poseidon.rules.cards import is_idle
from games.poseidon.rules.trade import STAYING
from games.poseidon.state import Nation

NEAR = 2


def cards(knowledge: SeatKnowledge) -> str:
    card = knowledge.pack.card[knowledge.board.queue[0]]
    gain, target = max(uses(knowledge, card), default=(0, ""))
    lost = 0 if card.survives else card.income[knowledge.board.phase - 1]
    return f"use {target}" if gain > lost * knowledge.style.card_patience else "keep"


def uses(knowledge: SeatKnowledge, card: SpecialCard) -> list[tuple[float, str]]:
    """List the card's legal targets, each with what it should bring in a round."""
    pack, board, lookup = knowledge.pack, knowledge.board, knowledge.lookup
    if is_idle(knowledge.table, knowledge.seat, card):
        return []
    own = board.ruled_by(knowledge.seat)
    if card.power == "double":
        gains = {spot: 0.0 for nation in own for spot in (lookup.home[nation.id], *nation.posts)}
        for nation in board.nations.values():
            stake = knowledge.stake(nation) if nation.ships else 0
            for spot in (lookup.home[nation.id], *nation.posts):
                if spot in gains:
                    gains[spot] += stake * lookup.value[spot]
        return [(gain, spot) for spot, gain in gains.items() if spot not in board.doubled]
    if card.power == "gift":
        return [(_gift(knowledge, nation, card), nation.id) for nation in own]
    if card.power == "wind":
        return [(_wind(knowledge, nation, card), nation.id) for nation in own]
    spot = str(card.hex)
    if exploring.cannot_enter(pack, board, spot):
        return []
    steps, found = lookup.chart.distances(spot), []
    for nation in own:
        near = min(map(steps.__getitem__, (lookup.home[nation.id], *nation.posts)))
        if near <= NEAR and not exploring.cannot_post(pack, board, nation, spot, despite=card.id):
            gain = knowledge.stake(nation) * lookup.value[spot] / max(1, near)
            found.append((gain if nation.ships else 0, nation.id))
    return found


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
    nations = [nation for nation in knowledge.board.ruled_by(knowledge.seat) if nation.treasury]
    spare = [nation.id for nation in nations if not _needs_every_coin(knowledge, nation)]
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
    board, nation, style = knowledge.board, knowledge.board.nation, knowledge.style
    if board.route:
        return "drop"
    sailing = knowledge.stake(nation) * knowledge.payout(nation) * style.staying_cost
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
        staying = max(staying, 0) + style.debt_fear * max(0, min(money, owed))
    return "stay" if staying > sailing else "sail best"


def issue_count(knowledge: SeatKnowledge, nation: Nation) -> int:
    """Issue what posts will not need, and at least what a nation without a ship lacks for one."""
    count = round(nation.potentials - knowledge.style.kept_after_issue * knowledge.rounds_left)
    if not nation.ships:
        count = max(count, -((nation.treasury - knowledge.next_price) // nation.prestige))
    return max(0, min(count, knowledge.board.issue_limit, nation.potentials))


def issue(knowledge: SeatKnowledge) -> str:
    nation = kings.undecided(knowledge.board, knowledge.table.state.sealed, knowledge.seat)[0]
    return f"issue {nation.id} {issue_count(knowledge, nation)}"
