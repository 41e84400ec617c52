"""Uploading and removing the packs of a server or a person."""

from bot.features.packs.store import PackStore
from bot.sessions import servers
from bot.sessions.clocks import DAY
from bot.sessions.listeners import Listener
from bot.sessions.service import Sessions
from bot.wording import Refusal
from bot.workers.pack_trials import Verdict, try_pack
from games.core.contract import AnyGame
from games.core.packs import Pack, PackError
from games.core.text import fold, shorten

MOST_PACKS = 25


def _named(game: AnyGame, pack: Pack, file_name: str) -> Pack:
    if fold(pack.name.en) not in ("", fold(game.house_pack.name.en)):
        return pack
    stem = shorten(file_name.rpartition(".")[0], 28)
    return type(pack).model_validate({**pack.model_dump(), "name": stem if fold(stem) else game.title})


class OwnPacks(Listener):
    def __init__(self, sessions: Sessions, store: PackStore) -> None:
        self._store = store
        self._sessions = sessions
        self._uploading: set[int] = set()
        """One upload for each owner, so that none can fill the queue for trials."""
        self._swept = sessions.clock()

    async def tick(self) -> None:
        if self._sessions.clock() > self._swept + DAY:
            self._swept = self._sessions.clock()
            await self._store.sweep()

    async def upload(self, owner: int, game: AnyGame, content: bytes, file_name: str, language: str) -> Verdict:
        """Try a pack and keep it, in place of one of its name. With the house pack's name, it takes its file's."""
        if owner in self._uploading:
            raise Refusal("trial-running")
        self._uploading.add(owner)
        try:
            verdict = await try_pack(self._sessions.workers, game, content, language, owner)
            if isinstance(verdict.found, PackError):
                return verdict
            await self._keep(owner, game, pack := _named(game, verdict.found, file_name))
            return Verdict(pack, verdict.proofs)
        finally:
            self._uploading.remove(owner)

    async def remove(self, owner: int, game: AnyGame, typed: str) -> str:
        """Remove the pack of this name, even a damaged one, and return its name as it was written."""
        for pack in await servers.packs_of(self._sessions, owner, game.id):
            if fold(pack.name) == fold(typed):
                await self._store.remove(owner, game.id, pack.name)
                return pack.name
        await servers.find_pack(self._sessions, owner, game, typed)
        raise Refusal("house-pack-stays")

    async def _keep(self, owner: int, game: AnyGame, pack: Pack) -> None:
        replaced = (game.id, fold(pack.name.en))
        others = [
            other
            for other in await servers.packs_of(self._sessions, owner)
            if (other.game_id, fold(other.name)) != replaced
        ]
        if len(others) >= MOST_PACKS:
            raise Refusal("too-many-packs", limit=MOST_PACKS)
        await self._store.add(owner, game.id, pack.name.en, pack.digest, pack.json_text)
