"""Plays on for as long as no person has to decide."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

from games.core.match import Match
from games.core.position import Position

LONGEST_RUN = 100


@dataclass(frozen=True)
class Step:
    seat: int
    by: Literal["computer"] | None
    """None for no move at all: the position has only been prepared."""
    position: Position[Any]


def has_work(match: Match, computers: Collection[int]) -> bool:
    return match.game.needs_preparing(match.position.state) or any(seat in computers for seat in match.waiting_for)


def run(match: Match, computers: Collection[int]) -> list[Step]:
    steps: list[Step] = []
    while len(steps) < LONGEST_RUN and has_work(match, computers):
        seat = next((seat for seat in match.waiting_for if seat in computers), None)
        if seat is None:
            return [*steps, Step(match.waiting_for[0], None, match.prepared().position)]
        match = match.play(seat, match.suggest(seat))
        steps.append(Step(seat, "computer", match.position))
    return steps
