"""What `spielleiter status` reports. Each fact is read by itself, so that damage hides as few as possible."""

import sqlite3
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

from bot.runtime.faults import CannotOpen
from bot.storage import advice, files, health, inspecting
from bot.storage.damage import NOT_INSTALLED


@dataclass
class Status:
    facts: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


def read_status(database: Path, now: float) -> Status:
    status = Status({"Database": str(database), "Last backup": _last_backup(database, now)})
    try:
        finding = inspecting.damage(database, "integrity_check")
        status.facts["Integrity"] = finding or "ok"
        if finding:
            status.problems.append(advice.for_damage(database, finding))
        with inspecting.reading(database) as db:
            for label, read in _FACTS.items():
                try:
                    status.facts[label] = read(db, now)
                except advice.FAILURES as error:
                    status.facts[label] = f"unreadable ({error})"
                    status.problems = status.problems or [advice.for_damage(database, error)]
    except CannotOpen as error:
        remedy = advice.how_to_restore(database) if files.newest_backup(database) else "Check SPIELLEITER_DATABASE."
        status.problems.append(f"{error} {remedy}")
    except advice.FAILURES as error:
        remedy = advice.for_disk(error) or "Check SPIELLEITER_DATABASE."
        status.problems.append(f"{database} cannot be read ({error}). {remedy}")
    if status.problems:
        return status
    if trouble := health.trouble(database, now):
        status.problems.append(trouble)
    if status.facts["Rows set aside"] != "0":
        status.problems.append(
            "Unreadable rows are kept in the table set_aside. Delete them once you have seen them."
        )
    return status


def _ago(seconds: float) -> str:
    return f"{timedelta(seconds=int(min(max(seconds, 0), 1e12)))} ago"


def _last_backup(database: Path, now: float) -> str:
    newest = files.newest_backup(database)
    return f"{newest}, {_ago(now - newest.stat().st_mtime)}" if newest else "none"


def _heartbeat(db: sqlite3.Connection, now: float) -> str:
    age = health.heartbeat_age(db, now)
    return "missing or unreadable" if age is None else _ago(age)


def _open_games(db: sqlite3.Connection, now: float) -> str:
    [(count,)] = db.execute("SELECT count(*) FROM games WHERE open")
    return str(count)


def _messages(db: sqlite3.Connection, now: float) -> str:
    [(owed, failing)] = db.execute("SELECT count(*), count(nullif(attempts, 0)) FROM outbox")
    return f"{owed} owed, {failing} of them failing"


def _set_aside(db: sqlite3.Connection, now: float) -> str:
    # Format 1 has no such table.
    if not inspecting.has_table(db, "set_aside"):
        return "0"
    damaged = f"set_aside WHERE NOT {NOT_INSTALLED}"
    sources = db.execute(f"SELECT count(*), source FROM {damaged} GROUP BY source ORDER BY source")
    counts = ", ".join(f"{count} from {source}" for count, source in sources) or "0"
    games = db.execute(f"SELECT DISTINCT game FROM {damaged} AND game IS NOT NULL ORDER BY game")
    ids = ", ".join(str(session_id) for (session_id,) in games)
    return f"{counts} (game ids: {ids})" if ids else counts


def _not_installed(db: sqlite3.Connection, now: float) -> str:
    kept = (
        f"SELECT count(*) FROM set_aside WHERE {NOT_INSTALLED}"
        if inspecting.has_table(db, "set_aside")
        else "SELECT 0"
    )
    return str(db.execute(kept).fetchone()[0])


_FACTS = {
    "Heartbeat": _heartbeat,
    "Open games": _open_games,
    "Messages": _messages,
    "Rows set aside": _set_aside,
    "Waiting for their game": _not_installed,
}
