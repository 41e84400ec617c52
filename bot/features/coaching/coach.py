"""In a game against the computer alone: a word on a clear mistake, and the record against each level."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from bot.features.coaching.store import RecordStore, counting
from bot.sessions.change import Change
from bot.sessions.clocks import DAY
from bot.sessions.listeners import Listener
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.controls import Action, MenuPlace, Ticket
from bot.sessions.model.guidance import Guidance, GuideButton
from bot.sessions.model.session import Session
from bot.sessions.service import Sessions
from bot.storage import Statement
from bot.wording import Refusal, speaker
from games import Match
from games.engine.levels import SEAT_LEVELS
from games.engine.review.reviewer import clear_mistake
from games.engine.review.telling import line_in_words
from games.registry import GAMES

PATIENCE = 3
"""After so many further decisions of the player's, a remark would come too late to be worked out."""


class Coach(Listener):
    def __init__(self, sessions: Sessions, store: RecordStore) -> None:
        self._sessions = sessions
        self._store = store
        self._unjudged: dict[int, tuple[Session, int, Match, str]] = {}
        """By person, until their press has been answered: the session, the seat, the match before, and the move."""
        self._last_remark: dict[int, tuple[object, int, float]] = {}
        """By person: the turn, the move and the time. The steps of one turn are one mistake, unless it is taken back."""

    async def tick(self) -> None:
        yesterday = self._sessions.clock() - DAY
        self._last_remark = {user: last for user, last in self._last_remark.items() if last[-1] > yesterday}

    async def moved(self, change: Change, seat: int, before: Match) -> None:
        session, user = change.session, change.session.seats[seat].user
        if user and session.played_alone and not session.lean and change.game.foresight:
            self._unjudged[user] = session, seat, before, change.match.position.last_move

    async def afterword(self, caller: Caller) -> tuple[int, Guidance] | None:
        if (unjudged := self._unjudged.pop(caller.user, None)) and caller.preferences.coach is not False:
            with suppress(Refusal):
                return await self._remark(caller, *unjudged)
        return None

    async def _remark(
        self, caller: Caller, session: Session, seat: int, before: Match, move: str
    ) -> tuple[int, Guidance] | None:
        async def is_recent() -> bool:
            tickets = (await self._sessions.read(session.id)).match.position.tickets
            return tickets[seat] - before.position.tickets[seat] <= PATIENCE

        if not (caller.preferences.coach or session.practice or session.exercise):
            return None
        turn = session.id, [ticket for other, ticket in enumerate(before.position.tickets) if other != seat]
        remarked, number, _ = self._last_remark.get(caller.user, (None, 0, 0))
        if remarked == turn and number < before.position.number:
            return None
        on_match = self._sessions.workers.on_match
        found = await on_match(clear_mistake, before, seat, move, owner=caller.user, wanted=is_recent)
        if found is None:
            return None
        now = await self._sessions.read(session.id)
        say, tell = speaker(caller.language), before.speaker(caller.language, session.names)
        self._last_remark[caller.user] = turn, before.position.number, self._sessions.clock()
        played, better = (line_in_words(before, seat, line, tell) for line in ((move,), found[0][:1]))
        why = " ".join(map(tell, islice(found[1].texts(), 1)))
        line, position = say("coach-remark", played=played, better=better, why=why).strip(), now.match.position
        if (
            position.number != before.position.number + 1
            or position.last_move != move
            or now.match.undo_obstacle(seat)
        ):
            return session.id, Guidance(lines=[line])
        undo = GuideButton(say("button-take-back"), Action.UNDO, MenuPlace(Ticket(seat, position.tickets[seat])))
        return session.id, Guidance(lines=[line], buttons=[undo])

    def game_finished(self, loaded: LoadedSession) -> Iterable[Statement]:
        """A game against several levels counts for the strongest."""
        session = loaded.session
        if session.status == "over" and session.played_alone and session.people:
            level, [user] = max(session.opponents.values(), key=SEAT_LEVELS.index), session.people
            yield counting(user, session.game, level, session.seat_of(user) in loaded.outcome.winners)

    async def stats_lines(self, user: int, language: str) -> list[str]:
        say, record = speaker(language), await self._store.of(user)
        return [
            say("stats-against", game=game.title, level=say(f"level-{level}"), games=games, wins=wins)
            for game in GAMES.values()
            for level in SEAT_LEVELS
            for game_id, against, games, wins in record
            if (game_id, against) == (game.id, level)
        ]
