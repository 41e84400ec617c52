"""How each person did in each finished game."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from typing import Any

from pydantic import TypeAdapter

from bot.models.history import Result
from bot.storage import damage
from bot.storage.database import Database, Statement

_RESULT = TypeAdapter(Result)
_COLUMNS = "game, user, kind, guild, rated, ended, name, place, won, answer_times"
_FIELDS = ("session_id", "user", "game_id", "guild", "rated", "ended", "name", "place", "won", "answer_times")


def keeping(results: Sequence[Result]) -> Iterator[Statement]:
    for result in results:
        *fields, times = astuple(result)
        yield "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*fields, json.dumps(times))


def _result(*row: Any) -> Result:
    *fields, times = row
    return _RESULT.validate_python(dict(zip(_FIELDS, (*fields, json.loads(times)), strict=True)))


async def _read(db: Database, condition: str, value: int) -> list[Result]:
    rows = await db.read(f"SELECT {_COLUMNS} FROM results WHERE {condition} ORDER BY ended, game", value)
    return await damage.sound(db, "results", rows, _result)


async def of_user(db: Database, user: int) -> list[Result]:
    return await _read(db, "user = ?", user)


async def rated_in(db: Database, guild: int) -> list[Result]:
    return await _read(db, "guild = ? AND rated", guild)
