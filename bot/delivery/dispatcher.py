"""Sends what each game owes, in a task of its own."""

import asyncio

import discord
from discord.ext import tasks

from bot.delivery.attempt import Attempt, attempt
from bot.delivery.notice import tell_of_damage
from bot.delivery.sender import Sender
from bot.runtime.background import KeyedTasks
from bot.runtime.open_requests import OpenRequests
from bot.sessions.change import TABLE, Change
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.outbox import OutboxRow
from bot.sessions.service import Sessions
from bot.sessions.store import outbox

RECOVERY_BATCH = 100
LONGEST_YIELD = 0.25
LONGEST_WATCH = 4


class Dispatcher:
    def __init__(self, client: discord.Client, sessions: Sessions, open_requests: OpenRequests) -> None:
        self._client = client
        self._sessions = sessions
        self._open_requests = open_requests
        self.tasks = KeyedTasks(self._work, "delivering for game {}")
        self._watchers: dict[int, asyncio.Future[Attempt]] = {}
        self._pulse = tasks.loop(seconds=1)(self._release_held_back)

    def flush(self) -> None:
        """Start on whatever has been committed since the last call."""
        if self._sessions.held_back and not (self.tasks.closed or self._pulse.is_running()):
            self._pulse.start()
        while self._sessions.undelivered:
            self.tasks.wake(self._sessions.undelivered.pop())

    async def post_table(self, session_id: int) -> Attempt:
        """Send the table that has just been owed, and wait a few seconds to see how that goes."""
        watcher = self._watchers.setdefault(session_id, asyncio.get_running_loop().create_future())
        self._sessions.undelivered.add(session_id)
        self.flush()
        try:
            await asyncio.wait([watcher], timeout=LONGEST_WATCH)
        finally:
            self._watchers.pop(session_id, None)
        return watcher.result() if watcher.done() else Attempt(arrived=False)

    async def recover(self) -> None:
        """Pick up retries, and what an earlier process left unsent."""
        sessions = self._sessions
        await sessions.edit_each(await sessions.outbox.sessions_with_lost_rows(), _make_up_for_lost_rows)
        sessions.undelivered |= await sessions.outbox.sessions_due(
            sessions.clock(), RECOVERY_BATCH + len(self.tasks.running)
        )
        self.flush()
        await tell_of_damage(self._client, sessions)

    async def close(self) -> None:
        self._pulse.cancel()
        await self.tasks.close(grace=2)

    async def _release_held_back(self) -> None:
        """Send the tables whose time has come. After a restart, `recover` finds them in the outbox."""
        sessions, now = self._sessions, self._sessions.clock()
        for session_id in [session_id for session_id, until in sessions.held_back.items() if until <= now]:
            del sessions.held_back[session_id]
            sessions.undelivered.add(session_id)
        self.flush()
        if not sessions.held_back:
            self._pulse.stop()

    async def _work(self, session_id: int) -> None:
        sessions = self._sessions
        while rows := await sessions.outbox.owed(session_id, sessions.clock()):
            if session_id not in self._watchers:
                await self._open_requests.wait_for_a_gap(LONGEST_YIELD)
            loaded = await sessions.read(session_id)
            await self._attempt(loaded, min(rows, key=lambda row: _urgency(loaded, row)))

    async def _attempt(self, loaded: LoadedSession, row: OutboxRow) -> None:
        session_id = loaded.session.id
        watcher = self._watchers.get(session_id) if row.target == TABLE else None
        sender = Sender(self._client, self._sessions, loaded, row)
        result = await attempt(sender, lambda: watcher is not None and watcher is self._watchers.get(session_id))
        if watcher and not watcher.done():
            watcher.set_result(result)


def _make_up_for_lost_rows(change: Change) -> None:
    """Owe the table and the panels again, since a row that was set aside may have been someone's ping."""
    change.statements.append(outbox.making_up(change.session.id))
    change.refresh_all()


def _urgency(loaded: LoadedSession, row: OutboxRow) -> int:
    """DM panels go first, so that one that bounces becomes a ping on the same table. What has buttons ends up lowest."""
    if row.target == TABLE:
        return 1
    if row.notice and row.seat is not None and not row.notice.buttons:
        return -1
    return 2 if row.notice or loaded.session.solo else 0
