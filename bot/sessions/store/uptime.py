"""When the bot last ran, and when it was down."""

from pydantic import FiniteFloat, TypeAdapter

from bot.storage import damage
from bot.storage.database import Database, Statement

REMEMBERED_SECONDS = 120 * 86400
"""Longer than any clock can run before its game is archived."""
ROOM_BYTES = 256 * 1024
_MOMENT = TypeAdapter(FiniteFloat).validate_python


def beating(now: float) -> Statement:
    return "INSERT OR REPLACE INTO meta VALUES ('heartbeat', ?)", (str(now),)


def proving_room() -> list[Statement]:
    """Statements that fail unless a move would fit. A heartbeat alone can fit on a full disk."""
    return [
        ("INSERT OR REPLACE INTO meta VALUES ('room', zeroblob(?))", (ROOM_BYTES,)),
        ("DELETE FROM meta WHERE key = 'room'", ()),
    ]


def ending_outage(start: float, end: float) -> list[Statement]:
    """Record the outage, and have the timer look at every open game, since its deadlines have moved."""
    return [
        ("INSERT OR REPLACE INTO outages VALUES (?, ?)", (start, end)),
        ("UPDATE games SET due = ?1 WHERE due > ?1", (end,)),
    ]


async def last_heartbeat(db: Database) -> float | None:
    """The last moment when the bot is known to have run. Without a heartbeat, the first timer that it missed."""
    if (beaten := await _moment(db, "heartbeat")) is not None:
        return beaten
    missed = await db.read("SELECT due FROM games WHERE due <= 1e308 ORDER BY due LIMIT 1")
    return float(missed[0][0]) if missed else None


async def outages(db: Database, now: float) -> list[tuple[float, float]]:
    rows = await db.read(
        "SELECT began, ended FROM outages WHERE ended > ? ORDER BY began", now - REMEMBERED_SECONDS
    )
    return await damage.sound(db, "outages", rows, lambda began, ended: (_MOMENT(began), _MOMENT(ended)))


async def restored(db: Database) -> float | None:
    """When this database came back from a backup, until `forget_restore`."""
    return await _moment(db, "restored")


async def forget_restore(db: Database) -> None:
    await db.write(("DELETE FROM meta WHERE key = 'restored'", ()))


async def _moment(db: Database, key: str) -> float | None:
    rows = await db.read("SELECT key, value FROM meta WHERE key = ?", key)
    found: list[float] = await damage.sound(db, "meta", rows, lambda _, value: _MOMENT(value))
    return found[0] if found else None
