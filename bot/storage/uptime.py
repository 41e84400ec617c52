"""When the bot last ran, and when it was down."""

from bot.storage.database import Database

REMEMBERED_SECONDS = 120 * 86400
"""Longer than any clock can run before its game is archived."""


async def beat(db: Database, now: float) -> None:
    await db.set_meta("heartbeat", str(now))


async def last_heartbeat(db: Database) -> float | None:
    beaten = await db.meta("heartbeat")
    return float(beaten) if beaten else None


async def add_outage(db: Database, start: float, end: float) -> None:
    await db.write(("INSERT OR REPLACE INTO outages VALUES (?, ?)", (start, end)))


async def outages(db: Database, now: float) -> list[tuple[float, float]]:
    return await db.read(
        "SELECT began, ended FROM outages WHERE ended > ? ORDER BY began", now - REMEMBERED_SECONDS
    )
