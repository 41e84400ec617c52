"""A position's chances, and what each of several moves would make of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from games.core.contract import AnyGame
from games.core.tree import Pick
from games.core.view import View
from games.engine import levels
from games.engine.judge.futures import Line, sample
from games.engine.judge.odds import gain, lead, odds
from games.engine.judge.reasons import Reasons, reasons

FEW, MOST_CANDIDATES = 3, 7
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


def chances(game: AnyGame, view: View[Any], seconds: float = FOR_CHANCES) -> tuple[float, ...]:
    if not view.waiting_for:
        return tuple((seat in view.winners) / max(1, len(view.winners)) for seat in range(len(view.scores)))
    [futures] = sample(game, view, [()], seconds, "chances")
    return odds(futures).chances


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
        rough = [odds(futures) for futures in sample(game, view, lines[1:], FOR_EACH_MOVE, "shortlist")]
        leads = {line: lead(each.scores, view.seat or 0) for line, each in zip(lines[1:], rough, strict=True)}
        lines[1:] = sorted(leads, key=leads.__getitem__, reverse=True)[: FEW - 1]
    return sorted(_weighed(game, view, lines), key=lambda each: (-round(each.chance, 3), -each.lead))


def _weighed(game: AnyGame, view: View[Any], lines: Sequence[Line]) -> list[Weighed]:
    seat = view.seat
    assert seat is not None
    futures = sample(game, view, lines, FOR_EACH_MOVE * len(lines), "weigh", explained=True)
    found = list(map(odds, futures))
    ranking = sorted(
        range(len(lines)), key=lambda n: (-round(found[n].chances[seat], 3), -lead(found[n].scores, seat))
    )
    weighed = []
    for index, (line, each) in enumerate(zip(lines, found, strict=True)):
        other = futures[next((rival for rival in ranking if rival != index), index)]
        in_chance, in_lead = gain(futures[index], other, seat)
        why = reasons(futures[index], other, seat)
        weighed.append(
            Weighed(line[0], each.chances[seat], lead(each.scores, seat), in_chance.margin, in_lead.margin, why)
        )
    return weighed
