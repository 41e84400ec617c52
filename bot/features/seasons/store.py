"""Seasons, and who is in them."""

from bot.features.seasons.model import Season
from bot.sessions.listeners import Listener
from bot.storage import Statement
from bot.storage.store import Store


class SeasonStore(Store, Listener):
    async def _seasons(self, where: str, value: int) -> list[Season]:
        return await self._read("seasons", "id", "season", Season.model_validate_json, where, value)

    async def load(self, season_id: int) -> Season | None:
        return next(iter(await self._seasons("id = ?", season_id)), None)

    async def latest(self, guild: int) -> Season | None:
        """The server's open season, or else its last. One that was called off comes after all that were played."""
        order = """open DESC, instr(season, '"status":"cancelled"') > 0, created DESC"""
        return next(iter(await self._seasons(f"guild = ? ORDER BY {order} LIMIT 1", guild)), None)

    async def of_user(self, user: int) -> list[Season]:
        return await self._seasons("id IN (SELECT season FROM season_members WHERE user = ?)", user)

    async def due(self, now: float) -> list[int]:
        """The seasons with work to do, and those whose watched game has closed."""
        return await self._db.column(
            "SELECT id FROM seasons WHERE due <= ? UNION ALL "
            "SELECT id FROM seasons INDEXED BY seasons_watching WHERE watched IS NOT NULL AND due IS NULL "
            "AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = watched AND games.open)",
            now,
        )

    async def delete(self, season_id: int) -> None:
        await self._db.write(("DELETE FROM seasons WHERE id = ?", (season_id,)))

    async def create(self, season: Season) -> None:
        """Raises `Conflict` if the server has an open one."""
        row = (season.id, season.guild, season.created)
        insert = "INSERT INTO seasons (id, guild, open, created, season) VALUES (?, ?, 1, ?, '')"
        await self.save(season, set(), (insert, row))

    async def save(self, season: Season, users_before: set[int], *first: Statement) -> None:
        row = (season.open, season.due, season.watched, season.model_dump_json(exclude_defaults=True), season.id)
        statements = [*first, ("UPDATE seasons SET open = ?, due = ?, watched = ?, season = ? WHERE id = ?", row)]
        for user in users_before - season.known_users:
            statements.append(("DELETE FROM season_members WHERE user = ? AND season = ?", (user, season.id)))
        for user in season.known_users - users_before:
            statements.append(("INSERT INTO season_members (user, season) VALUES (?, ?)", (user, season.id)))
        await self._db.write(*statements)

    async def servers_with_data(self) -> set[int]:
        return set(await self._db.column("SELECT DISTINCT guild FROM seasons WHERE guild > 0"))

    async def server_purged(self, guild: int) -> bool:
        await self._db.write(("DELETE FROM seasons WHERE guild = ?", (guild,)))
        return True
