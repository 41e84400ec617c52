"""Each server's settings. The core reads them as it would any listener's."""

from bot.sessions.listeners import Listener
from bot.sessions.model.server import ServerSettings
from bot.storage.store import Store


class ServerStore(Store, Listener):
    async def server_settings(self, guild: int) -> ServerSettings | None:
        found = await self._read("servers", "id", "settings", ServerSettings.model_validate_json, "id = ?", guild)
        return found[0] if found else None

    async def save(self, guild: int, chosen: ServerSettings) -> None:
        row = (guild, chosen.model_dump_json(exclude_defaults=True))
        await self._db.write(("INSERT OR REPLACE INTO servers VALUES (?, ?)", row))

    async def servers_with_data(self) -> set[int]:
        return set(await self._db.column("SELECT id FROM servers WHERE id > 0"))

    async def server_purged(self, guild: int) -> bool:
        await self._db.write(("DELETE FROM servers WHERE id = ?", (guild,)))
        return True
