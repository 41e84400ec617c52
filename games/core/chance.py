"""Draws that anyone can check: a hash of the seed and a counter."""

import hashlib
from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, seed: int | str, draws: int = 0) -> None:
        self._seed = seed
        self.draws = draws

    def below(self, bound: int) -> int:
        digest = hashlib.sha256(f"{self._seed}:{self.draws}".encode()).digest()
        self.draws += 1
        return int.from_bytes(digest) % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[int]) -> T:
        ticket = self.below(sum(weights))
        return items[bisect(list(accumulate(weights)), ticket)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
