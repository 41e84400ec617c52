"""Slow work, in other processes: a busy Python thread would delay every answer."""

import asyncio
import multiprocessing
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import lru_cache
from typing import Any, TypeVar

import games
from bot.records import Entry
from games.core.packs import Pack
from games.core.story import story
from games.registry import find_game

T = TypeVar("T")


class Workers:
    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._pool: Executor | None = None

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        pool = self._pool = self._pool or self._new_pool()
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    async def on_match(self, work: Callable[..., T], match: games.Match, *arguments: Any) -> T:
        snapshot = match.dump(with_pack=False)
        return await self.run(_with_match, work, match.game.id, match.setup.pack.json_text, snapshot, arguments)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def _new_pool(self) -> Executor:
        if not self._processes:
            return ThreadPoolExecutor(1)
        return ProcessPoolExecutor(self._processes, multiprocessing.get_context("spawn"), _leave_signals_to_the_bot)


def _leave_signals_to_the_bot() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@lru_cache(maxsize=32)
def parsed_pack(game: str, content: str) -> Pack:
    pack: Pack = find_game(game).pack_type.model_validate_json(content)
    return pack


def _with_match(work: Callable[..., T], game: str, pack: str, snapshot: str, arguments: tuple[Any, ...]) -> T:
    return work(games.load(snapshot, parsed_pack(game, pack)), *arguments)


def told(
    match: games.Match, entries: Sequence[Entry], seat: int | None, language: str, names: Sequence[str]
) -> list[str]:
    """The history as the lines that this seat may read."""
    return story((event for entry in entries for event in entry.events), seat, match.speaker(language, names))
