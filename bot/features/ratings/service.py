"""What `/stats` shows, kept up to date from new results in batches so small that nobody waits long behind one."""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate

from bot.features.ratings import leaderboards as ratings
from bot.features.ratings import results, totals
from bot.features.ratings import store as stored_ratings
from bot.features.ratings.model import ALL_GAMES, LeaderboardPage, Record
from bot.sessions.service import Sessions
from bot.storage.database import CannotWrite, Database

BATCH = 200
BATCHES_AT_ONCE = 5


@dataclass(frozen=True)
class Query:
    user: int
    """Whose records."""
    name: str
    game_id: str = ALL_GAMES
    page: int = 1


@dataclass(frozen=True)
class Statistics:
    records: dict[str, Record] | None
    """By game. None while they are being worked out."""
    leaderboard: LeaderboardPage | None
    """None outside a server, and while it is being worked out."""
    on_server: bool


async def catch_up(sessions: Sessions, user: int | None = None, guild: int | None = None) -> bool:
    """Work off a few batches of this person's and server's results, or anyone's. Returns whether more may be left."""
    for _ in range(BATCHES_AT_ONCE):
        if uncounted := await results.uncounted(sessions.db, user, BATCH):
            await totals.count(sessions.db, uncounted)
        rated = await ratings.rate_batch(sessions, guild, BATCH)
        if not uncounted and not rated:
            return False
    return True


async def behind(sessions: Sessions, user: int, guild: int | None) -> bool:
    return await totals.behind(sessions.db, user) or bool(guild and await stored_ratings.behind(sessions.db, guild))


async def try_catching_up(sessions: Sessions, user: int, guild: int | None) -> None:
    """With a full disk, what is up to date can still be shown."""
    with suppress(CannotWrite):
        await catch_up(sessions, user, guild)


async def look_up(sessions: Sessions, query: Query, reader: int, guild: int | None) -> Statistics:
    """Of someone else, the reader sees only what they have played on this server."""
    db = sessions.db
    records: dict[str, Record] | None = {}
    if query.user == reader or guild:
        records = await _records(db, query, None if query.user == reader else guild)
    if not guild:
        return Statistics(records, None, on_server=False)
    page = await ratings.leaderboard(db, guild, query.game_id, query.page, reader)
    return Statistics(records, None if await stored_ratings.behind(db, guild) else page, on_server=True)


async def _records(db: Database, query: Query, guild: int | None) -> dict[str, Record] | None:
    if await totals.behind(db, query.user):
        return None
    return {
        game_id: Record(games, wins, _median(await totals.answer_times(db, query.user, guild, game_id)))
        for game_id, games, wins in await totals.games_and_wins(db, query.user, guild)
        if query.game_id in (ALL_GAMES, game_id)
    }


def _median(counted: Sequence[tuple[int, int]]) -> float | None:
    """The median of rising values, each given with how often it occurs."""
    if not counted:
        return None
    reached = list(accumulate(count for _, count in counted))
    middle = ((reached[-1] - 1) // 2, reached[-1] // 2)
    return sum(counted[bisect_right(reached, index)][0] for index in middle) / 2
