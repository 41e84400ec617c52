"""Runs one job at an interval, and at once when it is woken. Two runs never overlap."""

from collections.abc import Awaitable, Callable

from discord.ext import tasks

from bot.runtime.background import KeyedTasks


class Timer:
    def __init__(self, job: Callable[[], Awaitable[None]], seconds: float) -> None:
        self._runs = KeyedTasks(lambda _: job(), "running the timer")
        self._loop = tasks.loop(seconds=seconds)(self._on_time)

    def start(self) -> None:
        self._loop.start()

    def wake(self) -> None:
        self._runs.wake(0)

    async def close(self) -> None:
        self._loop.cancel()
        await self._runs.close()

    async def _on_time(self) -> None:
        # After the host has slept, every missed round comes at once; waking folds them into one or two.
        self.wake()
