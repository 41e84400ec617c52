"""Whether loading, playing and storing a late move costs more than an early one."""

import asyncio
import time
from statistics import median

from benchmarks.harness import staged_bot, whole_game
from benchmarks.size import TIMED_GAMES, sized
from bot.sessions.actions import lobby, play
from bot.sessions.loaded import Caller
from bot.sessions.model.session import Preferences
from tests.support import loopback

SAMPLE = sized(40, 2)
COPIES = sized(5, 1)


async def _table(bot, game: str, channel: int, players: int):
    lobby.new_seed = lambda: 1
    return await loopback.open_game(bot.sessions, game, channel, range(channel * 10, channel * 10 + players))


async def growth(bot, game: str, channel: int) -> None:
    """Two copies of one game, one at its start and one near its end, are played in turn so that noise hits both alike."""
    steps = whole_game(game)
    times: tuple[list[float], list[float]] = [], []
    sample = min(SAMPLE, len(steps) // 10)

    async def timed_move(table: int, seat: int, move: str) -> float:
        user = (await bot.sessions.read(table)).session.seats[seat].user
        began = time.perf_counter()
        async with bot.sessions.edit(table) as change:
            play.play(change, Caller(user, "", "en", Preferences(), 0), move, None)
        took = time.perf_counter() - began
        await bot.sessions.advance(change)
        return took

    for copy in range(COPIES):
        early, late = [
            await _table(bot, game, channel + 2 * copy + side, steps[0][0].setup.players) for side in (0, 1)
        ]
        for _, seat, move in steps[:-sample]:
            await timed_move(late, seat, move)
        for first, last in zip(steps[:sample], steps[-sample:], strict=True):
            times[0].append(await timed_move(early, *first[1:]))
            times[1].append(await timed_move(late, *last[1:]))
    print(f"{game}: load, play and store at the end is {median(times[1]) / median(times[0]):.2f} times the start")


async def main() -> None:
    async with staged_bot() as bot:
        for index, game in enumerate(TIMED_GAMES):
            await growth(bot, game, 100 + 20 * index)


if __name__ == "__main__":
    asyncio.run(main())
