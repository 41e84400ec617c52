"""An earlier position of a session, and who may see what of it.

Positions are stored when someone first looks back, and caught up at later looks, so a move pays nothing for them.
"""

import asyncio
from dataclasses import dataclass
from weakref import WeakValueDictionary

import games
from bot.features.replay import past_turns
from bot.features.replay.model import Round
from bot.features.replay.store import PositionStore
from bot.runtime import faults
from bot.sessions.actions import exercises, lobby
from bot.sessions.listeners import Listener
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.history import Entry, moves_in_force
from bot.sessions.model.session import Exercise, Session
from bot.sessions.service import Sessions
from bot.storage import damage
from bot.wording import Refusal, speaker
from games import Match
from games.engine.levels import Level
from games.engine.replay import PlayedMove

FROM_HERE = "from-here"
MOST_ROUNDS = 25
ENTRIES_AT_ONCE = 100


@dataclass(frozen=True)
class Moment:
    """The position after one turn."""

    turn: int
    last_turn: int
    match: Match
    entries: list[Entry]
    """That turn's, without what was taken back."""
    rounds: list[Round]
    """The nearest ones."""
    cut_short: bool
    """Whether the game has later moves, which cannot be played again."""


def seat_shown(session: Session, user: int | None, wanted: int | None) -> int | None:
    """Whose view this person gets; None as the user is the public.

    While the game can go on, it is that of the seat that they hold now. As in the log, a seat's past goes with it.
    """
    if not session.finished:
        return None if user is None else session.seat_of(user)
    if wanted is not None and wanted >= len(session.seats):
        raise Refusal("unknown-control")
    return wanted


def may_play_from(loaded: LoadedSession, user: int | None) -> bool:
    session = loaded.session
    return bool(loaded.game.foresight) and (session.finished or (session.played_alone and user in session.people))


class Replays(Listener):
    def __init__(self, sessions: Sessions, store: PositionStore) -> None:
        self._sessions = sessions
        self._store = store
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def moment(self, loaded: LoadedSession, turn: int | None) -> Moment:
        """The position after this turn, or the latest for None or a turn beyond it. It may write."""
        async with self._locks.setdefault(loaded.session.id, asyncio.Lock()):
            try:
                return await self._moment(loaded, turn)
            except damage.UNREADABLE:
                faults.log.error("A position cannot be read, so its game's replay is built again.")
                await self._store.discard(loaded.session.id)
                return await self._moment(loaded, turn)

    async def turn_reached(self, loaded: LoadedSession, moves: int) -> int:
        """The last turn that was over after this many moves."""
        await self.moment(loaded, 0)
        return await self._store.turn_reached(loaded.session.id, min(moves, loaded.match.position.number))

    async def play_from(
        self, loaded: LoadedSession, caller: Caller, moves: int, seat: int, level: Level
    ) -> LoadedSession:
        """While the game can go on, another seat's secrets are made up too, or they would be given away."""
        session, sessions = loaded.session, self._sessions
        entries = moves_in_force(await sessions.unbroken_history(session))[:moves]
        played = [PlayedMove(entry.seat or 0, entry.move, entry.scores) for entry in entries]
        knowers = [seat] if session.finished else [loaded.seat_of(caller), seat]
        dump = await sessions.workers.on_match(
            past_turns.dealt_afresh, loaded.match, played, knowers, lobby.new_seed(), owner=caller.user
        )
        if dump is None or len(played) != moves:
            raise Refusal("play-from-gone")
        exercise, name = Exercise(kind=FROM_HERE, free=True), speaker(caller.language)("button-play-from")
        return await exercises.start(sessions, caller, exercise, games.load(dump, loaded.pack), seat, level, name)

    async def _moment(self, loaded: LoadedSession, wanted: int | None) -> Moment:
        session = loaded.session
        await self._catch_up(loaded)
        last_turn, moves = await self._store.latest(session.id)
        turn = last_turn if wanted is None else min(wanted, last_turn)
        found = await self._store.load(session.id, turn)
        entries = await self._entries(session, found.first_entry - 1, found.last_entry)
        return Moment(
            turn=turn,
            last_turn=last_turn,
            match=games.load(found.dump.decode(), loaded.pack),
            entries=past_turns.still_standing(entries) if turn else entries,
            rounds=await self._store.rounds_around(session.id, turn, MOST_ROUNDS),
            cut_short=moves < loaded.match.position.number,
        )

    async def _catch_up(self, loaded: LoadedSession) -> None:
        """Store the turns since the last look, in the place of those that have been taken back."""
        session, match = loaded.session, loaded.match
        covered = await self._store.entries_covered(session.id)
        if covered >= session.entries:
            return
        news = await self._entries(session, covered, session.entries)
        # Even a turn that still stands may have grown longer, if it was the last.
        first = await self._store.turn_reached(session.id, min(entry.number for entry in news))
        base = await self._store.load(session.id, first - 1) if first else None
        earlier = await self._entries(session, base.last_entry if base else 0, covered)
        turns = await self._sessions.workers.on_match(
            past_turns.turns_after, match, base, earlier + news, owner=session.host or session.id
        )
        await self._store.replace(session.id, first, turns, session.entries)

    async def _entries(self, session: Session, after: int, until: int) -> list[Entry]:
        """Read in pieces, so that other games get their turn. Refused if an entry has been set aside."""
        entries = []
        for start in range(after, until, ENTRIES_AT_ONCE):
            entries += await self._sessions.store.history(session.id, start, min(start + ENTRIES_AT_ONCE, until))
        if len(entries) != until - after:
            raise Refusal("history-damaged")
        return entries
