"""The one connection. Reads and whole transactions take turns at it, so none sees another half done."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from bot.runtime.faults import CannotOpen, CannotWrite
from bot.storage import Conflict, Statement, advice, backups, files, inspecting, process_lock

LARGEST_CHECKED = 32 * 2**20
"""Reading every page of a larger file would hold up each start. Its damage shows when it is read, or in `status`."""

# At debug level it logs every statement's values, seeds among them.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.refused_writes = 0
        self._claim = ExitStack()
        self._connection: aiosqlite.Connection | None = None
        self._lock = asyncio.Lock()

    async def open(self) -> None:
        try:
            files.make_folder(self.path.parent)
            self._claim.enter_context(process_lock.held(self.path))
            await asyncio.to_thread(self._prepare_files)
            self._connection = await aiosqlite.connect(self.path, isolation_level=None)
            self._connection.text_factory = inspecting.lenient_text
            [(version,)] = await self.read("PRAGMA user_version")
            await self._check()
            await self._migrate(self._connection, version)
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                await self.read(f"PRAGMA {pragma}")
        except BaseException as error:
            await self.close()
            if isinstance(error, advice.FAILURES):
                unknown = f"{self.path} cannot be opened ({error}); check SPIELLEITER_DATABASE."
                raise CannotOpen(self._advice_on(error) or unknown) from error
            raise

    def _prepare_files(self) -> None:
        if files.is_empty(self.path) and files.newest_backup(self.path):
            raise CannotOpen(
                f"{self.path} is missing or empty, but it has backups. {advice.how_to_restore(self.path)}\n"
                f"To start afresh instead, move its backups out of {files.backup_folder(self.path)}."
            )
        files.make_file(self.path)
        side_files = [Path(f"{self.path.resolve()}{suffix}") for suffix in files.SUFFIXES]
        for file in [*side_files, *files.automatic_backups(self.path)]:
            files.tighten(file)

    async def _check(self) -> None:
        if files.is_empty(self.path):
            return
        is_small = self.path.stat().st_size <= LARGEST_CHECKED
        if finding := await asyncio.to_thread(inspecting.damage, self.path, "quick_check" if is_small else None):
            raise CannotOpen(advice.for_damage(self.path, finding))

    def _advice_on(self, error: BaseException) -> str | None:
        """None means that the error is a bug of ours."""
        if advice.is_damage(error):
            return advice.for_damage(self.path, error)
        remedy = advice.for_disk(error)
        return f"{self.path}: {error}. {remedy}" if remedy else None

    async def close(self) -> None:
        async with self._lock:
            connection, self._connection = self._connection, None
        if connection:
            await connection.close()
        self._claim.close()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[aiosqlite.Connection]:
        """The connection, for the caller alone. A failure that the host can mend comes out as `CannotWrite`."""
        async with self._lock:
            if self._connection is None:
                raise RuntimeError("The database is not open.")
            try:
                yield self._connection
            except advice.FAILURES as error:
                if told := self._advice_on(error):
                    raise CannotWrite(told) from error
                if isinstance(error, sqlite3.IntegrityError) and "UNIQUE" in str(error):
                    raise Conflict from error
                raise

    async def read(self, sql: str, *parameters: Any) -> list[Any]:
        async with self._turn() as connection:
            return list(await connection.execute_fetchall(sql, parameters))

    async def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [value for (value,) in await self.read(sql, *parameters)]

    async def write(self, *statements: Statement) -> None:
        """All of these, or none."""
        async with self._turn() as connection:
            try:
                for sql, parameters in (("BEGIN IMMEDIATE", ()), *statements):
                    await connection.execute_fetchall(sql, parameters)
                await connection.commit()
            except BaseException as error:
                if advice.is_damage(error) or advice.for_disk(error):
                    self.refused_writes += 1
                # Also for a cancelled task. aiosqlite works in order, so this follows the statement that is running.
                await connection.rollback()
                raise

    async def _migrate(self, connection: aiosqlite.Connection, version: int) -> None:
        steps = files.migrations()
        if version > len(steps):
            raise CannotOpen(f"{self.path} is from a newer release; upgrade, or restore a backup from this one.")
        if 0 < version < len(steps):
            await asyncio.to_thread(backups.before_upgrade, self.path, version + 1, time.time())
        for number, file in enumerate(steps[version:], version + 1):
            await connection.executescript(f"BEGIN; {file.read_text()}; PRAGMA user_version = {number}; COMMIT;")

    async def meta(self, key: str) -> str | None:
        rows = await self.read("SELECT value FROM meta WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    async def set_meta(self, key: str, value: str) -> None:
        await self.write(("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value)))
