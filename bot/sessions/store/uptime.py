"""The bot is up only while it shows, by a heartbeat, that it could take a move. Clocks leave out all other time.

It makes no difference why the beats stopped: a dead process, a sleeping host, no gateway or a full disk.
"""

from pydantic import FiniteFloat, TypeAdapter

from bot.sessions.calendars import Span
from bot.storage import Statement
from bot.storage.database import Database
from bot.storage.store import Store

SHORTEST_OUTAGE = 90
REMEMBERED_SECONDS = 120 * 86400
"""Longer than any clock can run before its game is archived."""
ROOM_BYTES = 256 * 1024
_MOMENT = TypeAdapter(FiniteFloat).validate_python


class Uptime(Store):
    def __init__(self, db: Database) -> None:
        super().__init__(db)
        self.last_beat: float | None = None
        self._ended: list[Span] = []
        self._refusals_overcome = 0

    async def load(self, now: float) -> None:
        self.last_beat = await self._last_heartbeat()
        rows = await self._db.read(
            "SELECT began, ended FROM outages WHERE ended > ? ORDER BY began", now - REMEMBERED_SECONDS
        )
        self._ended = await self._readable(
            "outages", "began", rows, lambda began, ended: (_MOMENT(began), _MOMENT(ended))
        )

    @property
    def last_outage_end(self) -> float:
        return self._ended[-1][1] if self._ended else 0

    def outages(self, now: float) -> list[Span]:
        """Every outage, including one that has not been recorded because it still lasts."""
        gap = self._gap(now)
        return [*self._ended, gap] if gap else self._ended

    def _gap(self, now: float) -> Span | None:
        if self.last_beat is None or now - self.last_beat < SHORTEST_OUTAGE:
            return None
        return self.last_beat, now

    async def beat(self, now: float) -> None:
        """Show that the bot is up, which ends an outage. Raises `CannotWrite` while no move could be saved."""
        refusals = self._db.refused_writes
        statements: list[Statement] = [("INSERT OR REPLACE INTO meta VALUES ('heartbeat', ?)", (str(now),))]
        if refusals != self._refusals_overcome:
            # These fail unless a move would fit. A heartbeat alone can fit on a full disk.
            statements.append(("INSERT OR REPLACE INTO meta VALUES ('room', zeroblob(?))", (ROOM_BYTES,)))
            statements.append(("DELETE FROM meta WHERE key = 'room'", ()))
        if outage := self._gap(now):
            # Every open game's deadlines have moved, so the timer must look at it.
            statements.append(("INSERT OR REPLACE INTO outages VALUES (?, ?)", outage))
            statements.append(("UPDATE games SET due = ?1 WHERE due > ?1", (now,)))
        await self._db.write(*statements)
        self._refusals_overcome = refusals
        self._ended, self.last_beat = self.outages(now), now

    async def _last_heartbeat(self) -> float | None:
        """The last moment when the bot is known to have run. Without a heartbeat, the first timer that it missed."""
        if (beaten := await self._moment("heartbeat")) is not None:
            return beaten
        missed = await self._db.read("SELECT due FROM games WHERE due <= 1e308 ORDER BY due LIMIT 1")
        return float(missed[0][0]) if missed else None

    async def restored(self) -> float | None:
        """When this database came back from a backup, until `forget_restore`."""
        return await self._moment("restored")

    async def forget_restore(self) -> None:
        await self._db.write(("DELETE FROM meta WHERE key = 'restored'", ()))

    async def _moment(self, key: str) -> float | None:
        return next(iter(await self._read("meta", "key", "value", _MOMENT, "key = ?", key)), None)
