"""How each person did in each finished game."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from typing import Any

from pydantic import TypeAdapter

from bot.sessions.model.history import Result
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


async def _read(db: Database, source: str, *values: float) -> list[Result]:
    return await damage.sound(db, "results", await db.read(f"SELECT {_COLUMNS} FROM {source}", *values), _result)


async def of_user(db: Database, user: int) -> list[Result]:
    return await _read(db, "results WHERE user = ? ORDER BY ended, game", user)


async def uncounted(db: Database, user: int | None, limit: int) -> list[Result]:
    """Results that are not in the totals yet: this person's, or anyone's."""
    source = "uncounted CROSS JOIN results USING (user, game)"
    if user is None:
        return await _read(db, f"{source} WHERE user > 0 LIMIT ?", limit)
    return await _read(db, f"{source} WHERE user = ? LIMIT ?", user, limit)


async def rated_after(db: Database, guild: int, ended: float, session_id: int, limit: int) -> list[Result]:
    """A server's rated results after this game's, in the order that their games ended."""
    source = "results WHERE guild = ? AND rated AND (ended, game) > (?, ?) ORDER BY ended, game, user LIMIT ?"
    return await _read(db, source, guild, ended, session_id, limit)
