"""Uploading and removing a server's packs."""

from bot.features.packs.store import PackStore
from bot.sessions import servers
from bot.sessions.listeners import Listener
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


class ServerPacks(Listener):
    def __init__(self, sessions: Sessions, store: PackStore) -> None:
        self._store = store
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

    async def remove(self, guild: int, game: AnyGame, typed: str) -> str:
        """Remove the pack of this name, even a damaged one, and return its name as it was written."""
        for pack in await servers.packs_of(self._sessions, guild, game.id):
            if fold(pack.name) == fold(typed):
                await self._store.remove(guild, game.id, pack.name)
                return pack.name
        await servers.find_pack(self._sessions, guild, game, typed)
        raise Refusal("house-pack-stays")

    async def _keep(self, guild: int, game: AnyGame, pack: Pack) -> None:
        replaced = (game.id, fold(pack.name.en))
        others = [
            other
            for other in await servers.packs_of(self._sessions, guild)
            if (other.game_id, fold(other.name)) != replaced
        ]
        if len(others) >= MOST_PACKS:
            raise Refusal("too-many-packs", limit=MOST_PACKS)
        await self._store.add(guild, game.id, pack.name.en, pack.digest, pack.json_text)
