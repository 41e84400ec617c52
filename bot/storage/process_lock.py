"""Only one process may run on a database: two would each send every message."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.runtime.faults import CannotOpen
from bot.storage import files

_locks: dict[Path, sqlite3.Connection] = {}
_holders: Counter[Path] = Counter()


@contextmanager
def held(database: Path) -> Iterator[None]:
    """An open transaction on a side file is a lock that works everywhere, and dies with the process."""
    path = database.resolve()
    if path not in _locks:
        file = Path(f"{path}.lock")
        files.make_file(file)
        lock = sqlite3.connect(file, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            lock.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                raise CannotOpen(f"{file} is damaged; it holds no data, so delete it.") from None
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CannotOpen(f"Another Spielleiter is using {path}; stop it first.") from None
        _locks[path] = lock
    _holders[path] += 1
    try:
        yield
    finally:
        _holders[path] -= 1
        if not _holders[path]:
            _locks.pop(path).close()
