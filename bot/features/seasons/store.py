"""Seasons, and who is in them."""

from collections.abc import Iterator, Sequence

from bot.features.seasons.model import Season
from bot.storage import damage
from bot.storage.database import Database, Statement


async def _read(db: Database, condition: str, value: int) -> list[Season]:
    rows = await db.read(f"SELECT id, season FROM seasons WHERE {condition}", value)
    return await damage.sound(db, "seasons", rows, lambda _, text: Season.model_validate_json(text))


async def load(db: Database, season_id: int) -> Season | None:
    return next(iter(await _read(db, "id = ?", season_id)), None)


async def latest(db: Database, guild: int) -> Season | None:
    """The server's open season, or else its last. One that was called off comes after all that were played."""
    order = """open DESC, instr(season, '"status":"cancelled"') > 0, created DESC"""
    return next(iter(await _read(db, f"guild = ? ORDER BY {order} LIMIT 1", guild)), None)


async def of_user(db: Database, user: int) -> list[Season]:
    return await _read(db, "id IN (SELECT season FROM season_members WHERE user = ?)", user)


async def due(db: Database, now: float) -> list[int]:
    """The seasons with work to do, and those whose watched game has closed."""
    rows = await db.read(
        "SELECT id FROM seasons WHERE due <= ? UNION ALL "
        "SELECT id FROM seasons INDEXED BY seasons_watching WHERE watched IS NOT NULL AND due IS NULL "
        "AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = watched AND games.open)",
        now,
    )
    return [season_id for (season_id,) in rows]


async def sessions_among(db: Database, session_ids: Sequence[int]) -> dict[int, bool]:
    """Those of these sessions that exist, and whether each is open."""
    marks = ", ".join("?" for _ in session_ids)
    rows = await db.read(f"SELECT id, open FROM games WHERE id IN ({marks})", *session_ids)
    return {session_id: bool(is_open) for session_id, is_open in rows}


def creating(season: Season) -> Statement:
    return (
        "INSERT INTO seasons (id, guild, open, created, season) VALUES (?, ?, 1, ?, '')",
        (season.id, season.guild, season.created),
    )


def saving(season: Season, users_before: set[int]) -> Iterator[Statement]:
    yield (
        "UPDATE seasons SET open = ?, due = ?, watched = ?, season = ? WHERE id = ?",
        (season.open, season.due, season.watched, season.model_dump_json(exclude_defaults=True), season.id),
    )
    for user in users_before - season.known_users:
        yield "DELETE FROM season_members WHERE user = ? AND season = ?", (user, season.id)
    for user in season.known_users - users_before:
        yield "INSERT INTO season_members (user, season) VALUES (?, ?)", (user, season.id)


async def delete(db: Database, season_id: int) -> None:
    await db.write(("DELETE FROM seasons WHERE id = ?", (season_id,)))
