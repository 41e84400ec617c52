"""Whether the bot that runs on a database is doing its job, seen from outside."""

import math
import sqlite3
from pathlib import Path

from bot.runtime.faults import CannotOpen
from bot.storage import Statement, advice, inspecting

SILENT_SECONDS = 180
LATE_SECONDS = 600
MOST_ATTEMPTS = 6


def noting_work(stuck: bool) -> Statement:
    return (
        "INSERT OR IGNORE INTO meta VALUES ('stuck', '')" if stuck else "DELETE FROM meta WHERE key = 'stuck'",
        (),
    )


def heartbeat_age(db: sqlite3.Connection, now: float) -> float | None:
    """Seconds since the timer last ran, or None if the heartbeat is missing or unreadable."""
    try:
        [(beaten,)] = db.execute("SELECT value FROM meta WHERE key = 'heartbeat'")
        age = now - float(beaten)
    except (TypeError, ValueError):
        return None
    return age if math.isfinite(age) else None


def trouble(database: Path, now: float) -> str | None:
    try:
        with inspecting.reading(database) as db:
            age = heartbeat_age(db, now)
            work_stuck = db.execute("SELECT 1 FROM meta WHERE key = 'stuck'").fetchall()
            [(stuck,)] = db.execute(
                "SELECT count(*) FROM outbox WHERE due < ? OR attempts >= ?", (now - LATE_SECONDS, MOST_ATTEMPTS)
            )
    except CannotOpen as error:
        return str(error)
    except advice.FAILURES as error:
        return f"The database cannot be read: {error}."
    if age is None:
        return "There is no readable heartbeat: the timer has stopped, or has not run yet."
    if age > SILENT_SECONDS:
        return "The timer has stopped, or Discord has been out of reach for minutes."
    if work_stuck:
        return "Slow work is stuck: computer moves keep running out of time, or a job has waited for minutes."
    return f"The outbox is stuck: {stuck} messages are long overdue." if stuck else None
