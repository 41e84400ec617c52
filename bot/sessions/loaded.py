"""A session as it was read, with its match, and the person who is asking about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

import games
from bot.sessions import naming
from bot.sessions.calendars import Span
from bot.sessions.clocks import Clocks
from bot.sessions.model.guidance import Guidance
from bot.sessions.model.session import Preferences, Seat, Session, Status
from bot.sessions.outcome import Outcome
from bot.wording import Closed, Refusal
from games import Match
from games.core.contract import AnyGame
from games.core.packs import Pack
from games.engine.preview import Preview
from games.registry import find_game

SESSIONS_KEPT = 64
Guide: TypeAlias = Callable[["LoadedSession", int, str], Guidance | None]


@dataclass(frozen=True)
class Caller:
    user: int
    name: str
    language: str
    preferences: Preferences
    channel: int
    manages_channel: bool = False
    """Whether they are an organiser here: by Manage Channels, or by the server's organiser role."""
    username: str = ""
    guild: int | None = None

    @property
    def pack_owner(self) -> int:
        """Whose packs are at hand: the server's, or by DM their own, which are kept under their id's negative."""
        return self.guild or -self.user

    def name_at(self, session: Session) -> str:
        return naming.name_at(session, self.user, self.name, self.username)

    def new_seat(self, session: Session) -> Seat:
        chosen = self.preferences.model_dump(include={"dm", "refuses_dm", "text", "hours", "explained"})
        return Seat(user=self.user, name=self.name_at(session), language=self.language, **chosen)


@dataclass
class LoadedSession:
    session: Session
    pack: Pack
    dealt: Match | None
    now: float
    outages: Sequence[Span]
    guides: Sequence[Guide] = ()

    @property
    def clocks(self) -> Clocks:
        return Clocks(self.session, self.outages, self.now)

    @property
    def game(self) -> AnyGame:
        return find_game(self.session.game)

    @property
    def match(self) -> Match:
        if self.dealt is None:
            raise Refusal("not-started" if self.session.open else "game-cancelled")
        return self.dealt

    @property
    def computers_may_play(self) -> bool:
        """If the computer holds every seat, the game waits for someone to come back."""
        return self.session.status == "running" and self.session.attended and not self.session.halted

    @property
    def thinking(self) -> list[int]:
        """The `strong` seats that are up."""
        levels = self.session.levels if self.computers_may_play else {}
        return [seat for seat, level in levels.items() if level == "strong" and seat in self.match.waiting_for]

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.session, self.match)

    def guidance(self, seat: int | None, language: str) -> Guidance:
        given = (guide(self, seat, language) for guide in self.guides if seat is not None)
        return next(filter(None, given), Guidance())

    def offered_to(self, seat: int) -> Match:
        """The match with only those of the seat's moves that are on offer."""
        offered = self.guidance(seat, self.session.language).offered
        return self.match.offering(seat, offered) if offered else self.match

    def foresee(self, seat: int, move: str) -> Preview:
        """In a lesson or a puzzle no move is final, and a warning would give the answer away."""
        preview = self.match.foresee(seat, move, self.session.computers)
        return replace(preview, warnings=(), final=False) if self.session.lean else preview

    def require(self, *allowed: Status) -> None:
        if self.session.status not in allowed:
            yet_to_come = self.session.status in ("lobby", "archived") or "over" in allowed
            raise (Refusal if yet_to_come else Closed)(f"status-{self.session.status}")

    def seat_of(self, caller: Caller) -> int:
        seat = self.session.seat_of(caller.user)
        if seat is None:
            raise Refusal("not-seated")
        return seat

    def admit(self, caller: Caller) -> None:
        """Refuse anyone but its players and those in its channel. Once it has ended, former players count too."""
        session = self.session
        plays = session.has_played(caller.user) if session.finished else caller.user in session.people
        if caller.channel != session.place.channel and not plays:
            raise Refusal("no-such-game")

    def manages(self, caller: Caller) -> bool:
        return caller.manages_channel and caller.channel == self.session.place.channel


def require_dealt(session: Session) -> None:
    """Refuse what needs the history from the deal."""
    if session.exercise:
        raise Refusal("not-in-exercise")


class RecentMatches:
    """The matches of the sessions that were used last, so that a position is parsed and worked out once.

    A match is only ever found by the very text that the database holds, so it cannot be out of date.
    """

    def __init__(self) -> None:
        self._slot = lru_cache(SESSIONS_KEPT)(lambda _session_id: dict[str, games.Match]())

    def loaded(self, session_id: int, snapshot: str, pack: Pack) -> games.Match:
        match = self._slot(session_id).get(snapshot)
        if match is None or match.setup.pack is not pack:
            match = games.load(snapshot, pack)
            self._keep(session_id, snapshot, match)
        return match

    def dumped(self, session_id: int, match: games.Match) -> str:
        snapshot = match.dump(with_pack=False)
        self._keep(session_id, snapshot, match)
        return snapshot

    def _keep(self, session_id: int, snapshot: str, match: games.Match) -> None:
        slot = self._slot(session_id)
        slot.clear()
        slot[snapshot] = match
