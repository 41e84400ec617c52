"""Compares two lines of play from one position, and says whether the worse is clearly a mistake."""

from dataclasses import dataclass

from games.engine.judge.futures import Future, Line, sample
from games.engine.judge.odds import Estimate, gain, odds
from games.engine.judge.reasons import Reasons, reasons
from games.engine.match import Match

SMALLEST_COST = 0.1
"""As a share of a fair chance: 5 points of chance with two players, which is where lichess begins."""
DECIDED = 0.3
"""With less than this share of a fair chance to win, or to lose, a cost is given in points."""
SMALLEST_LEAD = 0.25
"""As a share of how far the final lead may stray anyway."""
LEAD_AS_CHANCE = 0.03
"""What losing all of that counts for, when costs are ranked."""


@dataclass(frozen=True)
class Comparison:
    """What the better line gives its seat over the worse."""

    better: list[Future]
    worse: list[Future]
    chances: tuple[float, float]
    """The seat's after each."""
    chance: Estimate
    lead: Estimate
    spread: float
    reasons: Reasons

    @property
    def decided(self) -> bool:
        return min(self.chances[0], 1 - self.chances[1]) < DECIDED * self._fair

    @property
    def cost(self) -> Estimate:
        """In the terms that matter here."""
        return self.lead if self.decided else self.chance

    @property
    def is_large(self) -> bool:
        least = max(1, SMALLEST_LEAD * self.spread) if self.decided else SMALLEST_COST * self._fair
        return self.cost.value >= least

    @property
    def is_clear(self) -> bool:
        return self.is_large and self.cost.is_clear and self.chance.value > -0.005

    @property
    def severity(self) -> float:
        return self.chance.value + LEAD_AS_CHANCE * max(-3, min(3, self.lead.value / max(1, self.spread)))

    @property
    def _fair(self) -> float:
        return 1 / len(self.better[0].scores)


def compare(
    match: Match,
    seat: int,
    lines: tuple[Line, Line],
    seconds: float,
    salt: object,
    earlier: Comparison | None = None,
) -> Comparison:
    """Play both lines on in the deals of this salt, and add them to an earlier comparison of the same two."""
    better, worse = sample(match.game, match.view(seat), lines, seconds, salt, explained=True)
    if earlier:
        better, worse = earlier.better + better, earlier.worse + worse
    first, second = odds(better), odds(worse)
    chances, why = (first.chances[seat], second.chances[seat]), reasons(better, worse, seat)
    return Comparison(better, worse, chances, *gain(better, worse, seat), first.spread, why)
