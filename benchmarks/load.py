"""Many stored games and 200 being played: start-up, the timer, memory, and answers under load.

Each size is measured in a process of its own, so that its memory is its own. People press what the computer would.
"""

import asyncio
import importlib.util
import multiprocessing
import random
import sqlite3
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

import psutil

from benchmarks.harness import stage, whole_game
from bot.cli.serve import warm_up
from bot.sessions.actions import lobby
from games.registry import GAMES
from tests.support import loopback

SIZES = (0, 100, 10_000, 100_000)
PLAYED = 200
PRESSES = 1000


async def fill(url: str, database: Path, size: int) -> None:
    """One real game of each kind, copied `size` times in all."""
    bot = await loopback.started_bot(url, database)
    originals = (
        [await loopback.open_game(bot.sessions, game, 1 + i, [1, 2, 3]) for i, game in enumerate(GAMES)]
        if size
        else []
    )
    await loopback.delivered(bot)
    await bot.close()
    with closing(sqlite3.connect(database)) as db, db:
        rows = list(zip(range(10**6, 10**6 + size - len(originals)), cycle(originals)))
        db.executemany(
            "INSERT INTO games (id, channel, open, created, due, session, snapshot, guild, status, active) "
            "SELECT ?1, ?1, open, created, due, json_set(session, '$.id', ?1, '$.place.channel', ?1), "
            "snapshot, guild, status, active "
            "FROM games WHERE id = ?2",
            rows,
        )
        db.executemany(
            "INSERT INTO members (user, game) VALUES (?1 + ?2, ?1)",
            [(game, seat) for game, _ in rows for seat in range(3)],
        )


async def start_and_tick(url: str, database: Path) -> tuple[float, float]:
    began = time.perf_counter()
    bot = await loopback.started_bot(url, database)
    started, ticks = time.perf_counter() - began, []
    for _ in range(20):
        began = time.perf_counter()
        await bot.tick()
        ticks.append(time.perf_counter() - began)
    await bot.close()
    return started, median(ticks)


class Crowd:
    def __init__(self, bot, scripts: dict[str, list[tuple[int, str]]]) -> None:
        self.bot, self.scripts, self.idle = bot, scripts, []

    async def sit_down(self) -> None:
        lobby.new_seed = lambda: 1
        for channel, game in zip(range(100, 100 + PLAYED), cycle(GAMES)):
            users = range(channel * 10, channel * 10 + GAMES[game].player_counts[-1])
            table = await loopback.open_game(self.bot.sessions, game, channel, users, users[::2])
            await loopback.delivered(self.bot)
            self.idle.append(table)

    async def press(self, arrival: float) -> float:
        table = self.idle.pop(0)
        loaded = await self.bot.sessions.read(table)
        seat, move = self.scripts[loaded.session.game][loaded.match.position.number]
        await loopback.press(self.bot, loaded.session.seats[seat].user, loopback.move_control(loaded, seat, move))
        self.idle.append(table)
        return time.perf_counter() - arrival

    async def unloaded(self, count: int) -> list[float]:
        times = []
        for _ in range(count):
            times.append(await self.press(time.perf_counter()))
            await loopback.delivered(self.bot)
        return times

    async def top_rate(self) -> float:
        """Presses a second, with all that they owe to channels and DMs sent as well."""

        async def one_after_another() -> None:
            for _ in range(PRESSES // 16):
                await self.press(0)

        began = time.perf_counter()
        await asyncio.gather(*(one_after_another() for _ in range(8)))
        await loopback.delivered(self.bot)
        return PRESSES // 16 * 8 / (time.perf_counter() - began)

    async def at_rate(self, rate: float) -> list[float]:
        """Random arrivals that do not wait for earlier answers."""
        chance, arrival, presses = random.Random(1), time.perf_counter(), []
        for _ in range(PRESSES):
            arrival += chance.expovariate(rate)
            await asyncio.sleep(arrival - time.perf_counter())
            presses.append(asyncio.create_task(self.press(arrival)))
        return await asyncio.gather(*presses)


def under_load(url: str, database: Path, scripts: dict[str, list[tuple[int, str]]]) -> str:
    async def measure(bot) -> str:
        warm_up()
        crowd = Crowd(bot, scripts)
        await crowd.sit_down()
        await crowd.unloaded(PRESSES // 2)
        await bot.sessions.workers.run(int)
        rate = await crowd.top_rate()
        loaded = quantiles(await crowd.at_rate(rate / 2), n=100)[98]
        await loopback.delivered(bot)
        quiet = quantiles(await crowd.unloaded(PRESSES // 2), n=100)[98]
        process = psutil.Process()
        resident = sum(each.memory_info().rss for each in (process, *process.children())) / 1e6
        return (
            f"{resident:.0f} MB resident with its worker (target 200); top rate {rate:.0f} a second; p99 at half of "
            f"that is {loaded / quiet:.1f} times unloaded (target 3): {loaded * 1e3:.0f} ms against {quiet * 1e3:.0f}"
        )

    async def run() -> str:
        bot = await loopback.started_bot(url, database, workers=1)
        try:
            return await measure(bot)
        finally:
            await bot.close()

    # A worker imports the main module, which in production is the command line and not this file.
    sys.modules["__main__"].__spec__ = importlib.util.find_spec("bot.cli.__init__")
    return asyncio.run(run())


async def main() -> None:
    scripts = {game: [(seat, move) for _, seat, move in whole_game(game)] for game in GAMES}
    async with stage() as (url, folder):
        samples = {size: [] for size in SIZES}
        for size in SIZES:
            await fill(url, folder / f"{size}.sqlite3", size)
        for size in SIZES * 9:
            samples[size].append(await start_and_tick(url, folder / f"{size}.sqlite3"))
        start, tick = (
            {size: median(sample[part] for sample in samples[size]) for size in SIZES} for part in (0, 1)
        )
        for size in SIZES[2:]:
            print(
                f"{size} stored: start-up is {start[size] / start[0]:.2f} times that with none (target 1), ", end=""
            )
            print(f"a tick {tick[size] / tick[100]:.2f} times that with 100 (target 1)")
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                print(f"{size} stored:", pool.submit(under_load, url, folder / f"{size}.sqlite3", scripts).result())


if __name__ == "__main__":
    asyncio.run(main())
