"""What one line of play gives a seat over another, how sure that is, why, and whether it makes the other a mistake."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, log, sqrt

from games.engine.judge.futures import Sample
from games.engine.judge.odds import LOGISTIC, Estimate, errors, lead, mean_of, odds, variance
from games.engine.judge.reasons import Reasons, reasons

MOST_BLOCKS = 16
DISTRUST = 0.8
"""The margin of a game's own estimate of a difference, as a share of that difference."""
SMALLEST_COST = 0.1
"""As a share of a fair chance: 5 points of chance with two players, which is where lichess begins."""
DECIDED = 0.3
"""With less than this share of a fair chance to win, or to lose, a cost is given in points."""
SMALLEST_LEAD = 0.2
"""As a share of how far the final lead may stray anyway."""
LEAD_AS_CHANCE = 0.03
"""What losing all of that counts for, when costs are ranked."""


@dataclass(frozen=True)
class Comparison:
    chances: tuple[float, float]
    """The seat's after each line."""
    chance: Estimate
    lead: Estimate
    spread: float
    players: int
    reasons: Reasons

    @classmethod
    def of(cls, better: Sample, worse: Sample, seat: int) -> "Comparison":
        """Playouts to the end are fair but noisy, and the game's estimate is steady but may be wrong. Both count."""
        first, second = odds(better.futures), odds(worse.futures)
        in_chance, in_lead = _by_playouts(better, worse, seat)
        if steady := by_estimate(better, worse):
            in_chance = _joined(in_chance, steady[0], 0.015)
            scale = LOGISTIC * first.spread
            in_lead = _joined(in_lead, Estimate(scale * steady[1].value, scale * steady[1].margin), 0.15 * scale)
        half = abs(in_chance.value) / 2
        level = max(half, min(1 - half, (first.chances[seat] + second.chances[seat]) / 2))
        chances = level + in_chance.value / 2, level - in_chance.value / 2
        return cls(chances, in_chance, in_lead, first.spread, len(first.scores), reasons(better, worse, seat))

    @property
    def decided(self) -> bool:
        return is_decided(self.chances, self.players)

    @property
    def cost(self) -> Estimate:
        """In the terms that matter here."""
        return self.lead if self.decided else self.chance

    @property
    def is_large(self) -> bool:
        return self.cost.value >= (
            max(0.5, SMALLEST_LEAD * self.spread) if self.decided else SMALLEST_COST / self.players
        )

    @property
    def is_clear(self) -> bool:
        return self.is_large and self.cost.is_clear and self.chance.value > -0.005

    @property
    def severity(self) -> float:
        return _severity(self.chance.value, self.lead.value / max(1, self.spread))


def is_decided(chances: Sequence[float], players: int) -> bool:
    """Whether the game is as good as won, or as good as lost, with each of these chances."""
    return min(max(chances), 1 - min(chances)) < DECIDED / players


def rough_severity(better: Sample, worse: Sample, seat: int) -> float:
    """As `Comparison.severity`, from hasty samples."""
    if steady := by_estimate(better, worse):
        return _severity(steady[0].value, LOGISTIC * steady[1].value)
    first, second = odds(better.futures), odds(worse.futures)
    gained = lead(first.scores, seat) - lead(second.scores, seat)
    return _severity(first.chances[seat] - second.chances[seat], gained / max(1, first.spread))


def by_estimate(better: Sample, worse: Sample) -> tuple[Estimate, Estimate] | None:
    """The difference in the game's own estimates: as chances, and as the logarithms of odds."""
    pairs = [(one.chance, other.chance) for one, other in zip(better.glimpses, worse.glimpses, strict=True)]
    known = [(one, other) for one, other in pairs if one is not None and other is not None]
    if not known:
        return None
    return mean_of([one - other for one, other in known]), mean_of(
        [_logit(one) - _logit(other) for one, other in known]
    )


def _severity(chance: float, spreads: float) -> float:
    return chance + LEAD_AS_CHANCE * max(-3, min(3, spreads))


def _logit(chance: float) -> float:
    return log((chance + 0.002) / (1.002 - chance))


def _joined(fair: Estimate, steady: Estimate, least_doubt: float) -> Estimate:
    doubt = hypot(steady.margin, DISTRUST * steady.value, least_doubt, 1e-9)
    trust = fair.margin**2 / (fair.margin**2 + doubt**2)
    return Estimate(fair.value + trust * (steady.value - fair.value), doubt * sqrt(trust))


def _by_playouts(better: Sample, worse: Sample, seat: int) -> tuple[Estimate, Estimate]:
    """The differences over all deals. How they move when a block of deals is left out gives their margins."""

    def differences(deals: Sequence[int]) -> tuple[float, float]:
        first, second = (odds([each.futures[deal] for deal in deals]) for each in (better, worse))
        return first.chances[seat] - second.chances[seat], lead(first.scores, seat) - lead(second.scores, seat)

    deals = range(len(better.futures))
    blocks = min(len(deals), MOST_BLOCKS)
    without = [differences([deal for deal in deals if deal % blocks != block]) for block in range(blocks)]
    in_chance, in_lead = (
        Estimate(value, errors(blocks) * sqrt((blocks - 1) * variance(others)))
        for value, others in zip(differences(deals), zip(*without, strict=True), strict=True)
    )
    return in_chance, in_lead
