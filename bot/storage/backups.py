"""Copies of the database, safe to make while the bot runs."""

import filecmp
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.runtime.faults import CannotOpen
from bot.storage import advice, files, inspecting, process_lock

KEPT_DAYS = 7
"""`/privacy` promises that deleted data leaves the automatic backups within this time."""


@contextmanager
def _advising(source: Path, target: Path) -> Iterator[None]:
    try:
        yield
    except advice.FAILURES as error:
        if advice.is_damage(error):
            raise CannotOpen(advice.for_damage(source, error)) from error
        remedy = advice.for_disk(error) or "Check both paths."
        raise CannotOpen(f"{source} cannot be copied to {target} ({error}). {remedy}") from error


@contextmanager
def _copy(source: Path, target: Path) -> Iterator[Path]:
    """A private copy beside the target, which is deleted unless the caller moves it into place."""
    files.make_folder(target.parent)
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        files.make_file(partial)
        with inspecting.reading(source) as db:
            db.execute("VACUUM INTO ?", (str(partial.absolute()),))
        with partial.open("rb+") as file:
            os.fsync(file)
        yield partial
    finally:
        partial.unlink(missing_ok=True)
        Path(f"{partial}-journal").unlink(missing_ok=True)


def back_up(database: Path, target: Path) -> Path:
    """Copy the database. The target appears only once it is whole."""
    with _advising(database, target):
        if target.exists():
            raise CannotOpen(f"{target} exists already; choose another name.")
        with _copy(database, target) as copy:
            return copy.replace(target)


def _day(now: float) -> str:
    return f"{datetime.fromtimestamp(now, UTC):%Y-%m-%d}"


def _automatic_name(database: Path, reason: str, now: float) -> Path:
    return files.backup_folder(database) / f"{database.stem}-auto-{_day(now)}-{reason}.sqlite3"


def automatic(database: Path, reason: str, now: float) -> None:
    """Make at most one backup a day for each reason, and delete the old copies."""
    target = _automatic_name(database, reason, now)
    with _advising(database, target):
        _prune(database, now)
        if not target.exists():
            back_up(database, target)


def before_upgrade(database: Path, version: int, now: float) -> None:
    """Every upgrade gets its own backup. One that fails again and again, with the same data, fills no disk."""
    reason = f"before-version-{version}"
    target = _automatic_name(database, reason, now)
    with _advising(database, target):
        _prune(database, now)
        with _copy(database, target) as copy:
            number, latest = 1, None
            while target.exists():
                number, latest = number + 1, target
                target = _automatic_name(database, f"{reason}-{number}", now)
            if not (latest and filecmp.cmp(copy, latest, shallow=False)):
                copy.replace(target)


def _prune(database: Path, now: float) -> None:
    replaced = {file: _day(stamp) for file, stamp in files.replaced(database).items()}
    left_by_a_kill = files.automatic_backups(database, ".partial")
    for old, day in (files.automatic_backups(database) | left_by_a_kill | replaced).items():
        if day <= _day(now - KEPT_DAYS * 86400):
            old.unlink()


def restore(backup: Path, database: Path, now: float) -> Path | None:
    """Put a checked copy of the backup in the database's place. Returns where the old database has been put."""
    if objection := _objection(backup):
        raise CannotOpen(f"{backup} {objection}. Nothing was changed.")
    with _advising(backup, database):
        files.make_folder(database.parent)
        with process_lock.held(database), _copy(backup, database) as copy:
            # Discord still shows the positions that are lost now. This tells the bot to post its tables again.
            with closing(sqlite3.connect(copy, isolation_level=None)) as db:
                db.execute("INSERT OR REPLACE INTO meta VALUES ('restored', ?)", (str(now),))
            aside = _move_aside(database, now)
            copy.replace(database)
            return aside


def _objection(backup: Path) -> str | None:
    """Why this file must not be restored."""
    try:
        if finding := inspecting.damage(backup, "integrity_check"):
            return f"is damaged ({finding}); choose another backup"
        with inspecting.reading(backup) as db:
            [(version,)] = db.execute("PRAGMA user_version")
            if version < 1 or not inspecting.has_table(db, "outbox"):
                return "is not a Spielleiter database"
    except advice.FAILURES as error:
        return f"cannot be copied ({error}); check that this user may read it"
    if version > len(files.migrations()):
        return "is from a newer release; upgrade, or choose an older backup"
    return None


def _move_aside(database: Path, now: float) -> Path | None:
    """Move the old files without reading them, since being unreadable may be why they are replaced."""
    stamp = int(now)
    while (aside := database.with_name(f"{database.name}.replaced-{stamp}")).exists():
        stamp += 1
    for suffix in files.SUFFIXES:
        if (file := Path(f"{database}{suffix}")).is_file():
            files.tighten(file.replace(f"{aside}{suffix}"))
    return aside if aside.exists() else None
