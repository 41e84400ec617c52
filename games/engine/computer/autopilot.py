"""Plays on, by computer and by standing orders, for as long as no person has to decide."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from games.engine import standing_orders
from games.engine.match import Match
from games.engine.position import Position

LONGEST_RUN = 100


@dataclass(frozen=True)
class Step:
    seat: int
    by: Literal["computer", "order"] | None
    """Who moved. None for no move at all: the position has only been prepared."""
    position: Position[Any]


def unattended(match: Match, computers: Collection[int]) -> list[int]:
    """The awaited seats that will answer by themselves."""
    return [seat for seat in match.waiting_for if seat in computers or standing_orders.next_move(match, seat)]


def has_work(match: Match, computers: Collection[int]) -> bool:
    return match.game.needs_preparing(match.position.state) or bool(unattended(match, computers))


def run(match: Match, computers: Mapping[int, str], stand_ins: Collection[int] = ()) -> list[Step]:
    """Play for the computers, each at its level, and for whoever has a standing order."""
    steps: list[Step] = []
    while len(steps) < LONGEST_RUN:
        if match.game.needs_preparing(match.position.state):
            match = match.prepared()
            steps.append(Step(match.waiting_for[0], None, match.position))
        if not (seats := unattended(match, computers)):
            break
        seat = seats[0]
        ordered = standing_orders.next_move(match, seat)
        careful = match.game.stand_in_move(match.view(seat)) if seat in stand_ins else None
        match = match.play(seat, ordered or careful or match.suggest(seat, computers[seat]))
        steps.append(Step(seat, "order" if ordered else "computer", match.position))
    return steps
