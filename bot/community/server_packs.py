"""A server's own packs."""

import asyncio

from bot.community.pack_trials import try_pack
from bot.sessions.service import Sessions
from bot.storage import packs
from bot.wording import Refusal
from games.core.contract import AnyGame
from games.core.packs import Pack
from games.core.text import fold, shorten

MOST_PACKS = 25
TRIALS_AT_ONCE = 2


def _named(game: AnyGame, pack: Pack, file_name: str) -> Pack:
    if fold(pack.name.en) not in ("", fold(game.house_pack.name.en)):
        return pack
    stem = shorten(file_name.rpartition(".")[0], 28)
    return type(pack).model_validate({**pack.model_dump(), "name": stem if fold(stem) else game.title})


class ServerPacks:
    def __init__(self, sessions: Sessions, processes: int) -> None:
        self._sessions = sessions
        self._processes = min(1, processes)
        self._uploading: set[int] = set()
        """One upload for each server, so that none can fill the queue for trials."""
        self._trials = asyncio.Semaphore(TRIALS_AT_ONCE)

    async def upload(self, guild: int, game: AnyGame, content: bytes, file_name: str) -> tuple[Pack, list[bytes]]:
        """A pack that kept the house pack's name is named after its file. One of the same name is replaced."""
        if guild in self._uploading:
            raise Refusal("trial-running")
        self._uploading.add(guild)
        try:
            async with self._trials:
                tried, pictures = await try_pack(game, content, self._processes)
            pack = _named(game, tried, file_name)
            await self._shelve(guild, game, pack)
        finally:
            self._uploading.remove(guild)
        return pack, pictures

    async def _shelve(self, guild: int, game: AnyGame, pack: Pack) -> None:
        others = [
            row
            for row in await packs.of_server(self._sessions.db, guild)
            if (row[0], fold(row[1])) != (game.id, fold(pack.name.en))
        ]
        if len(others) >= MOST_PACKS:
            raise Refusal("too-many-packs", limit=MOST_PACKS)
        await packs.add(self._sessions.db, guild, game.id, pack.name.en, pack.digest, pack.json_text)

    async def find(self, guild: int | None, game: AnyGame, typed: str) -> Pack:
        shelf = [row for row in await packs.of_server(self._sessions.db, guild or 0) if row[0] == game.id]
        for _, name, digest in shelf:
            if fold(name) == fold(typed):
                return await self._sessions.pack(game.id, digest)
        if fold(typed) in ("house", fold(game.house_pack.name.en), fold(game.house_pack.name.de)):
            house: Pack = game.house_pack
            return house
        raise Refusal(
            "no-such-pack", typed=shorten(typed, 40), game=game.title, names=[name for _, name, _ in shelf]
        )
