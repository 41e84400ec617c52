"""How the computer uses its cards and runs its nations' treasuries."""

from games.poseidon.components import SpecialCard
from games.poseidon.opponent import fleets
from games.poseidon.opponent.mind import Mind
from games.poseidon.rules import exploring, kings, shipyard
from games.poseidon.rules.cards import is_idle
from games.poseidon.rules.trade import STAYING
from games.poseidon.state import Nation

NEAR = 2


def cards(mind: Mind) -> str:
    card = mind.pack.card[mind.board.queue[0]]
    gain, target = max(uses(mind, card), default=(0, ""))
    lost = 0 if card.survives else card.income[mind.board.phase - 1]
    return f"use {target}" if gain > lost * mind.style.card_patience else "keep"


def uses(mind: Mind, card: SpecialCard) -> list[tuple[float, str]]:
    """List the card's legal targets, each with what it should bring in a round."""
    pack, board, almanac = mind.pack, mind.board, mind.almanac
    if is_idle(mind.table, mind.seat, card):
        return []
    own = board.ruled_by(mind.seat)
    if card.power == "double":
        gains = {spot: 0.0 for nation in own for spot in (almanac.home[nation.id], *nation.posts)}
        for nation in board.nations.values():
            stake = mind.stake(nation) if nation.ships else 0
            for spot in (almanac.home[nation.id], *nation.posts):
                if spot in gains:
                    gains[spot] += stake * almanac.value[spot]
        return [(gain, spot) for spot, gain in gains.items() if spot not in board.doubled]
    if card.power == "gift":
        return [(_gift(mind, nation, card), nation.id) for nation in own]
    if card.power == "wind":
        return [(_wind(mind, nation, card), nation.id) for nation in own]
    spot = str(card.hex)
    if exploring.cannot_enter(pack, board, spot):
        return []
    steps, found = almanac.chart.distances(spot), []
    for nation in own:
        near = min(map(steps.__getitem__, (almanac.home[nation.id], *nation.posts)))
        if near <= NEAR and not exploring.cannot_post(pack, board, nation, spot, despite=card.id):
            gain = mind.stake(nation) * almanac.value[spot] / max(1, near)
            found.append((gain if nation.ships else 0, nation.id))
    return found


def _gift(mind: Mind, nation: Nation, card: SpecialCard) -> float:
    """A gift counts where it completes the price of a ship that the nation needs."""
    lacking = mind.next_price - nation.treasury
    if lacking <= 0 or (nation.ships and mind.fleet_life(nation) >= min(fleets.SOON, mind.rounds_left)):
        return card.amount / 100
    completes = lacking <= card.amount or lacking > nation.potentials * nation.prestige
    return card.amount / (mind.rounds_left + 1) if completes else 0


def _wind(mind: Mind, nation: Nation, card: SpecialCard) -> float:
    if not nation.ships or (mind.rounds_left and not card.survives):
        return 0
    reach = sum(nation.ships)
    return mind.stake(nation) * (mind.voyage(nation, reach + card.amount) - mind.voyage(nation, reach))


def allowance(mind: Mind) -> str:
    nations = [nation for nation in mind.board.ruled_by(mind.seat) if nation.treasury]
    spare = [nation.id for nation in nations if not _needs_every_coin(mind, nation)]
    if len(spare) == len(nations):
        return "allowance all"
    return f"allowance from {'+'.join(spare)}" if spare else "allowance none"


def _needs_every_coin(mind: Mind, nation: Nation) -> bool:
    """Whether the allowance would put the next ship out of reach, or leave nothing to offer for another's."""
    left = nation.treasury - kings.allowance_of(mind.board, nation)
    if not mind.board.supply or (nation.ships and not mind.rounds_left):
        return False
    if left < mind.next_price <= nation.treasury:
        return not nation.ships or fleets.surplus(mind, nation) > 0
    return not left and (not nation.ships or mind.fleet_life(nation) < mind.rounds_left)


def trade(mind: Mind) -> str:
    board, nation, style = mind.board, mind.board.nation, mind.style
    if board.route:
        return "drop"
    sailing = mind.stake(nation) * mind.payout(nation) * style.staying_cost
    if sailing < 0:
        return "stay"
    if not board.supply or not mind.rounds_left:
        return "sail best"
    old, money, staying = fleets.best_trade_in(mind, nation), STAYING[board.phase], 0.0
    lacking = shipyard.price_of_top(mind.table, old) - nation.treasury
    if 0 < lacking <= money:
        staying = fleets.surplus(mind, nation, old)
    if lacking > 0 and mind.fleet_life(nation) < min(fleets.SOON, mind.rounds_left):
        owed = lacking - nation.potentials * nation.prestige
        staying = max(staying, 0) + style.debt_fear * max(0, min(money, owed))
    return "stay" if staying > sailing else "sail best"


def issue_count(mind: Mind, nation: Nation) -> int:
    """Issue what posts will not need, and at least what a nation without a ship lacks for one."""
    count = round(nation.potentials - mind.style.kept_after_issue * mind.rounds_left)
    if not nation.ships:
        count = max(count, -((nation.treasury - mind.next_price) // nation.prestige))
    return max(0, min(count, mind.board.issue_limit, nation.potentials))


def issue(mind: Mind) -> str:
    nation = kings.undecided(mind.board, mind.table.state.sealed, mind.seat)[0]
    return f"issue {nation.id} {issue_count(mind, nation)}"
