"""The servers that the bot has been removed from."""

from bot.storage.store import Store


class DepartureStore(Store):
    async def departed(self) -> set[int]:
        return set(await self._db.column("SELECT guild FROM departures WHERE guild > 0"))

    async def departed_before(self, moment: float) -> list[int]:
        return await self._db.column("SELECT guild FROM departures WHERE moment <= ?", moment)

    async def note_departure(self, guild: int, now: float) -> None:
        await self._db.write(("INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild, now)))

    async def forget(self, guild: int) -> None:
        await self._db.write(("DELETE FROM departures WHERE guild = ?", (guild,)))

    async def servers_with_games(self) -> set[int]:
        return set(await self._db.column("SELECT DISTINCT guild FROM games WHERE guild > 0"))
