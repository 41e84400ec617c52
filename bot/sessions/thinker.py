"""Lets computers play while no answer and no timer waits for them."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from bot.runtime import faults
from bot.runtime.background import KeyedTasks
from bot.runtime.faults import CannotWrite
from bot.sessions import progress, reach
from bot.sessions.loaded import LoadedSession
from bot.sessions.service import Sessions, basis, has_quick_work
from bot.wording import Gone, Refusal
from bot.workers.processes import TooSlow
from bot.workers.queue import Outdated, Terms
from games import Match
from games.core.foresight import Advice

LONGEST_WATCH = 60
"""Seconds for which a player's panel waits for the reply. After that they are fetched as usual."""
LONGEST_THOUGHT = 10
RETRY_AFTER_FAULT = 600

T = TypeVar("T")


class Thinker:
    """One task for each session in which a computer is up. A job is one decision, so tables take turns."""

    def __init__(self, sessions: Sessions, deliver: Callable[[], None]) -> None:
        self._sessions = sessions
        self._deliver = deliver
        self.tasks = KeyedTasks(self._play, "playing on in game {}")
        self._present: dict[int, int] = {}

    def start(self, loaded: LoadedSession) -> None:
        """Let the session's computers and standing orders play, if one is up and they are not at it already."""
        if loaded.thinking or has_quick_work(loaded):
            self.tasks.start(loaded.session.id)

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
        await self.tasks.wait(session_id, LONGEST_WATCH)

    async def look_ahead(
        self, work: Callable[..., T], loaded: LoadedSession, seat: int, *more: str, terms: Terms
    ) -> T | Advice:
        """Do the work for this seat. After a fault, or at its time limit, `normal` decides instead."""
        on_match, in_time = self._sessions.workers.on_match, terms.copy()
        in_time["limit"] = LONGEST_THOUGHT
        try:
            return await on_match(work, loaded.match, seat, *more, **in_time)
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
        except TooSlow:
            faults.log.error("The computer's move in game %s ran out of time twice", session_id)
        except (CannotWrite, Gone):
            raise
        except Exception:
            with suppress(CannotWrite):
                await sessions.store.postpone(session_id, sessions.clock() + RETRY_AFTER_FAULT)
            raise
        finally:
            self._deliver()

    async def _decide(self, loaded: LoadedSession, seat: int) -> LoadedSession:
        sessions, session_id = self._sessions, loaded.session.id
        try:
            advice = await self.look_ahead(
                Match.advise, loaded, seat, "strong", terms=sessions.terms_of_a_move(loaded)
            )
        except Outdated:
            return await sessions.read(session_id)
        async with sessions.edit(session_id, self._present.get(session_id)) as change:
            if basis(change) == basis(loaded):
                progress.record(change, change.match.play(seat, advice.move), seat, "computer")
        return change
