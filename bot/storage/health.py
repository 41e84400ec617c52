"""Whether the bot that runs on a database is doing its job, seen from outside."""

import sqlite3
from contextlib import closing
from pathlib import Path

SILENT_SECONDS = 180
LATE_SECONDS = 600
MOST_ATTEMPTS = 6


def trouble(database: Path, now: float) -> str | None:
    try:
        with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as db:
            [(beaten,)] = db.execute("SELECT coalesce(max(value), 0) FROM meta WHERE key = 'heartbeat'")
            [(stuck,)] = db.execute(
                "SELECT count(*) FROM outbox WHERE due < ? OR attempts >= ?", (now - LATE_SECONDS, MOST_ATTEMPTS)
            )
    except sqlite3.Error as error:
        return f"The database cannot be read: {error}."
    if now - float(beaten) > SILENT_SECONDS:
        return "The timer has stopped, or Discord has been out of reach for minutes."
    return f"The outbox is stuck: {stuck} messages are long overdue." if stuck else None
