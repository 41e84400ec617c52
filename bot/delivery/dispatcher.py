"""One worker for each game with something to send. It exits when idle, so a stuck channel delays no other."""

import asyncio

import discord

from bot import faults
from bot.delivery.attempt import Attempt, attempt
from bot.delivery.notice import tell_of_damage
from bot.delivery.sender import Sender
from bot.in_hand import InHand
from bot.models.outbox import Owed
from bot.sessions.change import TABLE
from bot.sessions.loaded import Sitting
from bot.sessions.service import Sessions
from bot.storage import outbox
from bot.storage.database import CannotWrite
from bot.wording import Refusal

RECOVERY_BATCH = 100
LONGEST_YIELD = 0.25
LONGEST_WATCH = 4


class Courier:
    def __init__(self, client: discord.Client, sessions: Sessions, in_hand: InHand) -> None:
        self._client = client
        self._sessions = sessions
        self._in_hand = in_hand
        self._workers: dict[int, asyncio.Task[None]] = {}
        self._watchers: dict[int, asyncio.Future[Attempt]] = {}
        self._woken: set[int] = set()
        self._closed = False

    def flush(self) -> None:
        """Start on whatever has been committed since the last call."""
        while self._sessions.undelivered and not self._closed:
            game = self._sessions.undelivered.pop()
            self._woken.add(game)
            if game not in self._workers:
                self._workers[game] = asyncio.create_task(self._work(game))

    async def post_table(self, game: int) -> Attempt:
        """Send the table that has just been owed, and wait a few seconds to see how that goes."""
        watcher = self._watchers.setdefault(game, asyncio.get_running_loop().create_future())
        self._sessions.undelivered.add(game)
        self.flush()
        try:
            await asyncio.wait([watcher], timeout=LONGEST_WATCH)
        finally:
            self._watchers.pop(game, None)
        return watcher.result() if watcher.done() else Attempt(arrived=False)

    async def recover(self) -> None:
        """Pick up retries, and what an earlier process left unsent."""
        sessions = self._sessions
        sessions.undelivered |= await outbox.games_due(
            sessions.db, sessions.clock(), RECOVERY_BATCH + len(self._workers)
        )
        self.flush()
        await tell_of_damage(self._client, sessions.db)

    async def close(self, grace: float = 2) -> None:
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
                    if game not in self._watchers:
                        await self._in_hand.lull(LONGEST_YIELD)
                    sitting = await sessions.read(game)
                    await self._attempt(sitting, min(rows, key=lambda row: _urgency(sitting, row)))
        except Refusal:
            faults.log.info("game %s was deleted or set aside while its messages were being sent", game)
        except CannotWrite as error:
            faults.log.error("The database cannot be written: %s", error)
        except Exception as error:
            faults.report(error, f"delivering for game {game}")
        finally:
            del self._workers[game]

    async def _attempt(self, sitting: Sitting, row: Owed) -> None:
        game = sitting.session.id
        watcher = self._watchers.get(game) if row.target == TABLE else None
        sender = Sender(self._client, self._sessions, sitting, row)
        result = await attempt(sender, lambda: watcher is not None and watcher is self._watchers.get(game))
        if watcher and not watcher.done():
            watcher.set_result(result)


def _urgency(sitting: Sitting, row: Owed) -> int:
    """DM panels go first, so that one that bounces becomes a ping on the same table. What has buttons ends up lowest."""
    if row.target == TABLE:
        return 1
    if row.note and row.seat is not None and not row.note.buttons:
        return -1
    return 2 if row.note or sitting.session.solo else 0
