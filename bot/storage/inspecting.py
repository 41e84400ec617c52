"""Looks into a database or a backup without changing it, even while the bot runs."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

from bot.runtime.faults import CannotOpen
from bot.storage import advice, files


def lenient_text(cell: bytes) -> str:
    """Decode a cell so that damaged bytes fail where it is parsed, and do not fail the whole query."""
    return cell.decode(errors="replace")


@contextmanager
def reading(database: Path) -> Iterator[sqlite3.Connection]:
    if not database.is_file():
        raise CannotOpen(f"There is no database at {database}.")
    if files.is_empty(database):
        raise CannotOpen(f"{database} is empty.")
    with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        connection.text_factory = lenient_text
        yield connection


def damage(database: Path, check: Literal["quick_check", "integrity_check"] | None) -> str | None:
    """The first thing that is wrong with the file's size, that this check finds, or that keeps SQLite from reading it."""
    try:
        with reading(database) as db:
            [(pages,)], [(page_size,)] = db.execute("PRAGMA page_count"), db.execute("PRAGMA page_size")
            # SQLite reads a cut page as ending in zeros, which can pass its checks. Pages in the -wal are not missing.
            missing = pages * page_size - database.stat().st_size
            if missing > 0 and files.is_empty(Path(f"{database.resolve()}-wal")):
                return f"its last {missing} bytes are missing"
            if check is None:
                return None
            [(finding,)] = db.execute(f"PRAGMA {check}(1)")
    except advice.FAILURES as error:
        if advice.is_damage(error):
            return str(error)
        raise
    return None if finding == "ok" else str(finding).splitlines()[-1]


def has_table(db: sqlite3.Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchall())
