"""Keeps one person's flood of presses from slowing everybody."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

PRESSES_PER_SECOND = 20
HEAD_START = 0.25
"""Seconds for which a press keeps its person's next one waiting. One that takes longer is waiting for a worker."""


@dataclass
class _Burst:
    unanswered: int = 0
    times: list[float] = field(default_factory=list)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    latest: asyncio.Future[None] | None = None
    """Done once the press that began last has been answered."""


class Throttle:
    """Someone who waits for each answer can never crowd others out, so only presses that overlap are counted."""

    def __init__(self) -> None:
        self._bursts: dict[int, _Burst] = {}

    @asynccontextmanager
    async def press(self, user: int, now: float) -> AsyncIterator[bool]:
        """Count a press until it has been answered. Yields whether it may be worked on, once its turn has come."""
        burst = self._bursts.setdefault(user, _Burst())
        burst.times = [time for time in burst.times if time > now - 1]
        if allowed := len(burst.times) < PRESSES_PER_SECOND:
            burst.times.append(now)
        burst.unanswered += 1
        answered = asyncio.get_running_loop().create_future()
        try:
            if allowed:
                async with burst.turn:
                    if burst.latest and not burst.latest.done():
                        await asyncio.wait([burst.latest], timeout=HEAD_START)
                    burst.latest = answered
            yield allowed
        finally:
            answered.set_result(None)
            burst.unanswered -= 1
            if not burst.unanswered:
                del self._bursts[user]
