"""Where the computer steers its exploration ships."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.contract import Advice
from games.core.text import Text
from games.poseidon.rules import exploring, phases, voyages
from games.poseidon.state import LAST_ROUND
from games.poseidon.view import PoseidonView

KEPT_FOR_ISSUES = {1: 6, 2: 4, 3: 4, 4: 1}
FAR_FROM_HOME = 4
SHIPS_AHEAD = 8


def explore(view: PoseidonView, chance: Chance) -> Iterator[Advice]:
    pack, board = view.pack, view.board
    nation, chart, here = board.nation, pack.chart(len(board.players)), board.nation.explorer
    wanted = _wanted(view)
    if here in wanted:
        yield (
            Advice("donate", Text("because-temple"))
            if pack.hex[here].temple
            else Advice("post", Text("because-post"))
        )
    elif chart.distances(pack.nation[nation.id].home)[here] >= FAR_FROM_HOME and len(nation.posts) > 3:
        yield Advice("home", Text("because-new-home"))
    wanted.pop(here, None)

    def pull(spot: str) -> float:
        steps = chart.distances(spot)
        pulls = sorted(worth * 0.55 ** steps[goal] for goal, worth in wanted.items())
        return pulls[-1] + 0.3 * sum(pulls[-4:-1])

    if wanted and board.moves_left:
        for spot in sorted(chart.lanes[here], key=pull, reverse=True):
            if spot in wanted:
                yield Advice(f"settle {spot}", Text("because-post"))
            yield Advice(f"go {spot}", Text("because-towards"))
    yield Advice("done", Text("because-nothing-better"))


def _wanted(view: PoseidonView) -> dict[str, float]:
    """The hexes worth a post or a donation, discounted by how far they lie from what the fleet already serves."""
    pack, board = view.pack, view.board
    nation, chart = board.nation, pack.chart(len(board.players))
    served = [chart.distances(spot) for spot in (pack.nation[nation.id].home, *nation.posts)]
    spare = nation.potentials - (0 if board.nation_round >= LAST_ROUND - 1 else KEPT_FOR_ISSUES[board.phase])
    if board.phase > 1 and board.supply and all(ship in phases.SCRAPS.values() for ship in nation.ships):
        # With no ship that will last, the potentials are what saves its king from a forced purchase.
        soon = pack.price[board.supply[:SHIPS_AHEAD][-1]]
        spare = min(spare, nation.potentials - (soon - nation.treasury) // nation.prestige)
    wanted = {}
    for spot in chart.lanes:
        entry, worth = pack.hex[spot], 0
        if (
            entry.temple
            and board.phase < phases.TEMPLES_CLOSE - 1
            and not exploring.cannot_donate(pack, nation, spot)
        ):
            worth = entry.temple[board.phase]
        elif (
            entry.value
            and spare > 0
            and not (exploring.cannot_enter(pack, board, spot) or exploring.cannot_post(pack, board, nation, spot))
        ):
            worth = voyages.value_of(pack, board, spot) if entry.value > 1 or spare > 3 else 0
        if worth:
            wanted[spot] = worth / (1 + 0.35 * min(steps[spot] for steps in served))
    return wanted
