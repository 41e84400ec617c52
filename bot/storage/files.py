"""A database's files: side files, backups and migrations. They hold every seed, so only their owner may read them."""

import re
from contextlib import suppress
from pathlib import Path

from bot.runtime import faults

MIGRATIONS = Path(__file__).with_name("migrations")
SUFFIXES = ("", "-wal", "-shm", "-journal")
_DAY = r"(\d{4}-\d\d-\d\d)"


def migrations() -> list[Path]:
    """One for each format, in order."""
    return sorted(MIGRATIONS.glob("*.sql"))


def is_empty(database: Path) -> bool:
    """Whether SQLite would take it for a new database, as it does a file of one byte, and delete its -wal."""
    return not database.exists() or database.stat().st_size <= 1


def backup_folder(database: Path) -> Path:
    return database.with_name("backups")


def automatic_backups(database: Path, suffix: str = "") -> dict[Path, str]:
    """Each with its day."""
    return _backups_named(database, rf"auto-{_DAY}-.+", suffix)


def replaced(database: Path) -> dict[Path, int]:
    """The files that restores have moved aside, each with the time of that."""
    name = re.compile(rf"{re.escape(database.name)}\.replaced-(\d{{1,10}})(?:{'|'.join(SUFFIXES)})")
    return {file: int(found[1]) for file in database.parent.glob("*") if (found := name.fullmatch(file.name))}


def newest_backup(database: Path) -> Path | None:
    """The newest of the automatic backups and of those made by hand under the default name."""
    days = automatic_backups(database) | _backups_named(database, rf"{_DAY}-\d{{6}}")
    whole = [file for file in days if not is_empty(file)]
    return max(whole, key=lambda file: (days[file], file.stat().st_mtime), default=None)


def _backups_named(database: Path, pattern: str, suffix: str = "") -> dict[Path, str]:
    name = re.compile(rf"{re.escape(database.stem)}-{pattern}\.sqlite3{re.escape(suffix)}")
    return {file: found[1] for file in backup_folder(database).glob("*") if (found := name.fullmatch(file.name))}


def make_folder(folder: Path) -> None:
    """Create it and its missing parents. Those that exist are the host's, and keep their permissions."""
    for each in [*reversed(folder.parents), folder]:
        if not each.is_dir():
            each.mkdir(0o700, exist_ok=True)


def make_file(file: Path) -> None:
    """Create it empty, or tighten the one that is there. SQLite gives its side files the same permissions."""
    # An existing file is never opened here: closing it would drop this process's SQLite locks on it.
    with suppress(FileExistsError):
        file.resolve().touch(0o600, exist_ok=False)
    tighten(file)


def tighten(file: Path) -> None:
    try:
        if file.is_file() and (mode := file.stat().st_mode) & 0o077:
            file.chmod(mode & 0o700)
    except OSError as error:
        faults.log.warning("Other users may be able to read %s (%s); run chmod 600 on it.", file, error.strerror)
