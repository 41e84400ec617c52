"""Start-up and the timer, with many stored games."""

import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import median

from benchmarks.harness import stage
from benchmarks.size import TIMED_GAMES, sized
from tests.support import loopback

SIZES = sized((0, 100, 10_000, 100_000), (0, 100, 200))
REPEATS = sized(9, 1)


async def fill(url: str, database: Path, size: int) -> None:
    """One real game of each kind, copied `size` times in all."""
    bot = await loopback.started_bot(url, database)
    originals = (
        [await loopback.open_game(bot.sessions, game, 1 + i, [1, 2, 3]) for i, game in enumerate(TIMED_GAMES)]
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


async def main() -> None:
    async with stage() as (url, folder):
        samples: dict[int, list] = {size: [] for size in SIZES}
        for size in SIZES:
            await fill(url, folder / f"{size}.sqlite3", size)
        for size in SIZES * REPEATS:
            samples[size].append(await start_and_tick(url, folder / f"{size}.sqlite3"))
        start, tick = (
            {size: median(sample[part] for sample in samples[size]) for size in SIZES} for part in (0, 1)
        )
        for size in SIZES[2:]:
            print(f"{size} stored: start-up is {start[size] / start[0]:.2f} times that with none, ", end="")
            print(f"a tick {tick[size] / tick[100]:.2f} times that with 100")


if __name__ == "__main__":
    asyncio.run(main())
