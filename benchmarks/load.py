"""200 slow games being played by buttons: the top rate beside the baseline's, memory, and answers under load.

Both play the baseline's games, move for move. The mock and the players share the machine with the bot.
"""

import asyncio
import contextlib
import gc
import random
import time
from collections import Counter, deque
from itertools import cycle
from statistics import median, quantiles

from benchmarks.live.host import BASELINE, Host, baseline, hosted, scripts_of
from benchmarks.live.table import Table
from benchmarks.size import sized
from tests.support.loopback.people import Person
from tests.support.loopback.process import CHECKOUT

PLAYED = sized(200, 2)
PRESSES = sized(800, 2)
AT_ONCE = sized(8, 1)
ROUNDS = sized(3, 1)


class Crowd:
    """Tables take turns to press, so that every game is as cold as on a busy bot."""

    def __init__(self, host: Host) -> None:
        self.host, self.kinds = host, Counter[str]()
        self.tables: list[Table] = []
        self.idle: deque = deque()

    async def sit_down(self, scripts: dict[str, dict]) -> None:
        for channel, game in zip(range(100, 100 + PLAYED), cycle(scripts)):
            table = Table(self.host, channel, game, scripts[game]["moves"])
            await table.sit_down()
            self.tables.append(table)
            self.idle.append(table.presses())
        # One table in ten gets ahead, so that the middle of each game is in the mix.
        await asyncio.gather(*(self._get_ahead(self.idle[index], index) for index in range(0, PLAYED, 10)))

    @staticmethod
    async def _get_ahead(presses, count: int) -> None:
        for _ in range(count):
            await anext(presses, None)

    async def press(self, arrival: float = 0) -> float:
        presses = self.idle.popleft()
        if press := await anext(presses, None):
            self.kinds[press.kind] += 1
            self.idle.append(presses)
        return time.perf_counter() - arrival

    async def top_rate(self) -> tuple[float, float, float]:
        """Presses a second with all that they owe sent as well, the same by processor time, and requests a second."""

        async def one_after_another() -> None:
            for _ in range(PRESSES // AT_ONCE):
                await self.press()

        counts = self.host.mock.counts
        began, busy, requests = time.perf_counter(), self.host.processor_seconds(), counts["limited requests"]
        await asyncio.gather(*(one_after_another() for _ in range(AT_ONCE)))
        await self.host.delivered()
        took, busy = time.perf_counter() - began, self.host.processor_seconds() - busy
        return PRESSES / took, PRESSES / busy, (counts["limited requests"] - requests) / took

    async def unloaded(self) -> list[float]:
        times = []
        for _ in range(PRESSES):
            times.append(await self.press(time.perf_counter()))
            await self.host.delivered()
        return times

    async def at_rate(self, rate: float) -> list[float]:
        """Random arrivals that do not wait for earlier answers."""
        chance, arrival, presses = random.Random(1), time.perf_counter(), []
        for _ in range(2 * PRESSES):
            arrival += chance.expovariate(rate)
            await asyncio.sleep(arrival - time.perf_counter())
            presses.append(asyncio.create_task(self.press(arrival)))
        return await asyncio.gather(*presses)


async def main() -> None:
    async with contextlib.AsyncExitStack() as running:
        old = running.enter_context(baseline())
        scripts = scripts_of(old)
        crowds = [Crowd(await running.enter_async_context(hosted(each, scripts))) for each in (old, CHECKOUT)]
        for crowd in crowds:
            await crowd.sit_down(scripts)
        rounds = [[await crowd.top_rate() for crowd in crowds] for _ in range(ROUNDS)]
        then, now = ([median(figures) for figures in zip(*side, strict=True)] for side in zip(*rounds, strict=True))
        crowd = crowds[1]
        print(f"top rate: {now[0]:.0f} presses a second, {now[0] / then[0]:.2f} times that of {BASELINE}")
        print(f"by processor time: {now[1]:.0f} a second, {now[1] / then[1]:.2f} times")
        moves = now[0] * crowd.kinds["plays"] / crowd.kinds.total()
        print(f"that is {moves:.0f} moves and {now[2]:.0f} limited requests a second; presses: {dict(crowd.kinds)}")
        loaded = quantiles(await crowd.at_rate(now[0] / 2), n=100)[98]
        await crowd.host.delivered()
        quiet = quantiles(await crowd.unloaded(), n=100)[98]
        print(
            f"p99 at half of it is {loaded / quiet:.1f} times unloaded: {loaded * 1e3:.0f} ms against {quiet * 1e3:.0f}"
        )
        memory = crowd.host.megabytes()
        print(f"resident: {sum(memory):.0f} MB ({', '.join(f'{each:.0f}' for each in memory)})")
        print(f"  proportional: {crowd.host.proportional_megabytes():.0f} MB")
        print(f"  {BASELINE}, which has had fewer presses: {sum(crowds[0].host.megabytes()):.0f} MB")
        for channel, game in enumerate(scripts, 100 + PLAYED):
            person = Person(crowd.host.mock, channel * 10)
            await person.slash("game new", channel, game=game)
            for command in ("game computer", "game start", "hint"):
                await person.slash(command, channel)
        print(f"with the worker for hints: {sum(crowd.host.megabytes()):.0f} MB")


if __name__ == "__main__":
    # The mock keeps every message, and collecting them would be timed as the bot's delay.
    gc.disable()
    asyncio.run(main())
