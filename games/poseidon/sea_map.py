"""The sea lanes. A hex is a row letter and a column number; every second row is set half a hex to the right."""

from collections.abc import Collection, Iterable, Sequence


def row_and_column(spot: str) -> tuple[int, int]:
    return ord(spot[0]) - ord("a"), int(spot[1:]) - 1


def adjacent(spot: str) -> list[str]:
    """Clockwise from the north-east, on the map or not."""
    row, column = row_and_column(spot)
    right = row % 2
    steps = ((-1, right), (0, 1), (1, right), (1, right - 1), (0, -1), (-1, right - 1))
    return [f"{chr(ord('a') + row + down)}{column + across + 1}" for down, across in steps]


class Chart:
    def __init__(self, spots: Sequence[str], bars: Iterable[tuple[str, str]], far: Collection[str]) -> None:
        barred = {frozenset(bar) for bar in bars}
        self.far = far
        self.lanes = {
            spot: [other for other in adjacent(spot) if other in spots and frozenset((spot, other)) not in barred]
            for spot in spots
        }
        self._distances: dict[str, dict[str, int]] = {}

    def distances(self, start: str) -> dict[str, int]:
        """Steps to every hex that can be reached. No way leads through a far port."""
        if start not in self._distances:
            steps, queue = {start: 0}, [start]
            for spot in queue:
                for other in self.lanes[spot] if spot == start or spot not in self.far else ():
                    if other not in steps:
                        steps[other] = steps[spot] + 1
                        queue.append(other)
            self._distances[start] = steps
        return self._distances[start]

    def way(self, start: str, goal: str) -> list[str]:
        """A shortest way, without its start."""
        steps, way = self.distances(goal), [start]
        while way[-1] != goal:
            onward = (other for other in self.lanes[way[-1]] if other == goal or other not in self.far)
            way.append(min(onward, key=steps.__getitem__))
        return way[1:]
