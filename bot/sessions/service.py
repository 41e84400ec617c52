"""Loads and commits sessions: one lock per game, one transaction per change."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

import games
from bot.sessions import outcome, progress, voting
from bot.sessions.change import TABLE, Change
from bot.sessions.listeners import Listener
from bot.sessions.loaded import Guide, LoadedSession, RecentMatches, require_dealt
from bot.sessions.model.history import Entry
from bot.sessions.model.session import Session
from bot.sessions.store import outbox
from bot.sessions.store import sessions as stored
from bot.sessions.store.departures import DepartureStore
from bot.sessions.store.outbox import OutboxStore
from bot.sessions.store.people import PeopleStore
from bot.sessions.store.sessions import SessionStore
from bot.sessions.store.uptime import Uptime
from bot.storage import Conflict, damage
from bot.storage.database import Database
from bot.wording import Gone, Refusal
from bot.workers.jobs import parsed_pack
from bot.workers.processes import TooSlow
from bot.workers.queue import Outdated, Terms, Urgency, Workers
from games.core.packs import Pack
from games.engine.computer import autopilot
from games.registry import UnknownGame, find_game

RECOVERY_DELAY = 5
ENTRIES_AT_ONCE = 25


class SetAside(Gone):
    """The session cannot be read, or its game is not installed, and it has been set aside."""


class Sessions:
    def __init__(self, db: Database, workers: Workers, clock: Callable[[], float]) -> None:
        self.store = SessionStore(db)
        self.outbox = OutboxStore(db)
        self.people = PeopleStore(db)
        self.departures = DepartureStore(db)
        self.listeners: list[Listener] = []
        self.workers = workers
        self.clock = clock
        self.uptime = Uptime(db)
        self.undelivered: set[int] = set()
        """Games with new outbox rows that no delivery worker has been started for."""
        self.held_back: dict[int, float] = {}
        """Games whose table is being held back, and until when."""
        self._matches = RecentMatches()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._readings: dict[tuple[int, int], asyncio.Task[list[Entry]]] = {}
        self._reading_a_piece = asyncio.Lock()

    async def read(self, session_id: int) -> LoadedSession:
        try:
            return await self._load(session_id)
        except damage.UNREADABLE as error:
            await self.store.set_game_aside(session_id, error)
            raise SetAside("game-not-installed" if isinstance(error, UnknownGame) else "game-damaged") from None

    async def latest_in(self, channel: int) -> LoadedSession | None:
        """The channel's open game, or else its latest. Looking sets a damaged one aside, which frees the channel."""
        with suppress(SetAside):
            if session_id := await self.store.in_channel(channel):
                return await self.read(session_id)
        return None

    async def open_in(self, channel: int) -> LoadedSession | None:
        found = await self.latest_in(channel)
        return found if found and found.session.open else None

    async def _load(self, session_id: int) -> LoadedSession:
        found = await self.store.load(session_id)
        if found is None:
            raise Gone("no-such-game")
        session, snapshot = found
        pack = await self.pack(session.game, session.pack)
        match = self._matches.loaded(session_id, snapshot or "", pack) if session.entries else None
        now = self.clock()
        return LoadedSession(session, pack, match, now, self.uptime.outages(now), self._guides)

    @property
    def _guides(self) -> list[Guide]:
        return [listener.guidance for listener in self.listeners]

    async def pack(self, game_id: str, digest: str) -> Pack:
        house: Pack = find_game(game_id).house_pack
        return house if digest == house.digest else parsed_pack(game_id, await self.store.pack_content(digest))

    async def edit_each(self, session_ids: Iterable[int], do: Callable[[Change], None]) -> None:
        """Change each of these sessions that can still be read, in a transaction of its own."""
        for session_id in session_ids:
            with suppress(SetAside):
                async with self.edit(session_id) as change:
                    do(change)

    async def seated_in(self, user: int, exercises: bool = False) -> list[Session]:
        """The open and the archived sessions in which this person has a seat: open ones first, then the newest."""
        own = await self.store.of_user(user, finished=False)
        return [each for each in own if user in each.people and (not each.exercise or (exercises and each.open))]

    async def finished_by(self, user: int, limit: int) -> list[Session]:
        """The newest sessions that have ended, in which this person has had a seat."""
        return [session for session in await self.store.of_user(user, True, limit) if session.has_played(user)]

    async def history(self, session: Session, after: int, most: int, until: int | None = None) -> list[Entry]:
        until = session.entries if until is None else until
        return await self.store.history(session.id, max(after, until - most), until)

    async def whole_history(self, session: Session) -> list[Entry]:
        """Those who ask at the same time share one reading."""
        key = (session.id, session.entries)
        if key not in self._readings:
            self._readings[key] = asyncio.create_task(self._read_history(*key))
        return list(await asyncio.shield(self._readings[key]))

    async def _read_history(self, session_id: int, length: int) -> list[Entry]:
        """One small piece at a time in the whole bot, so that moves get their turn at the event loop."""
        entries = []
        try:
            for after in range(0, length, ENTRIES_AT_ONCE):
                async with self._reading_a_piece:
                    entries += await self.store.history(session_id, after, min(after + ENTRIES_AT_ONCE, length))
                    await asyncio.sleep(0)
        finally:
            del self._readings[session_id, length]
        return entries

    async def unbroken_history(self, session: Session) -> list[Entry]:
        """The whole history, for replaying it. Refused if an entry has been set aside."""
        require_dealt(session)
        entries = await self.whole_history(session)
        if len(entries) != session.entries:
            raise Refusal("history-damaged")
        return entries

    @asynccontextmanager
    async def create(self, session: Session, pack: Pack) -> AsyncIterator[Change]:
        await self.open_in(session.place.channel)
        now = self.clock()
        change = Change(session, pack, None, now, self.uptime.outages(now), self._guides)
        if session.exercise:
            change.statements += stored.clearing(session.place.channel)
        change.statements += [stored.creating(session), stored.keeping_pack(pack.digest, pack.json_text)]
        yield change
        await self._commit(change, set())

    @asynccontextmanager
    async def edit(self, session_id: int, present: int | None = None) -> AsyncIterator[Change]:
        """Change a session. What the block does is committed at its end; an exception leaves no trace."""
        async with self._locks.setdefault(session_id, asyncio.Lock()):
            loaded = await self.read(session_id)
            change = Change(**vars(loaded), present=present)
            members = change.session.known_users
            votes = voting.posted(change.session)
            yield change
            for seat in [entry.seat or 0 for entry in change.entries if entry.by == "hand"]:
                for listener in self.listeners:
                    await listener.moved(change, seat, loaded.match)
            voting.review(change, votes)
            await self._commit(change, members)

    async def advance(self, loaded: LoadedSession, present: int | None = None) -> LoadedSession:
        """Let computers and standing orders play, outside the lock, until a person or `strong` has to decide."""
        while has_quick_work(loaded):
            try:
                steps = await self._quick_steps(loaded)
            except Outdated:
                loaded = await self.read(loaded.session.id)
                continue
            async with self.edit(loaded.session.id, present) as change:
                if basis(change) == basis(loaded):
                    _take(change, steps)
            loaded = change
        return loaded

    def terms_of_a_move(self, loaded: LoadedSession) -> Terms:
        """All of one host's games share a turn, so that opening more of them gains nothing."""

        async def unchanged() -> bool:
            return basis(await self.read(loaded.session.id)) == basis(loaded)

        return Terms(owner=loaded.session.host or loaded.session.id, urgency=Urgency.MOVE, wanted=unchanged)

    async def _quick_steps(self, loaded: LoadedSession) -> list[autopilot.Step]:
        session, terms = loaded.session, self.terms_of_a_move(loaded)
        stand_ins = [index for index, seat in enumerate(session.seats) if seat.stand_in]
        job = partial(self.workers.on_match, autopilot.run, loaded.match, _quick_levels(loaded), stand_ins)
        try:
            return await job(**terms)
        except TooSlow:
            # There is no quicker way to move, but a new process may do what a stopped one did not.
            return await job(**terms)

    async def _commit(self, change: Change, members: set[int]) -> None:
        session = change.session
        if self.uptime.last_outage_end > max(session.outage_shown, session.created):
            session.outage_shown = self.uptime.last_outage_end
            for seat, _, _ in change.clocks.running():
                change.refresh_table()
                change.refresh_panel(seat)
        if change.by_person:
            change.statements.append(outbox.retrying(session.id, change.now))
        if session.private:
            change.owed.clear()
        if change.ends and not session.exercise:
            outcome.note_who_played(session, [*await self.whole_history(session), *change.entries])
            for listener in self.listeners:
                change.statements += listener.game_finished(change)
        unfinished = has_quick_work(change) or change.thinking
        due = change.now + RECOVERY_DELAY if unfinished else change.clocks.next_due()
        snapshot = self._matches.dumped(session.id, change.match) if change.moved else None
        try:
            await self.store.commit(
                *change.statements,
                stored.saving(session, snapshot, due),
                *stored.seating(session, members),
                *stored.logging(session.id, change.entries),
                *outbox.owing(session.id, list(change.owed.values()), change.now),
            )
        except Conflict:
            taken = "channel-taken-move" if members else "channel-taken"
            raise Refusal("solo-running" if session.solo else taken) from None
        if table := change.owed.get(TABLE):
            self.held_back.pop(session.id, None)
            if table.not_before:
                self.held_back[session.id] = table.not_before
        if change.owed or change.by_person:
            self.undelivered.add(session.id)


def _take(change: Change, steps: list[autopilot.Step]) -> None:
    for step in steps:
        change.amend(games.Match(change.match.setup, step.position))
        if step.by:
            progress.record(change, change.match, step.seat, step.by)


def _quick_levels(loaded: LoadedSession) -> dict[int, str]:
    """A task's position stands still for as long as its player is asked, even if others are asked too."""
    levels = loaded.session.levels
    if loaded.session.lean and any(seat not in levels for seat in loaded.match.waiting_for):
        return {}
    return {seat: level for seat, level in levels.items() if level != "strong"}


def has_quick_work(loaded: LoadedSession) -> bool:
    return loaded.computers_may_play and autopilot.has_work(loaded.match, _quick_levels(loaded))


def basis(loaded: LoadedSession) -> object:
    """What a worker's moves were worked out from. If it has changed meanwhile, they are thrown away."""
    session = loaded.session
    return session.status, session.entries, session.computers, loaded.match.position.orders
