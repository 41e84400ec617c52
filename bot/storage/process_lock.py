"""Only one bot may run on a database: two would each send every message."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.runtime.faults import CannotOpen
from bot.storage import files


@contextmanager
def held(database: Path) -> Iterator[None]:
    """An open transaction on a side file is a lock that works everywhere, and dies with the process."""
    path = database.resolve()
    file = Path(f"{path}.lock")
    files.make_file(file)
    with closing(sqlite3.connect(file, timeout=0, isolation_level=None, check_same_thread=False)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                raise CannotOpen(f"{file} is damaged; it holds no data, so delete it.") from None
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise CannotOpen(f"Another Spielleiter is using {path}; stop it first.") from None
            raise
        yield
