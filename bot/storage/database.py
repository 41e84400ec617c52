"""The one connection. Whoever shares a connection shares its transaction, so every call takes the same lock."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import aiosqlite

from bot.storage import backups, ownership
from bot.storage.ownership import CannotOpen

MIGRATIONS = Path(__file__).with_name("migrations")
Statement = tuple[str, Sequence[Any]]


_REFUSALS = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_BUSY,
)

# At debug level it logs every statement's values, seeds among them.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class CannotWrite(Exception):
    """The disk is full, read-only or failing, or another program has locked the file. Nothing was changed."""


class Conflict(Exception):
    """A uniqueness rule refused the transaction."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.refused_writes = 0
        self._claimed = False
        self._lock = asyncio.Lock()
        self._connection: aiosqlite.Connection | None = None

    async def open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            ownership.claim(self.path)
            self._claimed = True
            self._connection = await aiosqlite.connect(self.path, isolation_level=None)
            # A cell with damaged bytes must fail where it is parsed, not fail the whole query.
            self._connection.text_factory = lambda cell: cell.decode(errors="replace")
            [(version,)] = await self.read("PRAGMA user_version")
            await self._migrate(version)
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                await self.read(f"PRAGMA {pragma}")
        except BaseException as error:
            await self.close()
            if isinstance(error, sqlite3.Error | OSError):
                raise CannotOpen(f"{self.path} cannot be opened ({error}); check SPIELLEITER_DATABASE.") from error
            raise

    async def close(self) -> None:
        async with self._lock:
            if self._connection:
                await self._connection.close()
                self._connection = None
            if self._claimed:
                self._claimed = False
                ownership.release(self.path)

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
            if isinstance(error, sqlite3.OperationalError) and error.sqlite_errorcode & 0xFF in _REFUSALS:
                self.refused_writes += 1
                raise CannotWrite(str(error)) from error
            raise

    async def _migrate(self, version: int) -> None:
        files = sorted(MIGRATIONS.glob("*.sql"))
        if version > len(files):
            raise CannotOpen(f"{self.path} is from a newer release; upgrade, or restore a backup from this one.")
        if 0 < version < len(files):
            await asyncio.to_thread(backups.automatic, self.path, f"before-version-{version + 1}", time.time())
        for number, file in enumerate(files[version:], version + 1):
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
