"""Runs one job at an interval, and at once when it is woken. Two runs never overlap."""

import asyncio
from collections.abc import Awaitable, Callable

from discord.ext import tasks


class Timer:
    def __init__(self, job: Callable[[], Awaitable[None]], seconds: float) -> None:
        self._job = job
        self._loop = tasks.loop(seconds=seconds)(self._on_time)
        self._running: asyncio.Task[None] | None = None
        self._wanted = False
        self._stopped = False

    def start(self) -> None:
        self._loop.start()

    def wake(self) -> None:
        self._wanted = True
        if not self._stopped and (self._running is None or self._running.done()):
            self._running = asyncio.create_task(self._run())

    def cancel(self) -> None:
        self._stopped = True
        self._loop.cancel()
        if self._running:
            self._running.cancel()

    async def _on_time(self) -> None:
        # After the host has slept, every missed round comes at once; waking folds them into one or two.
        self.wake()

    async def _run(self) -> None:
        while self._wanted:
            self._wanted = False
            await self._job()
