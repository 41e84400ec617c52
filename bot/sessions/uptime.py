"""The bot is up only while it shows, by a heartbeat, that it could take a move. Clocks leave out all other time.

It makes no difference why the beats stopped: a dead process, a sleeping host, no gateway or a full disk.
"""

from collections.abc import Callable

from bot.sessions.calendars import Span
from bot.sessions.store.uptime import UptimeStore

SHORTEST_OUTAGE = 90


class Uptime:
    def __init__(self, store: UptimeStore, clock: Callable[[], float]) -> None:
        self.store = store
        self._clock = clock
        self._ended: list[Span] = []
        self.last_beat: float | None = None

    async def load(self) -> None:
        self.last_beat = await self.store.last_heartbeat()
        self._ended = await self.store.outages(self._clock())

    @property
    def last_outage_end(self) -> float:
        return self._ended[-1][1] if self._ended else 0

    def outages(self, now: float) -> list[Span]:
        """Every outage, including one that has not been recorded because it still lasts."""
        gap = self._gap(now)
        return [*self._ended, gap] if gap else self._ended

    async def beat(self) -> None:
        """Show that the bot is up, which ends an outage. Raises `CannotWrite` while no move could be saved."""
        now = self._clock()
        await self.store.beat(now, self._gap(now))
        self._ended, self.last_beat = self.outages(now), now

    def _gap(self, now: float) -> Span | None:
        if self.last_beat is None or now - self.last_beat < SHORTEST_OUTAGE:
            return None
        return self.last_beat, now
