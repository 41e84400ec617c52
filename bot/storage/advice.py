"""What the host should do about a failure of the disk or of the database."""

import errno
import shlex
import sqlite3
from pathlib import Path

from bot.storage import files

# Python raises the last one when SQLite's complaint quotes damaged bytes.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)

_FULL = "The disk is full: free some space."
_UNWRITABLE = "Make the file and its folder writable for this user, on a disk that is not read-only."
_FOR_SQLITE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: f"Check that the path names a file. {_UNWRITABLE}",
    sqlite3.SQLITE_IOERR: "The disk is full or failing: free some space, or check the disk.",
    sqlite3.SQLITE_BUSY: "Another program has locked the database: close that program.",
}
_FOR_SYSTEM: dict[int | None, str] = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EACCES: _UNWRITABLE,
    errno.EPERM: _UNWRITABLE,
    errno.EROFS: _UNWRITABLE,
}


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    return (
        _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or isinstance(error, UnicodeDecodeError)
        # One field of the header has no error code of its own.
        or str(error) == "unsupported file format"
    )


def for_disk(error: BaseException) -> str | None:
    """The remedy, if the cause is the disk, a permission or another program."""
    return _FOR_SYSTEM.get(error.errno) if isinstance(error, OSError) else _FOR_SQLITE.get(_code(error))


def for_damage(database: Path, finding: object) -> str:
    return f"{database} is damaged ({finding}). {how_to_restore(database)}"


def how_to_restore(database: Path) -> str:
    if newest := files.newest_backup(database):
        command = f"spielleiter backup {shlex.quote(str(newest))} --restore"
        return f"With the bot stopped, restore a backup. For the newest, run: {command}"
    return (
        f"There is no backup in {files.backup_folder(database)}. With the bot stopped, restore a backup from "
        "elsewhere (spielleiter backup FILE --restore), or move the database away to start afresh."
    )
