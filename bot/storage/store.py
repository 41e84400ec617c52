"""What every store has: the database, and a way to read rows that may be damaged."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from bot.runtime import faults
from bot.storage.damage import INSERT_ASIDE, UNREADABLE
from bot.storage.database import Database

T = TypeVar("T")


class Store:
    """Holds the SQL for one kind of thing. Nothing else is given the database."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def _read(
        self, table: str, key: str, column: str, parse: Callable[[Any], T], where: str, *values: object
    ) -> list[T]:
        """Parse one column of the rows that fit."""
        rows = await self._db.read(f"SELECT {key}, {column} FROM {table} WHERE {where}", *values)
        return await self._readable(table, key, rows, lambda *row: parse(row[-1]))

    async def _readable(
        self, table: str, key: str, rows: Iterable[Sequence[Any]], parse: Callable[..., T]
    ) -> list[T]:
        """Parse the rows, and move those that fail out of their table. Each begins with the `key` columns."""
        parsed = []
        for row in rows:
            try:
                parsed.append(parse(*row))
            except UNREADABLE as error:
                await self._set_row_aside(table, key, row, error)
        return parsed

    async def _set_row_aside(self, table: str, columns: str, row: Sequence[Any], error: Exception) -> None:
        key = dict(zip(columns.split(", "), row, strict=False))
        user = key["id"] if table == "users" else key.get("user")
        where, values = " AND ".join(f"{column} = ?" for column in key), tuple(key.values())
        # Only the error's kind is kept and logged: its text could quote a secret.
        kept = (table, key.get("game"), user, "\n".join(map(str, row)), type(error).__name__)
        await self._db.write(
            (
                f"{INSERT_ASIDE} SELECT ?, ?, ?, ?, ?, strftime('%s'), 0 FROM {table} WHERE {where}",
                (*kept, *values),
            ),
            (f"DELETE FROM {table} WHERE {where}", values),
        )
        faults.log.error("A row of %s cannot be read and was set aside; see `spielleiter status`.", table)
