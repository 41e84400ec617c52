"""The database's file: its connection, migrations, backups, damage and status."""

from collections.abc import Sequence
from typing import Any

Statement = tuple[str, Sequence[Any]]


class Conflict(Exception):
    """A uniqueness rule refused the transaction."""
