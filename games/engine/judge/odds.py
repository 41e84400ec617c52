"""Turns the ends of imagined games into chances of winning, and says how sure a difference between them is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp, sqrt
from statistics import fmean, pvariance

from games.engine.judge.futures import Future

SMOOTHING = 40
"""With this many futures, who won them counts as much as their mean scores do."""
LOGISTIC = 0.58
"""The scale of the logistic curve that fits a normal one of deviation 1."""
MOST_BLOCKS = 20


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
    variance = 2 * len(seats) / (len(seats) - 1) * sum(map(_variance, strays)) / max(1, count - 1)
    doubt, kept = fmean(future.doubt for future in futures), count / (count + SMOOTHING)
    blur = LOGISTIC * sqrt((1 - kept) * variance + doubt**2)
    shares = [
        softmax([mean + sqrt(kept) * each for mean, each in zip(means, stray, strict=True)], blur)
        for stray in strays
    ]
    return Odds(tuple(map(fmean, zip(*shares, strict=True))), tuple(means), sqrt(variance + doubt**2))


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


def gain(better: Sequence[Future], worse: Sequence[Future], seat: int) -> tuple[Estimate, Estimate]:
    """What the first futures give the seat over the second, which met the same deals: in chance, and in its lead."""

    def difference(deals: Sequence[int]) -> tuple[float, float]:
        first, second = odds([better[deal] for deal in deals]), odds([worse[deal] for deal in deals])
        return first.chances[seat] - second.chances[seat], lead(first.scores, seat) - lead(second.scores, seat)

    return _jackknife(difference, len(better))


def mean_of(values: Sequence[float]) -> Estimate:
    return Estimate(fmean(values), _errors(len(values)) * sqrt(pvariance(values) / max(1, len(values) - 1)))


def _jackknife(figures: Callable[[Sequence[int]], tuple[float, float]], count: int) -> tuple[Estimate, Estimate]:
    """The figures over all deals. How they move when a block of deals is left out gives their margins."""
    blocks = min(count, MOST_BLOCKS)
    without = [figures([deal for deal in range(count) if deal % blocks != block]) for block in range(blocks)]
    first, second = (
        Estimate(value, _errors(blocks) * sqrt((blocks - 1) * _variance(others)))
        for value, others in zip(figures(range(count)), zip(*without, strict=True), strict=True)
    )
    return first, second


def _errors(count: int) -> float:
    """Student's t for 95%, to within a few percent from four samples on."""
    return 1.96 + 2.4 / max(1, count - 2)


def _variance(values: Sequence[float]) -> float:
    mean = sum(values) / len(values)
    return sum((value - mean) ** 2 for value in values) / len(values)


def softmax(scores: Sequence[float], scale: float) -> list[float]:
    best = max(scores)
    weights = [exp((score - best) / max(scale, 1e-9)) for score in scores]
    return [weight / sum(weights) for weight in weights]
