"""`strong` seats and hints think in workers of their own, so that no answer, route or timer waits for them."""

import asyncio
from collections.abc import Callable

from bot import faults
from bot.sessions import progress, reach
from bot.sessions.loaded import LoadedSession
from bot.sessions.service import Sessions, basis
from bot.wording import Refusal
from bot.workers import Workers
from games import Match
from games.core.foresight import Advice

LONGEST_WATCH = 60
"""Seconds for which a player's panel waits for the reply. After that they are fetched as usual."""


class Thinker:
    """One task for each session in which a `strong` seat is up. A job is one decision, so tables take turns."""

    def __init__(self, sessions: Sessions, workers: Workers, deliver: Callable[[], None]) -> None:
        self._sessions = sessions
        self.workers = workers
        self._deliver = deliver
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._present: dict[int, int] = {}
        self._thoughts: dict[object, asyncio.Task[Advice]] = {}
        self.closed = False

    def start(self, loaded: LoadedSession) -> None:
        """Let the session's `strong` seats play, if one is up and they are not at it already."""
        session_id = loaded.session.id
        if loaded.thinking and session_id not in self._tasks and not self.closed:
            self._tasks[session_id] = asyncio.create_task(self._play(session_id))

    def attend(self, session_id: int, user: int) -> None:
        """Note that this person's panel will show the reply, so that they need no notice of their turn."""
        self._present[session_id] = user

    def leave(self, session_id: int, user: int) -> None:
        if self._present.get(session_id) == user:
            del self._present[session_id]

    async def fetch(self, session_id: int, user: int) -> None:
        """Give notice to someone whose panel could not show the reply after all."""
        self.leave(session_id, user)
        async with self._sessions.edit(session_id) as change:
            seat = change.session.seat_of(user)
            if seat is not None and (wait := change.session.seats[seat].wait) and not wait.notify:
                reach.tell_again(change, seat)
        self._deliver()

    async def finished(self, session_id: int) -> None:
        if task := self._tasks.get(session_id):
            await asyncio.wait([task], timeout=LONGEST_WATCH)

    async def advice(self, loaded: LoadedSession, seat: int) -> Advice:
        """What `strong` would play. Asking again meanwhile starts no second job."""
        key = (loaded.session.id, loaded.session.entries, seat)
        if key not in self._thoughts:
            self._thoughts[key] = asyncio.create_task(self._think(loaded, seat))
            self._thoughts[key].add_done_callback(lambda _: self._thoughts.pop(key))
        return await asyncio.shield(self._thoughts[key])

    async def close(self) -> None:
        """Stop at once. Those sessions are due, so the next start takes them up."""
        self.closed = True
        tasks = [*self._tasks.values(), *self._thoughts.values()]
        for task in tasks:
            task.cancel()
        self.workers.close()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _think(self, loaded: LoadedSession, seat: int) -> Advice:
        try:
            return await self.workers.on_match(Match.advise, loaded.match, seat, "strong")
        except Exception as error:
            # A fault in looking ahead must not stop the game.
            faults.report(error, f"thinking in game {loaded.session.id}")
            return await self.workers.on_match(Match.advise, loaded.match, seat, "normal")

    async def _play(self, session_id: int) -> None:
        sessions = self._sessions
        try:
            loaded = await sessions.read(session_id)
            while loaded.thinking:
                seat = loaded.thinking[0]
                advice = await self.advice(loaded, seat)
                async with sessions.edit(session_id, self._present.get(session_id)) as change:
                    if basis(change) == basis(loaded):
                        progress.record(change, change.match.play(seat, advice.move), seat, "computer")
                loaded = await sessions.advance(change, self._present.get(session_id))
        except Refusal:
            faults.log.info("game %s was deleted or set aside while the computer was thinking", session_id)
        except Exception as error:
            faults.report(error, f"playing on in game {session_id}")
        finally:
            del self._tasks[session_id]
            self._deliver()
