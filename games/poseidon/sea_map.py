"""The sea lanes. A hex is a row letter and a column number; every second row is set half a hex to the right."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache


def row_and_column(spot: str) -> tuple[int, int]:
    return ord(spot[0]) - ord("a"), int(spot[1:]) - 1


def adjacent(spot: str) -> list[str]:
    """List the six neighbours clockwise from the north-east, on the map or not."""
    row, column = row_and_column(spot)
    right = row % 2
    steps = ((-1, right), (0, 1), (1, right), (1, right - 1), (0, -1), (-1, right - 1))
    return [f"{chr(ord('a') + row + down)}{column + across + 1}" for down, across in steps]


class SeaMap:
    def __init__(self, spots: Sequence[str], bars: Iterable[tuple[str, str]], far: Collection[str]) -> None:
        barred = {frozenset(bar) for bar in bars}
        self.far = far
        self.lanes = {
            spot: [other for other in adjacent(spot) if other in spots and frozenset((spot, other)) not in barred]
            for spot in spots
        }

    def distances(self, start: str) -> dict[str, int]:
        """Count the steps to every hex that can be reached. No way leads through a far port."""
        return _distances(self, start)

    def way(self, start: str, goal: str) -> list[str]:
        """A shortest way, without its start."""
        steps, way = self.distances(goal), [start]
        while way[-1] != goal:
            onward = (other for other in self.lanes[way[-1]] if other == goal or other not in self.far)
            way.append(min(onward, key=steps.__getitem__))
        return way[1:]


@lru_cache(maxsize=1024)
def _distances(sea_map: SeaMap, start: str) -> dict[str, int]:
    steps, queue = {start: 0}, [start]
    for spot in queue:
        if spot != start and spot in sea_map.far:
            continue
        for other in sea_map.lanes[spot]:
            if other not in steps:
                steps[other] = steps[spot] + 1
                queue.append(other)
    return steps
