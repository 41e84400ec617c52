"""The interactions that are being answered. Posts give way to them, and stopping waits for them."""

import asyncio
import contextlib
from collections.abc import Iterator
from typing import Any


class InHand:
    def __init__(self) -> None:
        self.closing = False
        self._tasks: set[asyncio.Task[Any]] = set()
        self._lull = asyncio.Event()

    @contextlib.contextmanager
    def holding(self) -> Iterator[None]:
        task = asyncio.current_task()
        assert task is not None
        self._tasks.add(task)
        self._lull.clear()
        try:
            yield
        finally:
            self._tasks.discard(task)
            if not self._tasks:
                self._lull.set()

    async def lull(self, longest: float) -> None:
        """Wait until nobody is waiting for an answer, or for this many seconds."""
        if self._tasks:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(longest):
                    await self._lull.wait()

    async def close(self, grace: float) -> None:
        self.closing = True
        await self.lull(grace)
        late = list(self._tasks)
        for task in late:
            task.cancel()
        await asyncio.gather(*late, return_exceptions=True)
