"""Whether a step through a replay costs more late in a game than early, and what a replay takes to build and store.

A step is timed from loading the session until its message is ready, with the picture drawn. Three kinds are taken in
turn, so that noise hits all alike: the first turns of a game that has only those, and the first and the last turns of
the same game played out. "Finding" is the part of a step before anything is worded or drawn.
"""

import asyncio
import time
from statistics import median

from benchmarks.harness import staged_bot, whole_game
from benchmarks.size import TIMED_GAMES, sized
from bot.features.replay.messages import Replay
from bot.features.replay.service import Replays
from bot.sessions import progress
from bot.sessions.actions import lobby
from tests.support import loopback

TURNS = sized(12, 1)
REPEATS = sized(5, 1)


async def _played(bot, game: str, channel: int, steps) -> int:
    lobby.new_seed = lambda: 1
    users = range(channel * 10, channel * 10 + steps[0][0].setup.players)
    session_id = await loopback.open_game(bot.sessions, game, channel, users)
    async with bot.sessions.edit(session_id) as change:
        for _, seat, move in steps:
            progress.record(change, change.match.play(seat, move), seat, "hand")
    return session_id


async def _step(bot, session_id: int, turn: int) -> tuple[float, float]:
    began = time.perf_counter()
    loaded = await bot.sessions.read(session_id)
    moment = await bot.feature(Replays).moment(loaded, turn)
    found = time.perf_counter()
    await Replay(loaded, moment, 0, "", "en").private().payload("files")
    return found - began, time.perf_counter() - began


async def measure(bot, game: str, channel: int) -> None:
    steps = whole_game(game)
    whole = await _played(bot, game, channel, steps)
    loaded, began = await bot.sessions.read(whole), time.perf_counter()
    last = (await bot.feature(Replays).moment(loaded, None)).last_turn
    building = time.perf_counter() - began
    opening = (await bot.feature(Replays).moment(loaded, TURNS)).match.position.number
    young = await _played(bot, game, channel + 1, steps[:opening])
    await _step(bot, young, 0)
    times: dict[str, list] = {"young": [], "early": [], "late": []}
    for turn in list(range(1, TURNS + 1)) * REPEATS:
        times["young"].append(await _step(bot, young, turn))
        times["early"].append(await _step(bot, whole, turn))
        times["late"].append(await _step(bot, whole, last - TURNS + turn))
    finding, step = (
        {kind: median(each[part] for each in taken) for kind, taken in times.items()} for part in (0, 1)
    )
    [(stored,)] = await bot.db.read("SELECT sum(length(packed)) FROM positions WHERE game = ?", whole)
    [(history,)] = await bot.db.read("SELECT sum(length(entry)) FROM history WHERE game = ?", whole)
    print(
        f"{game}: a late step is {step['late'] / step['early']:.2f} times an early one "
        f"({step['late'] * 1e3:.1f} ms against {step['early'] * 1e3:.1f}), "
        f"and {step['late'] / step['young']:.2f} times one in a young game; "
        f"finding alone {finding['late'] / finding['early']:.2f} ({finding['late'] * 1e3:.1f} ms).\n"
        f"  {last} turns are built in {building:.2f} s and take {stored / 1e3:.0f} kB, "
        f"beside {history / 1e3:.0f} kB of history."
    )


async def main() -> None:
    async with staged_bot() as bot:
        await bot.sessions.workers.run(int, owner=0)
        for index, game in enumerate(TIMED_GAMES):
            await measure(bot, game, 10 + 2 * index)


if __name__ == "__main__":
    asyncio.run(main())
