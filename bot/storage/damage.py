"""Rows that cannot be read are set aside for the host, so that everything else goes on working."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from bot.runtime import faults
from bot.storage.database import Database

T = TypeVar("T")
UNREADABLE = (ValueError, TypeError)
DAMAGED_GAMES = "(SELECT game FROM set_aside WHERE source = 'games')"
NOT_INSTALLED = "reason = 'UnknownGame'"
"""Of a game that is set aside: its rules are missing, and nothing is wrong with its row."""
INSERT_ASIDE = "INSERT INTO set_aside (source, game, user, content, reason, moment, told)"


async def readable(
    db: Database, table: str, key: str, rows: Iterable[Sequence[Any]], parse: Callable[..., T]
) -> list[T]:
    """Parse the rows, and move those that fail out of their table. Each begins with the `key` columns."""
    parsed = []
    for row in rows:
        try:
            parsed.append(parse(*row))
        except UNREADABLE as error:
            await set_row_aside(db, table, key, row, error)
    return parsed


async def set_row_aside(db: Database, table: str, columns: str, row: Sequence[Any], error: Exception) -> None:
    key = dict(zip(columns.split(", "), row, strict=False))
    user = key["id"] if table == "users" else key.get("user")
    where, values = " AND ".join(f"{column} = ?" for column in key), tuple(key.values())
    # Only the error's kind is kept and logged: its text could quote a secret.
    kept = (table, key.get("game"), user, "\n".join(map(str, row)), type(error).__name__)
    await db.write(
        (f"{INSERT_ASIDE} SELECT ?, ?, ?, ?, ?, strftime('%s'), 0 FROM {table} WHERE {where}", (*kept, *values)),
        (f"DELETE FROM {table} WHERE {where}", values),
    )
    faults.log.error("A row of %s cannot be read and was set aside; see `spielleiter status`.", table)
