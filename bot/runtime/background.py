"""Work that goes on beside the answers: one task for each thing with something to do."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.runtime import faults
from bot.wording import Gone

FIRST_BACK_OFF = 15


def back_off(failures: int, longest: float) -> float:
    """Seconds until the next try, after this many failures before the present one."""
    return min(longest, FIRST_BACK_OFF * 2.0 ** min(failures, 10))


class KeyedTasks:
    """Runs `work(key)`, never twice at once for one key. A task ends when idle, so a stuck key delays no other."""

    def __init__(self, work: Callable[[int], Awaitable[None]], doing: str) -> None:
        """`doing` names the work in the log, with `{}` for the key."""
        self._work = work
        self._doing = doing
        self._woken: set[int] = set()
        self.running: dict[int, asyncio.Task[None]] = {}
        self.closed = False

    def start(self, key: int) -> None:
        """Do the work, unless it is under way."""
        if key not in self.running:
            self.wake(key)

    def wake(self, key: int) -> None:
        """Do the work. If it is under way, it is done once more afterwards."""
        self._woken.add(key)
        if key not in self.running and not self.closed:
            self.running[key] = asyncio.create_task(self._run(key))

    async def wait(self, key: int, longest: float) -> None:
        if task := self.running.get(key):
            await asyncio.wait([task], timeout=longest)

    async def close(self, grace: float = 0) -> None:
        self.closed = True
        if grace and self.running:
            await asyncio.wait(self.running.values(), timeout=grace)
        late = list(self.running.values())
        for task in late:
            task.cancel()
        await asyncio.gather(*late, return_exceptions=True)

    async def _run(self, key: int) -> None:
        with faults.logged(doing := self._doing.format(key)):
            try:
                while key in self._woken:
                    self._woken.discard(key)
                    await self._work(key)
            except Gone:
                faults.log.info("Stopped %s: it has been deleted or set aside", doing)
            finally:
                del self.running[key]
