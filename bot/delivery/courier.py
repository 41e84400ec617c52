"""One worker for each game with something to send. It exits when idle, so a stuck channel delays no other."""

import asyncio
import contextlib
from collections.abc import Iterator

import discord

from bot import faults
from bot.delivery import errors
from bot.delivery.sending import Errand
from bot.records import Owed
from bot.sessions import playing
from bot.sessions.service import Sessions
from bot.sessions.sitting import TABLE, Sitting
from bot.storage import outbox

FIRST_BACK_OFF = 15
LONGEST_BACK_OFF = 3600
RECOVERY_BATCH = 100
LONGEST_YIELD = 0.25


class Courier:
    def __init__(self, client: discord.Client, sessions: Sessions) -> None:
        self._client = client
        self._sessions = sessions
        self._workers: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._closed = False
        self._unanswered = 0
        self._lull = asyncio.Event()
        self._lull.set()

    @contextlib.contextmanager
    def giving_way(self) -> Iterator[None]:
        """Someone is waiting for an answer, so posts wait a moment. What they committed is sent afterwards."""
        self._unanswered += 1
        self._lull.clear()
        try:
            yield
        finally:
            self._unanswered -= 1
            if not self._unanswered:
                self._lull.set()
            self.flush()

    async def _give_way(self) -> None:
        if self._unanswered:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_YIELD):
                    await self._lull.wait()

    def flush(self) -> None:
        """Start on whatever has been committed since the last call."""
        while self._sessions.undelivered and not self._closed:
            game = self._sessions.undelivered.pop()
            self._woken.add(game)
            if game not in self._workers:
                self._workers[game] = asyncio.create_task(self._work(game))

    async def recover(self) -> None:
        """Pick up retries, and what an earlier process left unsent."""
        sessions = self._sessions
        sessions.undelivered |= await outbox.games_due(
            sessions.db, sessions.clock(), RECOVERY_BATCH + len(self._workers)
        )
        self.flush()

    async def close(self, grace: float = 3) -> None:
        self._closed = True
        if workers := [worker for worker in self._workers.values() if not worker.done()]:
            _, late = await asyncio.wait(workers, timeout=grace)
            for worker in late:
                worker.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _work(self, game: int) -> None:
        sessions = self._sessions
        try:
            while game in self._woken:
                self._woken.discard(game)
                while rows := await outbox.owed(sessions.db, game, sessions.clock()):
                    await self._give_way()
                    sitting = await sessions.read(game)
                    await self._attempt(sitting, min(rows, key=lambda row: _urgency(sitting, row)))
        except Exception as error:
            faults.report(error, f"delivering for game {game}")
        finally:
            del self._workers[game]

    async def _attempt(self, sitting: Sitting, row: Owed) -> None:
        sessions, game = self._sessions, sitting.session.id
        try:
            await Errand(self._client, sessions, sitting, row).run()
        except Exception as error:
            if isinstance(error, discord.HTTPException) and not errors.is_passing(error):
                await self._give_up(sitting, row, error)
                return
            if errors.is_passing(error):
                faults.log.warning("game %s: %s will be tried again: %r", game, row.target, error)
            else:
                faults.report(error, f"sending {row.target} of game {game}")
            delay = min(LONGEST_BACK_OFF, FIRST_BACK_OFF * 2 ** min(row.attempts, 10))
            await outbox.back_off(sessions.db, game, row, sessions.clock() + delay)

    async def _give_up(self, sitting: Sitting, row: Owed, error: discord.HTTPException) -> None:
        session = sitting.session
        faults.log.warning("game %s: %s cannot be sent: %s", session.id, row.target, error)
        async with self._sessions.edit(session.id) as change:
            if row.seat is not None:
                playing.dm_bounced(change, row.seat)
                if row.note and row.note.buttons:
                    change.send(row.note.model_copy(update={"mention": [row.seat]}), None)
            elif error.code in errors.CHANNEL_LOST and change.session.place == session.place:
                change.session.place.fault = error.code
        await outbox.settle(self._sessions.db, session.id, row)


def _urgency(sitting: Sitting, row: Owed) -> tuple[int, ...]:
    """DM panels go first, so that one that bounces becomes a ping on the same table. What has buttons ends up lowest."""
    if row.target == TABLE:
        return (1,)
    return (2,) if row.note or sitting.session.solo else (0,)
