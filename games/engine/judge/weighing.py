"""A position's chances, and what each of several moves would make of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from games.core.contract import AnyGame
from games.core.tree import Pick
from games.core.view import View
from games.engine import levels
from games.engine.imagining import Deals
from games.engine.judge.comparing import Comparison, rough_severity
from games.engine.judge.futures import Line, estimates, sample
from games.engine.judge.odds import Odds, lead, odds
from games.engine.judge.reasons import Reasons

FEW, MOST_CANDIDATES = 3, 7
ESTIMATE_AS_PLAYOUTS = 25
"""How many playouts a game's own estimate is worth."""
FOR_CHANCES = 0.5
FOR_EACH_MOVE = 0.6
"""Seconds of work, roughly."""


@dataclass(frozen=True)
class Weighed:
    move: str
    chance: float
    """That its seat wins after it."""
    lead: float
    """The seat's expected final score, less that of its best rival."""
    margin: float
    """Of error, in the gap between its chance and the best move's; for the best move, the next one's."""
    lead_margin: float
    reasons: Reasons
    """What it gives over that other move."""


def standing(game: AnyGame, view: View[Any], seconds: float) -> Odds:
    """The playouts' odds. The fewer there are, the more the game's own estimate counts beside them."""
    if not view.waiting_for:
        shares = tuple((seat in view.winners) / max(1, len(view.winners)) for seat in range(len(view.scores)))
        return Odds(shares, view.scores, 0)
    futures = sample(game, view, [()], seconds, "chances")[0].futures
    played, estimated = odds(futures), estimates(Deals(game, view, "estimates"))
    if estimated is None:
        return played
    trust = ESTIMATE_AS_PLAYOUTS / (ESTIMATE_AS_PLAYOUTS + len(futures))
    mixed = (trust * own + (1 - trust) * other for own, other in zip(estimated, played.chances, strict=True))
    return replace(played, chances=tuple(mixed))


def weigh(game: AnyGame, view: View[Any], root: Pick, moves: Sequence[str]) -> list[Weighed]:
    """These moves in their order. One that opens a plan of the computer's is weighed with that plan."""
    if not moves:
        return []
    plans = {advice.move: advice.plan for advice in levels.candidates(game, view, root)}
    return _weighed(game, view, [(move, *plans.get(move, ())) for move in moves])


def best_few(game: AnyGame, view: View[Any], root: Pick) -> list[Weighed]:
    """The move of `strong` and the most promising others, the best first."""
    lines = [(advice.move, *advice.plan) for advice in levels.candidates(game, view, root)[:MOST_CANDIDATES]]
    if len(lines) > FEW:
        first, *others = sample(game, view, lines, FOR_EACH_MOVE, "shortlist", hasty=True)
        costs = [rough_severity(first, other, view.seat or 0) for other in others]
        lines[1:] = [line for _, line in sorted(zip(costs, lines[1:], strict=True))[: FEW - 1]]
    return sorted(_weighed(game, view, lines), key=lambda each: _rank(each.chance, each.lead))


def _weighed(game: AnyGame, view: View[Any], lines: Sequence[Line]) -> list[Weighed]:
    seat = view.seat
    assert seat is not None
    samples = sample(game, view, lines, FOR_EACH_MOVE * len(lines), "weigh")
    found = [odds(each.futures) for each in samples]
    gains = [Comparison.of(each, samples[0], seat) for each in samples]
    # The playouts of all lines give the level, and the comparisons give the gaps between them.
    chance = fmean(each.chances[seat] for each in found) - fmean(each.chance.value for each in gains)
    ahead = fmean(lead(each.scores, seat) for each in found) - fmean(each.lead.value for each in gains)
    figures = [(max(0, min(1, chance + each.chance.value)), ahead + each.lead.value) for each in gains]
    ranking = sorted(range(len(lines)), key=lambda index: _rank(*figures[index]))
    weighed = []
    for index, line in enumerate(lines):
        rival = next((other for other in ranking if other != index), index)
        gap = Comparison.of(samples[index], samples[rival], seat)
        weighed.append(Weighed(line[0], *figures[index], gap.chance.margin, gap.lead.margin, gap.reasons))
    return weighed


def _rank(chance: float, ahead: float) -> tuple[float, float]:
    """Where the chances are all but the same, the points decide."""
    return -round(chance, 3), -ahead
