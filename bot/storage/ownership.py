"""Only one process may run on a database: two would each send every message."""

import sqlite3
from collections import Counter
from pathlib import Path


class CannotOpen(Exception):
    """Its message tells the host what to do."""


_locks: dict[Path, sqlite3.Connection] = {}
_holders: Counter[Path] = Counter()


def claim(database: Path) -> None:
    """An open transaction on a side file is a lock that works everywhere, and dies with the process."""
    path = database.resolve()
    if path not in _locks:
        lock = sqlite3.connect(f"{path}.lock", timeout=0, isolation_level=None, check_same_thread=False)
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CannotOpen(f"Another Spielleiter is using {path}; stop it first.") from None
        _locks[path] = lock
    _holders[path] += 1


def release(database: Path) -> None:
    path = database.resolve()
    _holders[path] -= 1
    if not _holders[path]:
        _locks.pop(path).close()
