"""Which packs each server has. Their content is stored once, by its hash."""

from bot.sessions.listeners import Listener
from bot.sessions.model.server import ListedPack
from bot.sessions.store.sessions import keeping_pack
from bot.storage.database import Store
from games.core.text import fold


class PackStore(Store, Listener):
    async def server_packs(self, guild: int) -> list[ListedPack]:
        rows = await self._db.read(
            "SELECT game, name, digest FROM shelves WHERE guild = ? ORDER BY game, key", guild
        )
        return [ListedPack(*row) for row in rows]

    async def add(self, guild: int, game_id: str, name: str, digest: str, content: str) -> None:
        row = (guild, game_id, fold(name), name, digest)
        await self._db.write(
            keeping_pack(digest, content), ("INSERT OR REPLACE INTO shelves VALUES (?, ?, ?, ?, ?)", row)
        )

    async def remove(self, guild: int, game_id: str, name: str) -> None:
        """Take a pack off a server's list. Its content stays, for the games that were dealt with it."""
        await self._db.write(
            ("DELETE FROM shelves WHERE guild = ? AND game = ? AND key = ?", (guild, game_id, fold(name)))
        )

    async def servers_with_data(self) -> set[int]:
        return set(await self._db.column("SELECT DISTINCT guild FROM shelves WHERE guild > 0"))

    async def server_purged(self, guild: int) -> bool:
        """A game keeps its copy of the pack that it was dealt with."""
        unused = (
            "digest NOT IN (SELECT digest FROM shelves) AND digest NOT IN "
            "(SELECT coalesce(json_extract(session, '$.pack'), '') FROM games WHERE json_valid(session))"
        )
        await self._db.write(
            ("DELETE FROM shelves WHERE guild = ?", (guild,)), (f"DELETE FROM packs WHERE {unused}", ())
        )
        return True
