"""The servers that the bot has been removed from, and what it still keeps for them."""

from bot.storage.database import Database


async def with_data(db: Database) -> set[int]:
    queries = (f"SELECT guild FROM {table} WHERE guild > 0" for table in ("games", "shelves", "results"))
    return {guild for (guild,) in await db.read(" UNION ".join(queries))}


async def departed(db: Database) -> set[int]:
    return {guild for (guild,) in await db.read("SELECT guild FROM departures WHERE guild > 0")}


async def departed_before(db: Database, moment: float) -> list[int]:
    return [guild for (guild,) in await db.read("SELECT guild FROM departures WHERE moment <= ?", moment)]


async def note_departure(db: Database, guild: int, now: float) -> None:
    await db.write(("INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild, now)))


async def note_return(db: Database, guild: int) -> None:
    await db.write(("DELETE FROM departures WHERE guild = ?", (guild,)))


async def purge(db: Database, guild: int) -> None:
    """Delete a server's packs and results. A game keeps its copy of the pack that it was dealt with."""
    await db.write(
        *((f"DELETE FROM {table} WHERE guild = ?", (guild,)) for table in ("shelves", "results", "departures")),
        (
            "DELETE FROM packs WHERE digest NOT IN (SELECT digest FROM shelves) AND digest NOT IN "
            "(SELECT coalesce(json_extract(session, '$.pack'), '') FROM games WHERE json_valid(session))",
            (),
        ),
    )
