"""What a voyage may do and what it is worth, and the best one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from games.core.text import Text
from games.poseidon.components import ENDLESS, PoseidonPack, SeaMap
from games.poseidon.rules.phases import TEMPLES_CLOSE
from games.poseidon.rules.route_search import best_tour
from games.poseidon.state import Board, Nation, Table, Voyage

LONGEST_ROUTE = 240
"""The most steps that can be plotted or typed. Only the best endless voyage through a maze needs more."""


@dataclass(frozen=True)
class Waters:
    """All that a nation's voyage depends on."""

    chart: SeaMap
    starts: tuple[str, ...]
    prizes: tuple[tuple[str, int], ...]
    reach: int | None
    """None with an endless ship."""

    def value(self, route: Sequence[str]) -> int:
        return sum(prize for spot, prize in self.prizes if spot in route)

    def in_range(self, spot: str) -> bool:
        """Whether a fleet without an endless ship could get there."""
        steps = self.chart.distances(spot)
        return spot not in self.chart.far and min(map(steps.__getitem__, self.starts)) <= (self.reach or 0)

    def cannot_sail_on(self, route: Sequence[str], spot: str) -> Text | None:
        if not route:
            return None if spot in self.starts else Text("start-at-home", hex=list(self.starts))
        if route[-1] in self.chart.far:
            return Text("voyage-ends-far", hex=route[-1])
        if spot not in self.chart.lanes[route[-1]]:
            return Text("neighbours-only")
        if spot in self.chart.far and self.reach is not None:
            return Text("needs-endless", hex=spot)
        most = self.reach or LONGEST_ROUTE
        return Text("out-of-range", reach=most) if len(route) > most else None


def value_of(pack: PoseidonPack, board: Board, spot: str) -> int:
    return pack.hex[spot].value * (2 if spot in board.doubled else 1)


def waters_of(pack: PoseidonPack, board: Board, nation: Nation) -> Waters:
    chart, home = pack.chart(len(board.players)), pack.nation[nation.id].home
    prizes = {spot: value_of(pack, board, spot) for spot in (home, *nation.posts)}
    if board.phase < TEMPLES_CLOSE:
        for temple in pack.temples:
            if temple.temple and temple.at in chart.lanes and (not temple.donation or temple.at in nation.donated):
                prizes[temple.at] = temple.temple[board.phase - 1]
    reach = None if ENDLESS in nation.ships else min(LONGEST_ROUTE, sum(nation.ships) + nation.wind)
    starts = tuple(dict.fromkeys((home, nation.new_home or home)))
    return Waters(chart, starts, tuple(prizes.items()), reach)


def best(table: Table) -> Voyage:
    board = table.state.board
    return table.state.best or Voyage(board.nation.id, *solve(waters_of(table.pack, board, board.nation)))


@lru_cache(maxsize=4096)
def solve(waters: Waters) -> tuple[tuple[str, ...], int, bool]:
    """Find the best voyage: its route, its value, and whether it is proven to be the best."""
    chart, prizes = waters.chart, dict(waters.prizes)
    if waters.reach is None:
        stops, proven = _endless_tour(waters), True
    else:
        spots = [*waters.starts, *(spot for spot in prizes if spot not in waters.starts and waters.in_range(spot))]
        distance = [[steps[other] for other in spots] for steps in map(chart.distances, spots)]
        values, starts = [prizes.get(spot, 0) for spot in spots], range(len(waters.starts))
        tour, proven = best_tour(values, distance, starts, waters.reach)
        stops = [spots[stop] for stop in tour]
    route = (stops[0], *(spot for start, goal in pairwise(stops) for spot in chart.way(start, goal)))
    return route, waters.value(route), proven


def _endless_tour(waters: Waters) -> list[str]:
    """Visit every post, always the nearest next, and then the better far port."""
    chart, prizes = waters.chart, dict(waters.prizes)
    stops = [waters.starts[0]]
    left = [spot for spot, prize in waters.prizes if prize and spot not in chart.far and spot not in stops]
    while left:
        stops.append(min(left, key=chart.distances(stops[-1]).__getitem__))
        left.remove(stops[-1])
    return stops + sorted((spot for spot in prizes if spot in chart.far), key=prizes.__getitem__)[-1:]
