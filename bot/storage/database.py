"""The one connection. Its thread takes each read or whole transaction as one job, so none sees another half done."""

import asyncio
import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeVar

import aiosqlite

from bot.storage import advice, backups, files, inspecting, private, process_lock
from bot.storage.files import MIGRATIONS
from bot.storage.process_lock import CannotOpen

T = TypeVar("T")
Statement = tuple[str, Sequence[Any]]
LARGEST_CHECKED = 32 * 2**20
"""Reading every page of a larger file would hold up each start. Its damage shows when it is read, or in `status`."""

# At debug level it logs every statement's values, seeds among them.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class CannotWrite(CannotOpen):
    """The disk is full, read-only or failing, or another program has locked the file. Nothing was changed.

    Its message tells the host what to do, so one that stops the start is printed like any other `CannotOpen`.
    """


class Damaged(CannotWrite):
    """SQLite has found the file malformed, in a read or a write."""


class Conflict(Exception):
    """A uniqueness rule refused the transaction."""


class _Connection(aiosqlite.Connection):
    """A trip to aiosqlite's thread costs several times what a statement does, so this makes fewer of them."""

    def __init__(self, path: Path) -> None:
        super().__init__(partial(sqlite3.connect, path, isolation_level=None, check_same_thread=False), 64)
        self._in_use = threading.Lock()

    async def rows(self, sql: str, parameters: Sequence[Any], quick: bool) -> list[Any]:
        """A quick query is run on the spot, unless that would mean waiting for the thread."""
        if quick and self._in_use.acquire(blocking=False):
            try:
                return self._conn.execute(sql, parameters).fetchall()
            finally:
                self._in_use.release()
        return await self._in_thread(lambda: self._conn.execute(sql, parameters).fetchall())

    async def transact(self, statements: Iterable[Statement]) -> None:
        def all_or_none() -> None:
            with self._conn:
                self._conn.execute("BEGIN IMMEDIATE")
                for sql, parameters in statements:
                    self._conn.execute(sql, parameters).fetchall()

        await self._in_thread(all_or_none)

    async def _in_thread(self, job: Callable[[], T]) -> T:
        def alone() -> T:
            with self._in_use:
                return job()

        result: T = await self._execute(alone)  # type: ignore[no-untyped-call]
        return result


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.refused_writes = 0
        self._claimed = False
        self._connection: _Connection | None = None

    async def open(self) -> None:
        try:
            private.make_folder(self.path.parent)
            process_lock.claim(self.path)
            self._claimed = True
            await asyncio.to_thread(self._prepare_files)
            self._connection = _Connection(self.path)
            await self._connection
            self._connection.text_factory = inspecting.lenient_text
            [(version,)] = await self.read("PRAGMA user_version")
            await self._check()
            await self._migrate(version)
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                await self.read(f"PRAGMA {pragma}")
        except BaseException as error:
            await self.close()
            if isinstance(error, advice.FAILURES):
                unknown = CannotOpen(f"{self.path} cannot be opened ({error}); check SPIELLEITER_DATABASE.")
                raise self._refusal(error) or unknown from error
            raise

    def _prepare_files(self) -> None:
        if files.is_empty(self.path) and files.newest_backup(self.path):
            raise CannotOpen(
                f"{self.path} is missing or empty, but it has backups. {advice.how_to_restore(self.path)}\n"
                f"To start afresh instead, move its backups out of {files.backup_folder(self.path)}."
            )
        private.make_file(self.path)
        side_files = [Path(f"{self.path.resolve()}{suffix}") for suffix in files.SUFFIXES]
        for file in [*side_files, *files.automatic_backups(self.path)]:
            private.tighten(file)

    async def _check(self) -> None:
        if files.is_empty(self.path):
            return
        check: Literal["quick_check"] | None = (
            "quick_check" if self.path.stat().st_size <= LARGEST_CHECKED else None
        )
        if finding := await asyncio.to_thread(inspecting.damage, self.path, check):
            raise Damaged(advice.for_damage(self.path, finding))

    def _refusal(self, error: BaseException) -> CannotWrite | None:
        """The error as advice to the host, unless it is a bug of ours."""
        if advice.is_damage(error):
            return Damaged(advice.for_damage(self.path, error))
        remedy = advice.for_disk(error)
        return CannotWrite(f"{self.path}: {error}. {remedy}") if remedy else None

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()
        if self._claimed:
            self._claimed = False
            process_lock.release(self.path)

    async def look_up(self, sql: str, *parameters: Any) -> list[Any]:
        """Read a few rows by their key. That takes microseconds, so it may be done on the event loop."""
        return await self.read(sql, *parameters, quick=True)

    async def read(self, sql: str, *parameters: Any, quick: bool = False) -> list[Any]:
        try:
            return await self._open().rows(sql, parameters, quick)
        except advice.FAILURES as error:
            if refusal := self._refusal(error):
                raise refusal from error
            raise

    async def write(self, *statements: Statement) -> None:
        """All of these, or none."""
        try:
            await self._open().transact(statements)
        except advice.FAILURES as error:
            if isinstance(error, sqlite3.IntegrityError) and "UNIQUE" in str(error):
                raise Conflict from error
            if refusal := self._refusal(error):
                self.refused_writes += 1
                raise refusal from error
            raise

    async def _migrate(self, version: int) -> None:
        steps = files.migrations(MIGRATIONS)
        if version > len(steps):
            raise CannotOpen(f"{self.path} is from a newer release; upgrade, or restore a backup from this one.")
        if 0 < version < len(steps):
            await asyncio.to_thread(backups.before_upgrade, self.path, version + 1, time.time())
        for number, file in enumerate(steps[version:], version + 1):
            await self._open().executescript(f"BEGIN; {file.read_text()}; PRAGMA user_version = {number}; COMMIT;")

    def _open(self) -> _Connection:
        if self._connection is None:
            raise RuntimeError("The database is not open.")
        return self._connection

    async def meta(self, key: str) -> str | None:
        rows = await self.read("SELECT value FROM meta WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    async def set_meta(self, key: str, value: str) -> None:
        await self.write(("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value)))
