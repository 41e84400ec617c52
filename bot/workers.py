"""Slow work, in other processes: a busy Python thread would delay every answer."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Any, TypeVar

import games
from bot.jobs import with_match
from bot.processes import WorkerDied, WorkerProcess

T = TypeVar("T")


class Workers:
    """Runs jobs in this many processes, or with 0 in one thread. A job may run twice, so it must change nothing."""

    def __init__(self, processes: int, patient: bool = False) -> None:
        """`patient` processes let every other one have the processor first."""
        self._processes = processes
        self._patient = patient
        self._pool: _Pool | None = None

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        pool = self._pool = self._pool or _Pool(max(1, self._processes), self._patient)
        if self._processes:
            return await asyncio.wrap_future(pool.threads.submit(pool.in_process, work, arguments))
        return await asyncio.wrap_future(pool.threads.submit(work, *arguments))

    async def on_match(self, work: Callable[..., T], match: games.Match, *arguments: Any) -> T:
        snapshot = match.dump(with_pack=False)
        return await self.run(with_match, work, match.game.id, match.setup.pack.json_text, snapshot, arguments)

    def close(self) -> None:
        """Kill the processes and cancel their jobs, without waiting for any."""
        if self._pool:
            self._pool.close()
            self._pool = None


class _Pool:
    """Threads that each wait on a process of their own.

    `ProcessPoolExecutor` cannot stop a running job, and it hangs on workers that ignore SIGTERM once one has died.
    """

    def __init__(self, size: int, patient: bool) -> None:
        self._patient = patient
        self.threads = ThreadPoolExecutor(size)
        self._by_thread: dict[int, WorkerProcess] = {}
        self._lock = threading.Lock()
        self._closed = False

    def in_process(self, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        try:
            return self._attempt(work, arguments)
        except WorkerDied:
            return self._attempt(work, arguments)

    def close(self) -> None:
        self.threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._closed = True
            for process in self._by_thread.values():
                process.kill()

    def _attempt(self, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        thread = threading.get_ident()
        with self._lock:
            self._require_open()
            process = self._by_thread[thread] = self._by_thread.get(thread) or WorkerProcess(self._patient)
        try:
            result: T = process.call(work, arguments)
        except WorkerDied:
            with self._lock:
                self._require_open()
                self._by_thread.pop(thread).kill()
            raise
        return result

    def _require_open(self) -> None:
        if self._closed:
            raise CancelledError
