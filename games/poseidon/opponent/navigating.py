"""Where the computer steers its exploration ships."""

from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.rules import exploring, phases
from games.poseidon.rules.voyages import value_of
from games.poseidon.state import Nation

POSTS_BEFORE_NEW_HOME = 4
SHIPS_AHEAD = 6


def free_sites(knowledge: SeatKnowledge) -> dict[str, float]:
    """What each hex would add to a voyage: a post where a circle is free, or a share of what a temple pays."""
    board, lookup = knowledge.board, knowledge.lookup
    sites = lookup.sites.copy()
    for spot, free in exploring.free_circles(knowledge.pack, board).items():
        if free <= 0:
            sites[spot] = 0
    for spot in board.doubled:
        sites[spot] = sites[spot] and value_of(knowledge.pack, board, spot)
    sites.update(dict.fromkeys(exploring.closing_cards(knowledge.pack, board), 0))
    if board.phase < exploring.FAR_PORTS_OPEN:
        sites.update(dict.fromkeys(lookup.chart.far, 0))
    if board.phase < phases.TEMPLES_CLOSE - 1:
        for entry in lookup.temples:
            sites[entry.at] = knowledge.weights["temple_pull"] * (entry.temple or ())[board.phase]
    return sites


def ways(knowledge: SeatKnowledge, here: str, sites: dict[str, float]) -> list[tuple[float, str]]:
    """Rate each first step by the best three steps that begin with it."""
    lanes = (
        knowledge.lookup.chart.lanes
        if knowledge.board.phase >= exploring.FAR_PORTS_OPEN
        else knowledge.lookup.lanes
    )
    later, rated = knowledge.weights["next_step"], []
    for first in lanes[here]:
        best = 0.0
        for second in lanes[first]:
            last = 0.0
            for third in lanes[second]:
                if sites[third] > last and third != first:
                    last = sites[third]
            if (onward := sites[second] + later * last) > best:
                best = onward
        rated.append((sites[first] + later * best, first))
    return rated


def _spare_potentials(knowledge: SeatKnowledge, nation: Nation) -> float:
    """Count the potentials that are not needed to pay for a ship."""
    supply = knowledge.board.supply
    if not supply or (nation.ships and knowledge.fleet_life(nation) >= knowledge.rounds_left):
        return nation.potentials
    lacking = knowledge.pack.price[supply[:SHIPS_AHEAD][-1]] - nation.treasury
    return nation.potentials - max(0, knowledge.weights["reserve"] * lacking / nation.prestige)


def moves(knowledge: SeatKnowledge, most: int) -> list[str]:
    """List up to this many sensible moves, the best first."""
    pack, board, weights = knowledge.pack, knowledge.board, knowledge.weights
    nation, here = board.nation, board.nation.explorer
    if _worth_donating(knowledge, nation):
        return ["donate"]
    spare = _spare_potentials(knowledge, nation)
    if spare < 1:
        wants_home = not nation.new_home and len(nation.posts) >= POSTS_BEFORE_NEW_HOME
        return ["home" if wants_home and not exploring.cannot_make_home(pack, board, nation, here) else "done"]
    if not board.moves_left and (here in nation.posts or not pack.hex[here].circles):
        return ["done"]
    sites, home = free_sites(knowledge), knowledge.lookup.home[nation.id]
    sites.update(dict.fromkeys((home, nation.new_home or home, *nation.posts, *nation.donated), 0))
    plenty = spare > weights["plenty_of_potentials"] * knowledge.rounds_left
    least = 1 if plenty else max(1, weights["poor_post"] * knowledge.lookup.mean_value)
    if sites[here] >= least and pack.hex[here].circles:
        return ["post"]
    if not board.moves_left:
        return ["done"]
    sites[here] = 0
    best = sorted(ways(knowledge, here, sites), reverse=True)[: most + 1]
    rated = [(worth + knowledge.whim(weights["way_whim"]), spot) for worth, spot in best if worth]
    steps = [spot for _, spot in sorted(rated, reverse=True)[:most]] or _towards_the_nearest(knowledge, here, sites)
    if not steps:
        return ["done"]
    return [f"settle {spot}" if sites[spot] >= least and pack.hex[spot].circles else f"go {spot}" for spot in steps]


def _worth_donating(knowledge: SeatKnowledge, nation: Nation) -> bool:
    entry, phase = knowledge.pack.hex[nation.explorer], knowledge.board.phase
    if (
        not entry.temple
        or phase >= phases.TEMPLES_CLOSE
        or exploring.cannot_donate(knowledge.pack, nation, entry.at)
    ):
        return False
    return entry.temple[phase - 1] * knowledge.stake(nation) * 2 > entry.donation * knowledge.weights["money_worth"]


def _towards_the_nearest(knowledge: SeatKnowledge, here: str, sites: dict[str, float]) -> list[str]:
    chart = knowledge.lookup.chart
    for spot in chart.distances(here):
        if sites[spot] and spot not in chart.far:
            return list(chart.way(here, spot)[:1])
    return []
