"""Files for their owner's eyes only: the database and its copies hold every game's seed."""

import logging
from contextlib import suppress
from pathlib import Path

log = logging.getLogger("spielleiter")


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
        log.warning("Other users may be able to read %s (%s); run chmod 600 on it.", file, error.strerror)
