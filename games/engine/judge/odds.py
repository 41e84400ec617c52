"""Turns the ends of imagined games into chances of winning."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, sqrt
from statistics import fmean

from games.engine.judge.futures import Future

SMOOTHING = 40
"""With this many futures, who won them counts as much as their mean scores do."""
LOGISTIC = 0.58
"""The scale of the logistic curve that fits a normal one of deviation 1."""
UPSET = 8
"""How many times further than the doubt an upset strays."""


@dataclass(frozen=True)
class Odds:
    chances: tuple[float, ...]
    scores: tuple[float, ...]
    """The mean final ones."""
    spread: float
    """In points: how far a final lead may stray from the mean."""


def odds(futures: Sequence[Future]) -> Odds:
    """A few futures say little about who wins, but more about the scores. So each is blurred towards their mean."""
    count, seats = len(futures), range(len(futures[0].scores))
    means = [fmean(future.scores[seat] for future in futures) for seat in seats]
    strays = [[score - mean for score, mean in zip(future.scores, means, strict=True)] for future in futures]
    # The variance of the gap between two seats.
    gap = 2 * len(seats) / (len(seats) - 1) * sum(map(variance, strays)) / max(1, count - 1)
    doubt, kept = fmean(future.doubt for future in futures), count / (count + SMOOTHING)
    ends = [[mean + sqrt(kept) * each for mean, each in zip(means, stray, strict=True)] for stray in strays]

    def blurred(by: float) -> list[float]:
        blur = LOGISTIC * sqrt((1 - kept) * gap + by**2)
        return list(map(fmean, zip(*(softmax(end, blur) for end in ends), strict=True)))

    chances = blurred(doubt)
    if upsets := futures[0].upsets:
        chances = [
            usual + upsets * (far - usual) for usual, far in zip(chances, blurred(UPSET * doubt), strict=True)
        ]
    return Odds(tuple(chances), tuple(means), sqrt(gap + doubt**2))


def lead(scores: Sequence[float], seat: int) -> float:
    """How far the seat is ahead of its best rival."""
    return scores[seat] - max(score for other, score in enumerate(scores) if other != seat)


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float
    """The truth is within this of the value about 19 times in 20."""

    @property
    def is_clear(self) -> bool:
        return abs(self.value) > self.margin


def mean_of(values: Sequence[float]) -> Estimate:
    return Estimate(fmean(values), errors(len(values)) * sqrt(variance(values) / max(1, len(values) - 1)))


def errors(count: int) -> float:
    """Student's t for 95%, to within a few percent from four samples on."""
    return 1.96 + 2.4 / max(1, count - 2)


def variance(values: Sequence[float]) -> float:
    mean = sum(values) / len(values)
    return sum((value - mean) ** 2 for value in values) / len(values)


def softmax(scores: Sequence[float], scale: float) -> list[float]:
    best = max(scores)
    weights = [exp((score - best) / max(scale, 1e-9)) for score in scores]
    return [weight / sum(weights) for weight in weights]
