"""Where the computer steers its exploration ships."""

from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.rules import exploring, phases
from games.poseidon.state import Nation

POSTS_BEFORE_NEW_HOME = 4
SHIPS_AHEAD = 6


def free_sites(knowledge: SeatKnowledge) -> dict[str, float]:
    """What each hex would add to a voyage: a post where a circle is free, or a share of what a temple pays."""
    board, lookup = knowledge.board, knowledge.lookup
    sites, circles = lookup.sites[board.phase].copy(), lookup.circles[board.phase].copy()
    for spot in board.doubled:
        sites[spot] *= 2
    for nation in board.nations.values():
        for spot in (*nation.posts, nation.new_home) if nation.new_home else nation.posts:
            circles[spot] -= 1
            if circles[spot] <= 0:
                sites[spot] = 0
    for player in board.players:
        for card in player.cards:
            if closed := knowledge.pack.card[card].hex:
                sites[closed] = 0
    if board.phase < exploring.FAR_PORTS_OPEN:
        sites.update(dict.fromkeys(lookup.chart.far, 0))
    if board.phase < phases.TEMPLES_CLOSE - 1:
        for entry in lookup.temples:
            sites[entry.at] = knowledge.style.temple_pull * (entry.temple or ())[board.phase]
    return sites


def sites_for(knowledge: SeatKnowledge, nation: Nation) -> dict[str, float]:
    """The free sites, less those that the nation has already."""
    sites, home = free_sites(knowledge), knowledge.lookup.home[nation.id]
    for spot in (home, nation.new_home or home, *nation.posts, *nation.donated):
        sites[spot] = 0
    return sites


def ways(knowledge: SeatKnowledge, here: str, sites: dict[str, float]) -> list[tuple[float, str]]:
    """Rate each first step by the best three steps that begin with it."""
    lanes = (
        knowledge.lookup.chart.lanes
        if knowledge.board.phase >= exploring.FAR_PORTS_OPEN
        else knowledge.lookup.lanes
    )
    later, rated = knowledge.style.next_step, []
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
    return nation.potentials - max(0, knowledge.style.reserve * lacking / nation.prestige)


def explore(knowledge: SeatKnowledge) -> str:
    return moves(knowledge, 1)[0]


def moves(knowledge: SeatKnowledge, most: int) -> list[str]:
    """List up to this many sensible moves, the best first."""
    pack, board, style = knowledge.pack, knowledge.board, knowledge.style
    nation, here = board.nation, board.nation.explorer
    if _worth_donating(knowledge, nation):
        return ["donate"]
    spare = _spare_potentials(knowledge, nation)
    if spare < 1:
        wants_home = not nation.new_home and len(nation.posts) >= POSTS_BEFORE_NEW_HOME
        return ["home" if wants_home and not exploring.cannot_make_home(pack, board, nation, here) else "done"]
    if not board.moves_left and (here in nation.posts or not pack.hex[here].circles):
        return ["done"]
    sites = sites_for(knowledge, nation)
    plenty = spare > style.plenty_of_potentials * knowledge.rounds_left
    least = 1 if plenty else max(1, style.poor_post * knowledge.lookup.mean_value)
    if sites[here] >= least and pack.hex[here].circles:
        return ["post"]
    if not board.moves_left:
        return ["done"]
    sites[here] = 0
    rated = sorted(ways(knowledge, here, sites), reverse=True)[:most]
    steps = [spot for worth, spot in rated if worth] or _towards_the_nearest(knowledge, here, sites)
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
    return entry.temple[phase - 1] * knowledge.stake(nation) * 2 > entry.donation * knowledge.style.money_worth


def _towards_the_nearest(knowledge: SeatKnowledge, here: str, sites: dict[str, float]) -> list[str]:
    chart = knowledge.lookup.chart
    for spot in chart.distances(here):
        if sites[spot] and spot not in chart.far:
            return chart.way(here, spot)[:1]
    return []
