"""When the bot last ran, and when it was down."""

from pydantic import FiniteFloat, TypeAdapter

from bot.storage import Statement, damage
from bot.storage.database import Store

REMEMBERED_SECONDS = 120 * 86400
"""Longer than any clock can run before its game is archived."""
ROOM_BYTES = 256 * 1024
_MOMENT = TypeAdapter(FiniteFloat).validate_python


class UptimeStore(Store):
    _refusals_overcome = 0

    async def beat(self, now: float, outage: tuple[float, float] | None) -> None:
        refusals = self._db.refused_writes
        statements: list[Statement] = [("INSERT OR REPLACE INTO meta VALUES ('heartbeat', ?)", (str(now),))]
        if refusals != self._refusals_overcome:
            # These fail unless a move would fit. A heartbeat alone can fit on a full disk.
            statements.append(("INSERT OR REPLACE INTO meta VALUES ('room', zeroblob(?))", (ROOM_BYTES,)))
            statements.append(("DELETE FROM meta WHERE key = 'room'", ()))
        if outage:
            # Every open game's deadlines have moved, so the timer must look at it.
            statements.append(("INSERT OR REPLACE INTO outages VALUES (?, ?)", outage))
            statements.append(("UPDATE games SET due = ?1 WHERE due > ?1", (now,)))
        await self._db.write(*statements)
        self._refusals_overcome = refusals

    async def last_heartbeat(self) -> float | None:
        """The last moment when the bot is known to have run. Without a heartbeat, the first timer that it missed."""
        if (beaten := await self._moment("heartbeat")) is not None:
            return beaten
        missed = await self._db.read("SELECT due FROM games WHERE due <= 1e308 ORDER BY due LIMIT 1")
        return float(missed[0][0]) if missed else None

    async def outages(self, now: float) -> list[tuple[float, float]]:
        rows = await self._db.read(
            "SELECT began, ended FROM outages WHERE ended > ? ORDER BY began", now - REMEMBERED_SECONDS
        )
        return await damage.readable(
            self._db, "outages", "began", rows, lambda began, ended: (_MOMENT(began), _MOMENT(ended))
        )

    async def restored(self) -> float | None:
        """When this database came back from a backup, until `forget_restore`."""
        return await self._moment("restored")

    async def forget_restore(self) -> None:
        await self._db.write(("DELETE FROM meta WHERE key = 'restored'", ()))

    async def _moment(self, key: str) -> float | None:
        rows = await self._db.read("SELECT key, value FROM meta WHERE key = ?", key)
        found: list[float] = await damage.readable(self._db, "meta", "key", rows, lambda _, value: _MOMENT(value))
        return found[0] if found else None
