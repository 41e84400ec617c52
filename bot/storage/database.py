"""The one connection. Whoever shares a connection shares its transaction, so every call takes the same lock."""

import asyncio
import sqlite3
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import aiosqlite

MIGRATIONS = Path(__file__).with_name("migrations")
Statement = tuple[str, Sequence[Any]]


class Conflict(Exception):
    """A uniqueness rule refused the transaction."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = asyncio.Lock()
        self._connection: aiosqlite.Connection | None = None

    async def open(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._connection = await aiosqlite.connect(self.path, isolation_level=None)
        try:
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                await self.read(f"PRAGMA {pragma}")
            await self._migrate()
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        async with self._lock:
            if self._connection:
                await self._connection.close()
                self._connection = None

    async def read(self, sql: str, *parameters: Any) -> list[Any]:
        async with self._lock:
            return list(await self._open().execute_fetchall(sql, parameters))

    async def write(self, *statements: Statement) -> None:
        """All of these, or none."""
        async with self._lock:
            await self._transact(statements)

    async def _transact(self, statements: Iterable[Statement]) -> None:
        connection = self._open()
        try:
            await connection.execute_fetchall("BEGIN IMMEDIATE")
            for sql, parameters in statements:
                await connection.execute_fetchall(sql, parameters)
            await connection.commit()
        except BaseException as error:
            await connection.rollback()
            if isinstance(error, sqlite3.IntegrityError) and "UNIQUE" in str(error):
                raise Conflict from error
            raise

    async def _migrate(self) -> None:
        [(version,)] = await self.read("PRAGMA user_version")
        for number, file in enumerate(sorted(MIGRATIONS.glob("*.sql"))[version:], version + 1):
            await self._open().executescript(f"BEGIN; {file.read_text()}; PRAGMA user_version = {number}; COMMIT;")

    def _open(self) -> aiosqlite.Connection:
        if self._connection is None:
            raise RuntimeError("The database is not open.")
        return self._connection

    async def meta(self, key: str) -> str | None:
        rows = await self.read("SELECT value FROM meta WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    async def set_meta(self, key: str, value: str) -> None:
        await self.write(("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value)))
