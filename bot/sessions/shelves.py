"""A server's own packs."""

import asyncio

from bot.sessions.service import Sessions
from bot.sessions.workers import Workers, parsed_pack
from bot.storage import packs
from bot.wording import Refusal
from games.core import trial
from games.core.contract import AnyGame
from games.core.packs import Pack, PackError
from games.core.text import fold, shorten
from games.registry import find_game

MOST_PACKS = 25


def _try_pack(game: str, content: bytes, fallback_name: str) -> tuple[str, list[bytes]] | list[str]:
    """Runs in a worker, so it returns plain data: the pack and its pictures, or its mistakes."""
    rules = find_game(game)
    try:
        pack, pictures = trial.check(rules, content)
    except PackError as error:
        return error.problems
    if fold(pack.name.en) in ("", fold(rules.house_pack.name.en)):
        pack = rules.pack_type.model_validate({**pack.model_dump(), "name": fallback_name})
    return pack.json_text, pictures


class Shelves:
    def __init__(self, sessions: Sessions, processes: int) -> None:
        self._sessions = sessions
        self._processes = min(1, processes)
        self._trying = False

    async def upload(self, guild: int, game: AnyGame, content: bytes, file_name: str) -> tuple[Pack, list[bytes]]:
        """A pack that kept the house pack's name is named after its file. One of the same name is replaced."""
        if self._trying:
            raise Refusal("trial-running")
        # A process of its own, so that no computer player waits behind a trial.
        self._trying, workers = True, Workers(self._processes)
        try:
            stem = shorten(file_name.rpartition(".")[0], 28)
            tried = await workers.run(_try_pack, game.id, content, stem if fold(stem) else game.title)
        finally:
            self._trying = False
            await asyncio.to_thread(workers.close)
        if isinstance(tried, list):
            raise PackError(tried)
        pack = parsed_pack(game.id, tried[0])
        others = [
            row
            for row in await packs.on_shelf(self._sessions.db, guild)
            if (row[0], fold(row[1])) != (game.id, fold(pack.name.en))
        ]
        if len(others) >= MOST_PACKS:
            raise Refusal("too-many-packs", limit=MOST_PACKS)
        await packs.shelve(self._sessions.db, guild, game.id, pack.name.en, pack.digest, pack.json_text)
        return pack, tried[1]

    async def find(self, guild: int | None, game: AnyGame, typed: str) -> Pack:
        shelf = [row for row in await packs.on_shelf(self._sessions.db, guild or 0) if row[0] == game.id]
        for _, name, digest in shelf:
            if fold(name) == fold(typed):
                return await self._sessions.pack(game.id, digest)
        if fold(typed) in ("house", fold(game.house_pack.name.en), fold(game.house_pack.name.de)):
            house: Pack = game.house_pack
            return house
        raise Refusal(
            "no-such-pack", typed=shorten(typed, 40), game=game.title, names=[name for _, name, _ in shelf]
        )
