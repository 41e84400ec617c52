"""Lets computers play and hints be worked out while no answer and no timer waits for them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.runtime import faults
from bot.sessions import progress, reach
from bot.sessions.loaded import LoadedSession
from bot.sessions.service import Sessions, basis, has_quick_work
from bot.sessions.store import sessions as stored
from bot.storage.database import CannotWrite
from bot.wording import Refusal
from bot.workers.processes import TooSlow
from bot.workers.queue import Outdated, Terms
from games import Match
from games.core.foresight import Advice

LONGEST_WATCH = 60
"""Seconds for which a player's panel waits for the reply. After that they are fetched as usual."""
LONGEST_THOUGHT = 10
RETRY_AFTER_FAULT = 600


class Thinker:
    """One task for each session in which a computer is up. A job is one decision, so tables take turns."""

    def __init__(self, sessions: Sessions, deliver: Callable[[], None]) -> None:
        self._sessions = sessions
        self._deliver = deliver
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._present: dict[int, int] = {}
        self.closed = False

    def start(self, loaded: LoadedSession) -> None:
        """Let the session's computers and standing orders play, if one is up and they are not at it already."""
        session_id = loaded.session.id
        if (loaded.thinking or has_quick_work(loaded)) and session_id not in self._tasks and not self.closed:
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

    async def hint(self, loaded: LoadedSession, seat: int, user: int) -> Advice:
        """What `strong` would play. Raises `Outdated` if the seat has moved before the job's turn has come."""

        async def undecided() -> bool:
            now = await self._sessions.read(loaded.session.id)
            return now.match.position.tickets[seat] == loaded.match.position.tickets[seat]

        return await self._think(loaded, seat, Terms(owner=user, wanted=undecided))

    async def close(self) -> None:
        """Stop at once. Those sessions are due, so the next start takes them up."""
        self.closed = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _think(self, loaded: LoadedSession, seat: int, terms: Terms) -> Advice:
        """Neither a fault in looking ahead nor its time limit may stop the game: `normal` decides instead."""
        on_match, in_time = self._sessions.workers.on_match, terms.copy()
        in_time["limit"] = LONGEST_THOUGHT
        try:
            return await on_match(Match.advise, loaded.match, seat, "strong", **in_time)
        except TooSlow:
            faults.log.warning("Thinking in game %s ran out of time", loaded.session.id)
        except Refusal:
            raise
        except Exception as error:
            faults.report(error, f"thinking in game {loaded.session.id}")
        return await on_match(Match.advise, loaded.match, seat, "normal", **terms)

    async def _play(self, session_id: int) -> None:
        sessions = self._sessions
        try:
            loaded = await sessions.read(session_id)
            while (loaded := await sessions.advance(loaded, self._present.get(session_id))).thinking:
                loaded = await self._decide(loaded, loaded.thinking[0])
        except CannotWrite as error:
            faults.log.error("The database cannot be written: %s", error)
        except TooSlow:
            faults.log.error("The computer's move in game %s ran out of time twice", session_id)
        except Refusal:
            faults.log.info("game %s was deleted or set aside while the computer was thinking", session_id)
        except Exception as error:
            faults.report(error, f"playing on in game {session_id}")
            with suppress(CannotWrite):
                await sessions.db.write(stored.postponing(session_id, sessions.clock() + RETRY_AFTER_FAULT))
        finally:
            del self._tasks[session_id]
            self._deliver()

    async def _decide(self, loaded: LoadedSession, seat: int) -> LoadedSession:
        sessions, session_id = self._sessions, loaded.session.id
        try:
            advice = await self._think(loaded, seat, sessions.terms_of_a_move(loaded))
        except Outdated:
            return await sessions.read(session_id)
        async with sessions.edit(session_id, self._present.get(session_id)) as change:
            if basis(change) == basis(loaded):
                progress.record(change, change.match.play(seat, advice.move), seat, "computer")
        return change
