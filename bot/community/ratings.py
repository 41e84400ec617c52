"""Each server's leaderboards: over all games, and for each."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil

from bot.models.history import Result
from bot.models.statistics import ALL_GAMES, LeaderboardPage, Rating
from bot.sessions.service import Sessions
from bot.storage import ratings as stored
from bot.storage import results
from bot.storage.database import Database

PAGE_SIZE = 10


def rate(before: Sequence[Rating], batch: Sequence[Result]) -> list[Rating]:
    """The ratings after these whole games, which are in the order that they ended."""
    from openskill.models import PlackettLuce  # here, so that only the worker process loads it

    model, ratings = PlackettLuce(), {(rating.game_id, rating.user): rating for rating in before}
    for _, group in groupby(batch, lambda result: result.session_id):
        if len(table := list(group)) < 2:
            continue
        for game_id in (ALL_GAMES, table[0].game_id):
            newcomer = Rating(game_id, 0, "", 0, model.mu, model.sigma, 0)
            earlier = [ratings.get((game_id, result.user), newcomer) for result in table]
            teams = [[model.rating(rating.mu, rating.sigma)] for rating in earlier]
            rated = model.rate(teams, ranks=[float(result.place) for result in table])
            for result, old, [new] in zip(table, earlier, rated, strict=True):
                ratings[game_id, result.user] = Rating(
                    game_id, result.user, result.name, old.games + 1, new.mu, new.sigma, new.ordinal()
                )
    return list(ratings.values())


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
        changed = list(set(await sessions.workers.run(rate, before, batch)) - set(before))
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
