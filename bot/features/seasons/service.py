"""Loads and commits seasons: one lock for each, one transaction for each change."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.features.seasons import store as stored
from bot.features.seasons.model import Season
from bot.sessions.service import Sessions
from bot.storage.database import Conflict
from bot.wording import Refusal

_LOCKS: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


class NoSeason(Refusal):
    def __init__(self) -> None:
        super().__init__("season-none")


async def read(sessions: Sessions, season_id: int) -> Season:
    if season := await stored.load(sessions.db, season_id):
        return season
    raise NoSeason


async def latest(sessions: Sessions, guild: int) -> Season:
    """The server's open season, or else its last."""
    if season := await stored.latest(sessions.db, guild):
        return season
    raise NoSeason


async def create(sessions: Sessions, season: Season) -> None:
    # Looking sets a damaged season aside, which makes room for this one.
    await stored.latest(sessions.db, season.guild)
    season.owe("sign-up")
    try:
        await sessions.db.write(stored.creating(season), *stored.saving(season, set()))
    except Conflict:
        raise Refusal("season-exists") from None


async def discard(sessions: Sessions, season_id: int) -> None:
    await stored.delete(sessions.db, season_id)


@asynccontextmanager
async def edit(sessions: Sessions, season_id: int) -> AsyncIterator[Season]:
    """Change a season. What the block does is committed at its end; an exception leaves no trace."""
    async with _LOCKS.setdefault(season_id, asyncio.Lock()):
        season = await read(sessions, season_id)
        before, users = season.model_dump_json(), season.known_users
        yield season
        if season.model_dump_json() != before:
            await sessions.db.write(*stored.saving(season, users))
