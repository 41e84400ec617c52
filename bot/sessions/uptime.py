"""The bot is up only while it shows, by a heartbeat, that it could take a move. Clocks leave out all other time.

It makes no difference why the beats stopped: a dead process, a sleeping host, no gateway or a full disk.
"""

from collections.abc import Callable

from bot.sessions.calendars import Span
from bot.sessions.store import uptime as stored
from bot.storage.database import Database

SHORTEST_OUTAGE = 90


class Uptime:
    def __init__(self, db: Database, clock: Callable[[], float]) -> None:
        self._db = db
        self._clock = clock
        self._ended: list[Span] = []
        self._refusals_overcome = 0
        self.last_beat: float | None = None

    async def load(self) -> None:
        self.last_beat = await stored.last_heartbeat(self._db)
        self._ended = await stored.outages(self._db, self._clock())

    @property
    def last_outage_end(self) -> float:
        return self._ended[-1][1] if self._ended else 0

    def outages(self, now: float) -> list[Span]:
        """Every outage, including one that has not been recorded because it still lasts."""
        gap = self._gap(now)
        return [*self._ended, gap] if gap else self._ended

    async def beat(self) -> None:
        """Show that the bot is up, which ends an outage. Raises `CannotWrite` while no move could be saved."""
        now, refusals = self._clock(), self._db.refused_writes
        statements, gap = [stored.beating(now)], self._gap(now)
        if refusals != self._refusals_overcome:
            statements += stored.proving_room()
        if gap:
            statements += stored.ending_outage(*gap)
        await self._db.write(*statements)
        self._ended, self.last_beat, self._refusals_overcome = self.outages(now), now, refusals

    def _gap(self, now: float) -> Span | None:
        if self.last_beat is None or now - self.last_beat < SHORTEST_OUTAGE:
            return None
        return self.last_beat, now
