"""A server's own packs."""

from bot.features.packs import store as packs
from bot.sessions.model.server import ServerSettings
from bot.sessions.service import Sessions
from bot.wording import Refusal
from bot.workers.pack_trials import try_pack
from games.core.contract import AnyGame
from games.core.packs import Pack
from games.core.text import fold, shorten

MOST_PACKS = 25


def _named(game: AnyGame, pack: Pack, file_name: str) -> Pack:
    if fold(pack.name.en) not in ("", fold(game.house_pack.name.en)):
        return pack
    stem = shorten(file_name.rpartition(".")[0], 28)
    return type(pack).model_validate({**pack.model_dump(), "name": stem if fold(stem) else game.title})


class ServerPacks:
    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions
        self._uploading: set[int] = set()
        """One upload for each server, so that none can fill the queue for trials."""

    async def upload(self, guild: int, game: AnyGame, content: bytes, file_name: str) -> tuple[Pack, list[bytes]]:
        """Try a pack and keep it, in place of one of its name. With the house pack's name, it takes its file's."""
        if guild in self._uploading:
            raise Refusal("trial-running")
        self._uploading.add(guild)
        try:
            tried, pictures = await try_pack(self._sessions.workers, game, content, guild)
            pack = _named(game, tried, file_name)
            await self._keep(guild, game, pack)
        finally:
            self._uploading.remove(guild)
        return pack, pictures

    async def listed(self, guild: int | None, game_id: str | None = None) -> list[packs.Listed]:
        """The server's packs for one game, or for all."""
        return [
            pack for pack in await packs.of_server(self._sessions.db, guild or 0) if game_id in (None, pack.game_id)
        ]

    async def find(self, guild: int | None, game: AnyGame, typed: str) -> Pack:
        own = await self.listed(guild, game.id)
        for pack in own:
            if fold(pack.name) == fold(typed):
                return await self._sessions.pack(game.id, pack.digest)
        house: Pack = game.house_pack
        if fold(typed) in ("house", *map(fold, house.name.translations)):
            return house
        raise Refusal("no-such-pack", typed=shorten(typed, 40), game=game.title, names=[pack.name for pack in own])

    async def default(self, guild: int | None, game: AnyGame, settings: ServerSettings) -> Pack:
        """The pack that the server has chosen for this game, or else the house pack."""
        chosen = fold(settings.packs.get(game.id, ""))
        for pack in await self.listed(guild, game.id):
            if fold(pack.name) == chosen:
                return await self._sessions.pack(game.id, pack.digest)
        house: Pack = game.house_pack
        return house

    async def remove(self, guild: int, game: AnyGame, typed: str) -> str:
        """Remove the pack of this name, even a damaged one, and return its name as it was written."""
        for pack in await self.listed(guild, game.id):
            if fold(pack.name) == fold(typed):
                await packs.remove(self._sessions.db, guild, game.id, pack.name)
                return pack.name
        await self.find(guild, game, typed)
        raise Refusal("house-pack-stays")

    async def _keep(self, guild: int, game: AnyGame, pack: Pack) -> None:
        replaced = (game.id, fold(pack.name.en))
        others = [other for other in await self.listed(guild) if (other.game_id, fold(other.name)) != replaced]
        if len(others) >= MOST_PACKS:
            raise Refusal("too-many-packs", limit=MOST_PACKS)
        await packs.add(self._sessions.db, guild, game.id, pack.name.en, pack.digest, pack.json_text)
