"""What `/stats` shows, kept up to date from new results in batches so small that nobody waits long behind one."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from math import ceil

from bot.features.ratings.model import ALL_GAMES, LeaderboardPage, Query, Record, Statistics, rate
from bot.features.ratings.store import RatingStore
from bot.runtime.background import KeyedTasks
from bot.sessions.listeners import Listener
from bot.sessions.service import Sessions
from bot.workers.queue import Urgency

BATCH = 200
BATCHES_AT_ONCE = 5
PAGE_SIZE = 10


class Ratings(Listener):
    def __init__(self, sessions: Sessions, store: RatingStore) -> None:
        self._workers = sessions.workers
        self._store = store
        self._tasks = KeyedTasks(self._catch_up_in_full, "working out statistics")

    async def tick(self) -> None:
        self._tasks.wake(0)

    async def close(self) -> None:
        await self._tasks.close()

    async def _catch_up_in_full(self, _: int) -> None:
        while await self.catch_up():
            pass

    async def catch_up(self, user: int | None = None, guild: int | None = None) -> bool:
        """Work off a few batches of this person's and server's results. None is anyone's, and server 0 is a DM.

        Returns whether more may be left.
        """
        for _ in range(BATCHES_AT_ONCE):
            if uncounted := await self._store.uncounted(user, BATCH):
                await self._store.count(uncounted)
            rated = await self._rate_batch(guild)
            if not uncounted and not rated:
                return False
        return True

    async def look_up(self, query: Query, reader: int, guild: int | None) -> Statistics:
        """Of someone else, the reader sees only what they have played on this server."""
        records: dict[str, Record] | None = {}
        if query.user == reader or guild:
            records = await self._records(query, None if query.user == reader else guild)
        if not guild:
            return Statistics(records, None, on_server=False)
        page = await self.leaderboard(guild, query.game_id, query.page, reader)
        return Statistics(records, None if await self._store.behind(guild) else page, on_server=True)

    async def leaderboard(self, guild: int, game_id: str, number: int, reader: int) -> LeaderboardPage:
        """The page of this number, counted from 1, or else the nearest."""
        pages = max(1, page_of(await self._store.size(guild, game_id)))
        number = min(max(number, 1), pages)
        skipped = (number - 1) * PAGE_SIZE
        places = dict(enumerate(await self._store.in_order(guild, game_id, skipped, PAGE_SIZE), skipped + 1))
        found = await self._store.of_users(guild, [game_id], [reader])
        own = (await self._store.place_of(guild, found[0]), found[0]) if found else None
        return LeaderboardPage(number, pages, places, own)

    async def _records(self, query: Query, guild: int | None) -> dict[str, Record] | None:
        if await self._store.has_uncounted(query.user):
            return None
        return {
            game_id: Record(games, wins, _median(await self._store.answer_times(query.user, guild, game_id)))
            for game_id, games, wins in await self._store.games_and_wins(query.user, guild)
            if query.game_id in (ALL_GAMES, game_id)
        }

    async def _rate_batch(self, guild: int | None) -> bool:
        """Take a batch of results into this server's ratings, or any server's. Returns whether there was work."""
        progress = await self._store.behind(guild)
        if progress is None:
            return False
        batch = await self._store.rated_after(progress.guild, progress.ended, progress.session_id, BATCH)
        more = len(batch) == BATCH
        if more:
            # The limit may have cut the last game short.
            batch = [result for result in batch if result.session_id != batch[-1].session_id]
        changed = []
        if batch:
            game_ids = {ALL_GAMES, *(result.game_id for result in batch)}
            before = await self._store.of_users(progress.guild, game_ids, {result.user for result in batch})
            urgency = Urgency.ASKED if guild else Urgency.BACKGROUND
            after = await self._workers.run(rate, before, batch, owner=progress.guild, urgency=urgency)
            changed = list(set(after) - set(before))
            progress = replace(progress, ended=batch[-1].ended, session_id=batch[-1].session_id)
        await self._store.advance(progress, changed, more)
        return True


def _median(counted: Sequence[tuple[int, int]]) -> float | None:
    """The median of rising values, each given with how often it occurs."""
    if not counted:
        return None
    reached = list(accumulate(count for _, count in counted))
    middle = ((reached[-1] - 1) // 2, reached[-1] // 2)
    return sum(counted[bisect_right(reached, index)][0] for index in middle) / 2


def page_of(place: int) -> int:
    return ceil(place / PAGE_SIZE)
