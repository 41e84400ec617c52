"""The most valuable voyage, proven: an orienteering problem, solved by branch and bound.

The search goes from stop to stop over shortest distances. A knapsack bound settles most positions at once. When it does
not, the search starts again with a Lagrangian bound as well: the best walk that may earn a stop repeatedly (though never by
turning straight back), with a penalty on each stop that is tuned until such walks gain little from it.
"""

from collections.abc import Sequence

QUICK_NODES = 250
WORK_LIMIT = 100_000
TUNING_ROUNDS = 12
_SLACK = 1e-6


class _OutOfWork(Exception):
    pass


def best_tour(
    prizes: Sequence[int],
    distance: Sequence[Sequence[int]],
    starts: Sequence[int],
    reach: int,
    work: int = WORK_LIMIT,
) -> tuple[tuple[int, ...], bool]:
    """Find the best tour's stops, which index `prizes`, and whether it is proven.

    `distance` obeys the triangle inequality.
    """
    search = _Search(prizes, distance, starts, reach)
    proven = search.run(min(QUICK_NODES, work)) or (work > QUICK_NODES and (search.tune() or search.run(work)))
    return search.stops, proven


class _Search:
    def __init__(
        self, prizes: Sequence[int], distance: Sequence[Sequence[int]], starts: Sequence[int], reach: int
    ) -> None:
        self.prizes, self.distance, self.starts, self.reach = prizes, distance, starts, reach
        everyone = range(len(prizes))
        self.earliest = [min(distance[start][stop] for start in starts) for stop in everyone]
        paying = [stop for stop in everyone if prizes[stop] and self.earliest[stop] <= reach]
        self.legs = [self._legs(stop, paying) for stop in everyone]
        nearest = {
            stop: min((distance[other][stop] for other in (*paying, *starts) if other != stop), default=1)
            for stop in paying
        }
        self.knapsack = sorted(
            ((1 << s, s, prizes[s], nearest[s]) for s in paying), key=lambda item: -item[2] / item[3]
        )
        first = max(starts, key=prizes.__getitem__)
        self.value, self.stops = prizes[first], tuple[int, ...]((first,))
        self.penalty = [0.0] * len(prizes)
        self.walks: list[list[tuple[float, int, float]]] = []

    def _legs(self, stop: int, paying: list[int]) -> list[tuple[int, int, int]]:
        """List the legs: length, goal, and the stops on a shortest way there, none of which may be left unvisited."""
        steps = self.distance[stop]
        near = sorted(
            (steps[goal], goal)
            for goal in paying
            if goal != stop and steps[goal] + self.earliest[stop] <= self.reach
        )
        legs = []
        for place, (length, goal) in enumerate(near):
            back = self.distance[goal]
            legs.append((length, goal, sum(1 << via for first, via in near[:place] if first + back[via] == length)))
        return legs

    def run(self, nodes: int) -> bool:
        """Search, and say whether that was finished within this many nodes."""
        self._nodes = nodes
        self._seen: dict[tuple[int, int], int] = {}
        try:
            for start in self.starts:
                self._visit(
                    [start], 1 << start, self.prizes[start], self.reach, sum(self.penalty) - self.penalty[start]
                )
        except _OutOfWork:
            return False
        return True

    def _visit(self, path: list[int], visited: int, value: int, left: int, refund: float) -> None:
        self._nodes -= 1
        if self._nodes < 0:
            raise _OutOfWork
        if value > self.value:
            self.value, self.stops = value, tuple(path)
        here, prizes, walks, onward = path[-1], self.prizes, self.walks, []
        for length, goal, between in self.legs[here]:
            if length > left:
                break
            if visited >> goal & 1 or between & ~visited:
                continue
            if walks:
                best, by, second = walks[left - length][goal]
                hope = value + prizes[goal] + refund - self.penalty[goal] + (second if by == here else best)
            else:
                hope = 1e6 + prizes[goal] / length
            onward.append((hope, length, goal))
        for hope, length, goal in sorted(onward, reverse=True):
            if hope < self.value + 1 - _SLACK:
                break
            now, gained, rest = visited | 1 << goal, value + prizes[goal], left - length
            if self._seen.get((now, goal), -1) < rest and gained + self._most(goal, now, rest) > self.value:
                self._seen[now, goal] = rest
                self._visit([*path, goal], now, gained, rest, refund - self.penalty[goal])

    def _most(self, here: int, visited: int, left: int) -> int:
        """The knapsack bound: each stop in reach costs at least the way from its nearest neighbour."""
        steps, room, total = self.distance[here], left, 0
        for bit, stop, prize, cost in self.knapsack:
            if not visited & bit and steps[stop] <= left:
                if cost >= room:
                    return total + prize * room // cost
                total, room = total + prize, room - cost
        return total

    def tune(self) -> bool:
        """Tune the penalties by subgradient steps. True if the bound alone proves the best tour so far."""
        penalty, pace, lowest = (
            [prize * 0.4 if self.earliest[s] <= self.reach else 0 for s, prize in enumerate(self.prizes)],
            1.0,
            1e9,
        )
        for _ in range(TUNING_ROUNDS):
            walks = self._best_walks(penalty)
            gain, start = max((self.prizes[s] - penalty[s] + walks[self.reach][s][0], s) for s in self.starts)
            bound, walk = gain + sum(penalty), self._follow(walks, penalty, start)
            if bound < lowest:
                lowest, self.penalty, self.walks = bound, penalty, walks
            else:
                pace *= 0.6
            tour = tuple(dict.fromkeys(walk))
            if (value := sum(self.prizes[stop] for stop in tour)) > self.value:
                self.value, self.stops = value, tour
            if lowest < self.value + 1 - _SLACK:
                return True
            if lowest < self.value + 4:
                break
            excess = [walk.count(stop) - 1 if penalty[stop] or stop in walk else 0 for stop in range(len(penalty))]
            step = pace * (bound - self.value) / max(1, sum(over * over for over in excess))
            penalty = [
                min(prize, max(0, old + step * over))
                for prize, old, over in zip(self.prizes, penalty, excess, strict=True)
            ]
        return False

    def _best_walks(self, penalty: list[float]) -> list[list[tuple[float, int, float]]]:
        """Tabulate by steps left and stop: the best gain, its next stop, and the best gain with another one."""
        gains = [prize - cost for prize, cost in zip(self.prizes, penalty, strict=True)]
        walks = [[(0.0, -1, 0.0)] * len(gains)]
        for left in range(1, self.reach + 1):
            row = list(walks[0])
            for stop, legs in enumerate(self.legs):
                if self.earliest[stop] + left > self.reach:
                    continue
                best, by, second = 0.0, -1, 0.0
                for length, goal, _ in legs:
                    if length > left:
                        break
                    onward, turn, otherwise = walks[left - length][goal]
                    gain = gains[goal] + (otherwise if turn == stop else onward)
                    if gain > best:
                        best, by, second = gain, goal, best
                    elif gain > second:
                        second = gain
                row[stop] = best, by, second
            walks.append(row)
        return walks

    def _follow(self, walks: list[list[tuple[float, int, float]]], penalty: list[float], start: int) -> list[int]:
        walk, left, came_from = [start], self.reach, -1
        while True:
            here, choices = walk[-1], []
            for length, goal, _ in self.legs[here]:
                if length <= left and goal != came_from:
                    best, by, second = walks[left - length][goal]
                    choices.append(
                        (self.prizes[goal] - penalty[goal] + (second if by == here else best), -length, goal)
                    )
            if not choices:
                return walk
            _, back, goal = max(choices)
            walk.append(goal)
            left, came_from = left + back, here
