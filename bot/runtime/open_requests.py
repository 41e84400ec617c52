"""The interactions that are being answered. Posts give way to them, and stopping waits for them."""

import asyncio
import contextlib
from collections.abc import Iterator
from typing import Any


class OpenRequests:
    def __init__(self) -> None:
        self.closing = False
        self._tasks: set[asyncio.Task[Any]] = set()
        self._none_open = asyncio.Event()

    @contextlib.contextmanager
    def answering(self) -> Iterator[None]:
        task = asyncio.current_task()
        assert task is not None
        self._tasks.add(task)
        self._none_open.clear()
        try:
            yield
        finally:
            self._tasks.discard(task)
            if not self._tasks:
                self._none_open.set()

    async def wait_for_a_gap(self, longest: float) -> None:
        """Wait until nobody is waiting for an answer, or for this many seconds."""
        if self._tasks:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(longest):
                    await self._none_open.wait()

    async def close(self, grace: float) -> None:
        self.closing = True
        await self.wait_for_a_gap(grace)
        late = list(self._tasks)
        for task in late:
            task.cancel()
        await asyncio.gather(*late, return_exceptions=True)
