"""Loads and commits sessions: one lock per game, one transaction per change."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import games
from bot.records import Entry, Session
from bot.sessions.sitting import Change, Sitting
from bot.sessions.workers import Workers, parsed_pack
from bot.storage import games as stored
from bot.storage import outbox, packs
from bot.storage.database import Conflict, Database
from bot.wording import Refusal
from games.core import autopilot
from games.core.packs import Pack

CACHED_PACKS = 32
RECOVERY_DELAY = 5


class Sessions:
    def __init__(self, db: Database, workers: Workers, clock: Callable[[], float]) -> None:
        self.db = db
        self.workers = workers
        self.clock = clock
        self.undelivered: set[int] = set()
        """Games with new outbox rows that no delivery worker has been started for."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._packs: dict[str, Pack] = {}

    async def read(self, game: int) -> Sitting:
        found = await stored.load(self.db, game)
        if found is None:
            raise Refusal("no-such-game")
        session, snapshot = found
        pack = await self.pack(session.game, session.pack)
        return Sitting(session, pack, games.load(snapshot, pack) if snapshot else None, self.clock())

    async def pack(self, game: str, digest: str) -> Pack:
        pack = self._packs.pop(digest, None) or parsed_pack(game, await packs.content(self.db, digest))
        self._packs[digest] = pack
        if len(self._packs) > CACHED_PACKS:
            del self._packs[next(iter(self._packs))]
        return pack

    async def history(self, session: Session, after: int, most: int, until: int | None = None) -> list[Entry]:
        until = session.entries if until is None else until
        return await stored.history(self.db, session.id, max(after, until - most), until)

    @asynccontextmanager
    async def create(self, session: Session, pack: Pack) -> AsyncIterator[Change]:
        change = Change(session, pack, None, self.clock())
        change.statements += [stored.creating(session), packs.keeping(pack.digest, pack.json_text)]
        yield change
        await self._commit(change, set())

    @asynccontextmanager
    async def edit(self, game: int, present: int | None = None) -> AsyncIterator[Change]:
        """What the block does to the change is committed at its end; an exception leaves no trace."""
        async with self._locks.setdefault(game, asyncio.Lock()):
            sitting = await self.read(game)
            change = Change(sitting.session, sitting.pack, sitting.dealt, sitting.now, present)
            members = set(change.session.people)
            yield change
            await self._commit(change, members)

    async def advance(self, sitting: Sitting, present: int | None = None) -> Sitting:
        """Let the computer play, outside the lock, until a person has to decide."""
        while _has_work(sitting):
            before = sitting.session
            steps = await self.workers.on_match(autopilot.run, sitting.match, before.computers)
            async with self.edit(before.id, present) as change:
                unchanged = (change.session.entries, change.session.computers) == (before.entries, before.computers)
                for step in steps if unchanged and _has_work(change) else ():
                    change.dealt, change.moved = games.Match(change.match.setup, step.position), True
                    if step.by:
                        change.record(change.match, step.seat, step.by)
            sitting = change
        return sitting

    async def _commit(self, change: Change, members: set[int]) -> None:
        session = change.session
        due = change.now + RECOVERY_DELAY if _has_work(change) else None
        try:
            await self.db.write(
                *change.statements,
                stored.saving(session, change.match.dump(with_pack=False) if change.moved else None, due),
                *stored.seating(session.id, members, set(session.people)),
                *stored.logging(session.id, change.entries),
                *outbox.owing(session.id, list(change.owed.values()), change.now),
            )
        except Conflict:
            raise Refusal("channel-taken") from None
        if change.owed:
            self.undelivered.add(session.id)


def _has_work(sitting: Sitting) -> bool:
    return sitting.session.status == "running" and autopilot.has_work(sitting.match, sitting.session.computers)
