"""Each server's leaderboards: over all games, and for each."""

from dataclasses import replace
from math import ceil

from bot.features.ratings import results
from bot.features.ratings import store as stored
from bot.features.ratings.model import ALL_GAMES, LeaderboardPage
from bot.features.ratings.rating_model import rate
from bot.sessions.service import Sessions
from bot.storage.database import Database
from bot.workers.queue import Urgency

PAGE_SIZE = 10


async def rate_batch(sessions: Sessions, guild: int | None, limit: int) -> bool:
    """Take up to `limit` results into this server's ratings, or any server's. Returns whether there was work."""
    db = sessions.db
    progress = await stored.behind(db, guild)
    if progress is None:
        return False
    batch = await results.rated_after(db, progress.guild, progress.ended, progress.session_id, limit)
    more = len(batch) == limit
    if more:
        # The limit may have cut the last game short.
        batch = [result for result in batch if result.session_id != batch[-1].session_id]
    changed = []
    if batch:
        game_ids = {ALL_GAMES, *(result.game_id for result in batch)}
        before = await stored.of_users(db, progress.guild, game_ids, {result.user for result in batch})
        urgency = Urgency.ASKED if guild else Urgency.BACKGROUND
        after = await sessions.workers.run(rate, before, batch, owner=progress.guild, urgency=urgency)
        changed = list(set(after) - set(before))
        progress = replace(progress, ended=batch[-1].ended, session_id=batch[-1].session_id)
    await stored.advance(db, progress, changed, more)
    return True


async def leaderboard(db: Database, guild: int, game_id: str, number: int, reader: int) -> LeaderboardPage:
    """The page of this number, counted from 1, or else the nearest."""
    pages = max(1, ceil(await stored.size(db, guild, game_id) / PAGE_SIZE))
    number = min(max(number, 1), pages)
    skipped = (number - 1) * PAGE_SIZE
    places = dict(enumerate(await stored.in_order(db, guild, game_id, skipped, PAGE_SIZE), skipped + 1))
    found = await stored.of_users(db, guild, [game_id], [reader])
    own = (await stored.place_of(db, guild, found[0]), found[0]) if found else None
    return LeaderboardPage(number, pages, places, own)


def page_of(place: int) -> int:
    return ceil(place / PAGE_SIZE)
