"""A lesson's slow work. Workers load this file, so it imports only `games`."""

from typing import Any

from games import Match
from games.engine.lessons import Lesson
from games.engine.position import Position
from games.registry import find_game


def opening(game_id: str, lesson: Lesson) -> str:
    return lesson.start(find_game(game_id)).dump(with_pack=False)


def replies(moved: Match, lesson: Lesson, step: int) -> list[tuple[int, Position[Any]]]:
    return [(seat, match.position) for seat, match in lesson.replies(step, moved)]
