"""Each server's settings, and what is still kept for those that the bot has been removed from."""

from bot.sessions.model.server import ServerSettings
from bot.storage import damage
from bot.storage.database import Database

PEOPLE_PURGED_AT_ONCE = 50


async def settings(db: Database, guild: int) -> ServerSettings:
    rows = await db.look_up("SELECT id, settings FROM servers WHERE id = ?", guild)
    found = await damage.sound(db, "servers", rows, lambda _, text: ServerSettings.model_validate_json(text))
    return found[0] if found else ServerSettings()


async def save_settings(db: Database, guild: int, chosen: ServerSettings) -> None:
    row = (guild, chosen.model_dump_json(exclude_defaults=True))
    await db.write(("INSERT OR REPLACE INTO servers VALUES (?, ?)", row))


async def with_data(db: Database) -> set[int]:
    queries = (f"SELECT guild FROM {table} WHERE guild > 0" for table in ("games", "shelves", "results", "seasons"))
    return {guild for (guild,) in await db.read(" UNION ".join([*queries, "SELECT id FROM servers WHERE id > 0"]))}


async def departed(db: Database) -> set[int]:
    return {guild for (guild,) in await db.read("SELECT guild FROM departures WHERE guild > 0")}


async def departed_before(db: Database, moment: float) -> list[int]:
    return [guild for (guild,) in await db.read("SELECT guild FROM departures WHERE moment <= ?", moment)]


async def note_departure(db: Database, guild: int, now: float) -> None:
    await db.write(("INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild, now)))


async def note_return(db: Database, guild: int) -> None:
    await db.write(("DELETE FROM departures WHERE guild = ?", (guild,)))


async def purge(db: Database, guild: int) -> None:
    """Delete a server's packs, results and seasons. A game keeps its copy of the pack that it was dealt with.

    One call takes only some people's results from a large server, which stays departed until a later call ends it.
    """
    users = await db.read("SELECT DISTINCT user FROM results WHERE guild = ? LIMIT ?", guild, PEOPLE_PURGED_AT_ONCE)
    for (user,) in users:
        # The plus makes SQLite go by the person, not through all of the server's rows.
        await db.write(
            *(
                (f"DELETE FROM {table} WHERE user = ? AND +guild = ?", (user, guild))
                for table in ("results", "totals")
            )
        )
    if len(users) == PEOPLE_PURGED_AT_ONCE:
        return
    tables = ("shelves", "totals", "leaderboards", "seasons", "departures")
    await db.write(
        *((f"DELETE FROM {table} WHERE guild = ?", (guild,)) for table in tables),
        ("DELETE FROM servers WHERE id = ?", (guild,)),
        (
            "DELETE FROM packs WHERE digest NOT IN (SELECT digest FROM shelves) AND digest NOT IN "
            "(SELECT coalesce(json_extract(session, '$.pack'), '') FROM games WHERE json_valid(session))",
            (),
        ),
    )
