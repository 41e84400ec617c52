"""A lesson is a real position and a few steps. It is read from `lessons/*.toml` beside its game."""

import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel

from games.core.contract import AnyGame
from games.core.text import Text
from games.engine.match import Match
from games.engine.position import Position

Verdict: TypeAlias = Literal["right", "wrong", "on"]
"""With `on`, the step is not decided yet."""


class Step(BaseModel, frozen=True, extra="forbid"):
    """Its moves are given by their first words, and only they are offered. Without any, the game must be won unaided."""

    text: str
    """The id of its message."""
    teaches: tuple[str, ...] = ()
    """The terms that it explains."""
    marks: tuple[str, ...] = ()
    page: str = ""
    right: tuple[str, ...] = ()
    wrong: dict[str, str] = {}
    """Each with the id of the message that says what came of it."""
    also: tuple[str, ...] = ()
    """Moves on the way, which decide nothing."""
    replies: tuple[str, ...] = ()
    """The rivals' next moves after a right one. Beyond these they play as `normal` does."""

    @property
    def offered(self) -> tuple[str, ...]:
        return (*self.right, *self.wrong, *self.also)


class Lesson(BaseModel, frozen=True, extra="forbid"):
    """Its messages are `lesson-<id>` for the title and `lesson-<id>-done`, and for an unaided one `lesson-<id>-lost`."""

    id: str
    players: int
    seed: int
    seat: int
    moves: tuple[str, ...] = ()
    """From the deal to its position, each by the first seat that is waited for."""
    steps: tuple[Step, ...]
    solution: tuple[str, ...]
    failures: tuple[tuple[str, ...], ...] = ()
    """The test plays the solution, and for an unaided lesson these ways to lose it."""

    @property
    def title(self) -> Text:
        return Text(f"lesson-{self.id}")

    def replies(self, match: Match, step: int) -> list[tuple[int, Position[Any]]]:
        """Each rival's move that follows the learner's, which has led to this match."""
        scripted = iter(self.steps[step].replies if _first_fitting(self.steps[step].right, match) else ())
        replies = []
        while match.waiting_for and self.seat not in match.waiting_for:
            seat = match.waiting_for[0]
            match = match.play(seat, next(scripted, None) or match.suggest(seat))
            replies.append((seat, match.position))
        return replies

    def verdict(self, step: int, moved: Match, answered: Match) -> tuple[Verdict, Text | None]:
        """Of the learner's move, given the match after it and after the replies. A wrong one comes with its message."""
        rules = self.steps[step]
        if not rules.offered:
            if answered.waiting_for:
                return "on", None
            return ("right", None) if self.seat in answered.winners else ("wrong", Text(f"lesson-{self.id}-lost"))
        if _first_fitting(rules.right, moved):
            return "right", None
        wrong = _first_fitting([*rules.wrong], moved)
        return ("wrong", Text(rules.wrong[wrong])) if wrong else ("on", None)


@cache
def lessons_of(game: AnyGame) -> tuple[Lesson, ...]:
    """In the order of their files' names, such as `1-dig.toml`."""
    files = sorted((game.folder / "lessons").glob("*-*.toml"))
    return tuple(
        Lesson(id=file.stem.partition("-")[2], **tomllib.loads(file.read_text(encoding="utf-8"))) for file in files
    )


def _first_fitting(beginnings: Sequence[str], moved: Match) -> str | None:
    return next((words for words in beginnings if f"{moved.position.last_move} ".startswith(f"{words} ")), None)
