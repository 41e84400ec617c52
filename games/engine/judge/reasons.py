"""Why one move is better than another: what differs between their futures, in the game's own terms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from games.core.text import Text
from games.engine.judge.futures import Figures, Sample
from games.engine.judge.odds import lead, mean_of

MOST_SOON, MOST_LAST = 3, 2
CLEAR = 1.4
"""Many figures are compared, so one must differ by this many margins."""
NOTABLE = 0.4
"""A smaller difference would be shown as none."""


@dataclass(frozen=True)
class Reasons:
    """What a move gives its seat over another. Each figure is a name in its stored form, and a difference."""

    soon: tuple[tuple[str, float], ...]
    last: tuple[tuple[str, float], ...]
    lead: float

    def texts(self) -> Iterator[Text]:
        if self.soon:
            yield Text("why-soon", figures=named(self.soon))
        if self.last:
            yield Text("why-last", figures=named(self.last))
        if self.lead and not self.last:
            yield Text("why-lead", amount=_signed(self.lead))


def reasons(sample: Sample, other_sample: Sample, seat: int) -> Reasons:
    pairs = list(zip(sample.futures, other_sample.futures, strict=True))
    gained = mean_of([lead(one.scores, seat) - lead(other.scores, seat) for one, other in pairs])
    own = fmean(one.scores[seat] - other.scores[seat] for one, other in pairs)
    glimpses = zip(sample.glimpses, other_sample.glimpses, strict=True)
    last = _differences([(one.causes, other.causes) for one, other in pairs])
    return Reasons(
        tuple(_differences([(one.figures, other.figures) for one, other in glimpses])[:MOST_SOON]),
        # Causes that run against the result would argue for the other move.
        tuple(figure for figure in last if figure[1] * own > 0 < figure[1] * gained.value)[:MOST_LAST],
        gained.value if gained.is_clear and abs(gained.value) > NOTABLE else 0,
    )


def _differences(pairs: Sequence[tuple[Figures, Figures]]) -> list[tuple[str, float]]:
    """The figures that clearly differ, the largest difference first."""
    found = []
    for name in dict.fromkeys(name for pair in pairs for figures in pair for name in figures):
        difference = mean_of([one.get(name, 0) - other.get(name, 0) for one, other in pairs])
        if abs(difference.value) > max(NOTABLE, CLEAR * difference.margin):
            found.append((name, difference.value))
    return sorted(found, key=lambda figure: -abs(figure[1]))


def named(figures: Sequence[tuple[str, float]]) -> list[Text]:
    return [Text("why-figure", name=Text.of(name), amount=_signed(value)) for name, value in figures]


def _signed(value: float) -> Text:
    return Text("more" if value > 0 else "less", amount=max(1, round(abs(value))))
