"""Who sits with whom in a round, and in which order."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice, permutations
from math import ceil
from random import Random

MOST_SWAPS = 1500
SHAKE = 0.03
"""How often the search takes any swap instead of the best, to get out of a dead end."""
Seating = list[list[int]]


def table_sizes(people: int, size: int, allowed: range) -> list[int]:
    """As few tables of at most `size` as will do, as even as possible. They grow rather than leave someone alone.

    Where the game's player counts do not add up to everyone, there are fewer seats.
    """
    count = max(ceil(people / allowed[-1]), min(ceil(people / size), people // allowed[0]))
    smaller, larger = divmod(people, count)
    if smaller < allowed[0]:
        return table_sizes(people - 1, size, allowed)
    return [smaller + 1] * larger + [smaller] * (count - larger)


def seat_round(people: Sequence[int], sizes: Sequence[int], earlier: Seating, seed: int) -> Seating:
    """Seat people so that few meet again. Those who have started least often start, and late seats move up."""
    random = Random(seed)
    starts = Counter(table[0] for table in earlier)
    waiting = sorted(random.sample(people, len(people)), key=lambda person: starts[person])
    others = iter(random.sample(waiting[len(sizes) :], len(people) - len(sizes)))
    tables = [[starter, *islice(others, size - 1)] for starter, size in zip(waiting, sizes, strict=False)]
    lateness: defaultdict[int, float] = defaultdict(float)
    for table in earlier:
        for seat, person in enumerate(table):
            lateness[person] += seat / (len(table) - 1) - 0.5
    return [
        [starter, *sorted(rest, key=lambda person: -lateness[person])]
        for starter, *rest in _Search(tables, earlier, starts, random).best()
    ]


class _Search:
    """Takes someone who meets an old opponent, and makes the swap that helps most."""

    def __init__(self, tables: Seating, earlier: Seating, starts: Counter[int], random: Random) -> None:
        self._tables = tables
        self._starts = starts
        self._random = random
        self._met: defaultdict[int, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
        for table in earlier:
            for person, other in permutations(table, 2):
                self._met[person][other] += 1

    def best(self) -> Seating:
        tables = self._tables
        best, fewest = [table[:] for table in tables], None
        for _ in range(MOST_SWAPS):
            repeats = {
                (number, seat): count
                for number, table in enumerate(tables)
                for seat, person in enumerate(table)
                if (count := self._meetings(person, table, person))
            }
            if fewest is None or sum(repeats.values()) < fewest:
                best, fewest = [table[:] for table in tables], sum(repeats.values())
            if not repeats or len(tables) == 1:
                break
            self._swap(*self._random.choice(list(repeats)))
        return best

    def _meetings(self, person: int, table: list[int], without: int) -> int:
        met = self._met[person]
        return sum(met[other] for other in table if other != without)

    def _swap(self, number: int, seat: int) -> None:
        home = self._tables[number]
        person = home[seat]
        now = self._meetings(person, home, person)
        swaps = []
        for table in self._tables:
            for place, other in enumerate(table):
                keeps_starts_fair = (seat == 0) == (place == 0) or self._starts[person] == self._starts[other]
                if table is not home and keeps_starts_fair:
                    after = self._meetings(person, table, other) + self._meetings(other, home, person)
                    swaps.append((after - now - self._meetings(other, table, other), table, place))
        if self._random.random() > SHAKE:
            least = min(cost for cost, _, _ in swaps)
            swaps = [swap for swap in swaps if swap[0] == least]
        _, table, place = self._random.choice(swaps)
        home[seat], table[place] = table[place], person
