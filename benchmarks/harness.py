"""What the timing benchmarks share: a mock Discord in another process, and positions from simulated games."""

import asyncio
import contextlib
import multiprocessing
import time
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import games
from benchmarks.size import sized
from games.engine.computer.simulation import play_out
from games.registry import GAMES
from tests.support import loopback


def _serve(addresses) -> None:
    async def run() -> None:
        async with loopback.MockDiscord() as mock:
            addresses.put(mock.url)
            await asyncio.Event().wait()

    asyncio.run(run())


@contextlib.asynccontextmanager
async def stage() -> AsyncIterator[tuple[str, Path]]:
    """The mock's address, and a folder for databases."""
    # A fork saves the imports, but shares memory with the bot that is measured.
    processes = multiprocessing.get_context(sized("spawn", "fork"))
    addresses = processes.Queue()
    server = processes.Process(target=_serve, args=(addresses,))  # type: ignore[attr-defined]
    server.start()
    try:
        with TemporaryDirectory() as folder:
            yield addresses.get(timeout=60), Path(folder)
    finally:
        server.terminate()


@contextlib.asynccontextmanager
async def staged_bot():
    """A started bot with an empty database and one worker."""
    async with stage() as (url, folder):
        bot = await loopback.started_bot(url, folder / "bot.sqlite3", workers=1)
        try:
            yield bot
        finally:
            await bot.close()


def whole_game(game: str, seed: int = 1) -> list[tuple[games.Match, int, str]]:
    """Each position of a game at the largest player count, with the seat and the move that follow."""
    players = GAMES[game].player_counts[-1]
    match, steps = games.start(game, players, seed), []
    for seat, after in play_out(match, ["normal"] * players):
        steps.append((match, seat, after.position.last_move))
        match = after
    return steps


def timed(work: Callable[[], object], times: int = 9) -> float:
    def once() -> float:
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return median(once() for _ in range(times))
