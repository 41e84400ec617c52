"""Works out reviews behind all play, one small job at a time, and one person's one after another."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.features.coaching.store import ReviewStore
from bot.runtime import faults
from bot.runtime.background import KeyedTasks
from bot.sessions.listeners import Listener
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.history import Entry, moves_in_force
from bot.sessions.model.session import Session
from bot.sessions.service import Sessions
from bot.wording import Gone, Refusal
from bot.workers.queue import Urgency
from games import Match
from games.engine.review.reviewer import Reviewer
from games.engine.review.telling import report_of

PERCENT_STEP = 20


@dataclass
class Progress:
    percent: int | None = 0
    """None once the work has ended, in whatever way."""
    fault: str = ""
    """The reference in the log."""
    _news: asyncio.Event = field(default_factory=asyncio.Event)

    def reach(self, percent: int | None) -> None:
        self.percent = percent
        self._news.set()
        self._news.clear()

    async def beyond(self, shown: int | None) -> int | None:
        while self.percent is not None and self.percent == shown:
            await self._news.wait()
        return self.percent


class Reviews(Listener):
    def __init__(self, sessions: Sessions, store: ReviewStore) -> None:
        self._sessions = sessions
        self._store = store
        self._under_way: dict[tuple[int, int], Progress] = {}
        self.tasks = KeyedTasks(self._work_for, "reviewing games")

    async def ask(self, loaded: LoadedSession, user: int) -> Progress:
        session = loaded.session
        if loaded.game.foresight is None:
            raise Refusal("review-no-foresight", game=loaded.game.title)
        if not session.finished:
            raise Refusal("review-unfinished")
        _seat_and_others(session, moves_in_force(await self._sessions.unbroken_history(session)), user)
        await self._store.ask(session.id, user)
        return self._take_up(session.id, user)

    async def tick(self) -> None:
        for session_id, user in await self._store.wanted():
            self._take_up(session_id, user)

    async def close(self) -> None:
        await self.tasks.close()
        for progress in self._under_way.values():
            progress.reach(None)

    def _take_up(self, session_id: int, user: int) -> Progress:
        self.tasks.wake(user)
        return self._under_way.setdefault((session_id, user), Progress())

    async def _work_for(self, user: int) -> None:
        for session_id in [game for game, owner in self._under_way if owner == user]:
            progress = self._under_way[session_id, user]
            try:
                await self._review(session_id, user, progress)
            except Exception as error:
                if not isinstance(error, Gone):
                    progress.fault = faults.report(error, f"reviewing game {session_id}")
                await self._store.give_up(session_id, user)
            finally:
                self._under_way.pop((session_id, user)).reach(None)

    async def _review(self, session_id: int, user: int, progress: Progress) -> None:
        async def run(work: Callable[..., Any], match: Match, *arguments: Any) -> Any:
            if (session_id, user) not in await self._store.wanted():
                raise Gone("no-such-game")
            progress.reach(int(100 * reviewer.progress) // PERCENT_STEP * PERCENT_STEP)
            return await on_match(work, match, *arguments, owner=user, urgency=Urgency.BACKGROUND)

        loaded, on_match = await self._sessions.read(session_id), self._sessions.workers.on_match
        entries = moves_in_force(await self._sessions.unbroken_history(loaded.session))
        moves, dealt = [(entry.seat or 0, entry.move) for entry in entries], Match.deal(loaded.match.setup)
        reviewer = Reviewer(dealt, moves, *_seat_and_others(loaded.session, entries, user), run)
        await self._store.save(session_id, user, await run(report_of, dealt, moves, await reviewer.review()))


def _seat_and_others(session: Session, moves: Sequence[Entry], user: int) -> tuple[int, set[int]]:
    """The seat in which this person has made the most moves, and the indexes of the moves that others made."""

    def maker(move: Entry) -> int | None:
        seat = session.seats[move.seat or 0]
        earlier = (each.user for each in session.former if each.seat == move.seat and move.id < each.until)
        return None if move.by == "computer" else next(earlier, seat.user or seat.resigned)

    seats = Counter(move.seat or 0 for move in moves if maker(move) == user)
    if not seats:
        raise Refusal("review-no-moves")
    return seats.most_common(1)[0][0], {index for index, move in enumerate(moves) if maker(move) != user}
