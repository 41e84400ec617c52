"""Copies of the database, safe to make while the bot runs."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.storage import ownership
from bot.storage.ownership import CannotOpen

KEPT_DAYS = 7
"""`/privacy` promises that deleted data leaves the automatic backups within this time."""


def folder_of(database: Path) -> Path:
    return database.with_name("backups")


@contextmanager
def _reading(database: Path) -> Iterator[sqlite3.Connection]:
    if not database.is_file():
        raise CannotOpen(f"There is no database at {database}.")
    try:
        with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            yield connection
    except sqlite3.Error as error:
        raise CannotOpen(f"{database} cannot be copied: {error}.") from error


def back_up(database: Path, target: Path) -> Path:
    """The target appears only once it is whole."""
    if target.exists():
        raise CannotOpen(f"{target} exists already; choose another name.")
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        with _reading(database) as source:
            source.execute("VACUUM INTO ?", (str(partial),))
        return partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _day(now: float) -> str:
    return f"{datetime.fromtimestamp(now, UTC):%Y-%m-%d}"


def automatic(database: Path, reason: str, now: float) -> None:
    """At most one a day for each reason. Old ones are deleted."""
    folder = folder_of(database)
    for old in folder.glob(f"{database.stem}-auto-????-??-??-*.sqlite3"):
        if old.name.removeprefix(f"{database.stem}-auto-")[:10] <= _day(now - KEPT_DAYS * 86400):
            old.unlink()
    if not (target := folder / f"{database.stem}-auto-{_day(now)}-{reason}.sqlite3").exists():
        back_up(database, target)


def restore(backup: Path, database: Path, now: float) -> Path | None:
    """Returns where the database that was there has been put."""
    with _reading(backup) as source:
        if source.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise CannotOpen(f"{backup} is damaged; nothing was changed.")
        if not source.execute("SELECT 1 FROM sqlite_master WHERE name = 'outbox'").fetchall():
            raise CannotOpen(f"{backup} is not a Spielleiter database; nothing was changed.")
    database.parent.mkdir(parents=True, exist_ok=True)
    ownership.claim(database)
    try:
        copy = back_up(backup, database.with_name(f"{database.name}.restored-{int(now)}"))
        # The old files are moved rather than read, since being unreadable may be why they are replaced.
        aside = database.with_name(f"{database.name}.replaced-{int(now)}") if database.exists() else None
        for suffix in ("", "-wal", "-shm"):
            if (file := Path(f"{database}{suffix}")).exists():
                file.replace(f"{aside or copy.with_suffix('.stale')}{suffix}")
        copy.replace(database)
        return aside
    finally:
        ownership.release(database)
