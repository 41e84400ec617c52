"""How each person did in each finished game."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from typing import Any

from bot.records import Result
from bot.storage.database import Database, Statement


def keeping(results: Sequence[Result]) -> Iterator[Statement]:
    for result in results:
        *fields, times = astuple(result)
        yield "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*fields, json.dumps(times))


def _read(rows: list[tuple[Any, ...]]) -> list[Result]:
    return [Result(*row[:-1], json.loads(row[-1])) for row in rows]  # type: ignore[call-arg]


async def of_user(db: Database, user: int) -> list[Result]:
    return _read(await db.read("SELECT * FROM results WHERE user = ? ORDER BY ended", user))


async def rated_in(db: Database, guild: int) -> list[Result]:
    return _read(await db.read("SELECT * FROM results WHERE guild = ? AND rated ORDER BY ended, game", guild))
