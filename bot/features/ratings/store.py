"""Results, and the totals and ratings that are worked out from them. Triggers on `results` mark those as behind."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import ArgsKwargs

from bot.features.ratings.model import Rating
from bot.runtime import faults
from bot.sessions.listeners import Listener
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.history import Result
from bot.storage import Statement, damage
from bot.storage.store import Store

_RESULT = TypeAdapter(Result)
_COLUMNS = ("game", "kind", "guild", "rated", "ended", "user", "name", "place", "won", "answer_times")
"""In the order of a result's fields."""
# Joining `uncounted` in the transaction leaves out whatever was counted or deleted since it was read.
_BATCH = (
    "json_each(?) AS batch CROSS JOIN uncounted "
    "ON uncounted.user = json_extract(batch.value, '$[0]') AND uncounted.game = json_extract(batch.value, '$[1]') "
    "CROSS JOIN results USING (user, game)"
)
# Times are kept as finely as they are shown, so that a person's rows do not grow with their games.
_UNIT = "CASE WHEN time.value >= 7200 THEN 3600.0 WHEN time.value >= 120 THEN 60.0 ELSE 1.0 END"
_OF_USER = "user = ?1 AND (?2 IS NULL OR guild = ?2)"
_UNCHANGED = "guild = ? AND stamp = ?"
PEOPLE_PURGED_AT_ONCE = 50


def keeping(results: Sequence[Result]) -> Iterator[Statement]:
    for result in results:
        *fields, times = astuple(result)
        yield "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*fields, json.dumps(times))


def _result(_game: int, _user: int, *row: Any) -> Result:
    *fields, times = row
    return _RESULT.validate_python(ArgsKwargs((*fields, json.loads(times))))


@dataclass(frozen=True)
class Progress:
    guild: int
    stamp: int
    ended: float
    session_id: int


class RatingStore(Store, Listener):
    async def _results(self, source: str, *values: float) -> list[Result]:
        rows = await self._db.read(f"SELECT game, user, {', '.join(_COLUMNS)} FROM {source}", *values)
        return await self._readable("results", "game, user", rows, _result)

    def game_finished(self, loaded: LoadedSession) -> Iterable[Statement]:
        return keeping(loaded.outcome.results(loaded.now))

    async def stored_about(self, user: int) -> dict[str, object]:
        results = await self._results("results WHERE user = ? ORDER BY ended, game", user)
        return {"results": [dict(zip(_COLUMNS, astuple(result), strict=True)) for result in results]}

    async def account_deleted(self, user: int) -> Iterable[Statement]:
        return [(f"DELETE FROM {table} WHERE user = ?", (user,)) for table in ("results", "totals")]

    async def uncounted(self, user: int | None, limit: int) -> list[Result]:
        """Results that are not in the totals yet: this person's, or anyone's."""
        source = "uncounted CROSS JOIN results USING (user, game)"
        if user is None:
            return await self._results(f"{source} WHERE user > 0 LIMIT ?", limit)
        return await self._results(f"{source} WHERE user = ? LIMIT ?", user, limit)

    async def rated_after(self, guild: int, ended: float, session_id: int, limit: int) -> list[Result]:
        """A server's rated results after this game's, in the order that their games ended."""
        source = "results WHERE guild = ? AND rated AND (ended, game) > (?, ?) ORDER BY ended, game, user LIMIT ?"
        return await self._results(source, guild, ended, session_id, limit)

    async def has_uncounted(self, user: int) -> bool:
        return bool(await self._db.read("SELECT 1 FROM uncounted WHERE user = ? LIMIT 1", user))

    async def count(self, results: Sequence[Result]) -> None:
        """Add these results to the totals, each at most once."""
        keys = (json.dumps([(result.user, result.session_id) for result in results]),)
        await self._db.write(
            (
                f"INSERT INTO totals SELECT user, coalesce(guild, 0), kind, 1, won FROM {_BATCH} WHERE true "
                "ON CONFLICT (user, guild, kind) DO UPDATE SET games = games + 1, wins = wins + excluded.wins",
                keys,
            ),
            (
                f"INSERT INTO answer_times SELECT user, coalesce(guild, 0), kind, round(time.value / {_UNIT}) * {_UNIT}, 1 "
                f"FROM {_BATCH} CROSS JOIN json_each(results.answer_times) AS time WHERE true "
                "ON CONFLICT (user, guild, kind, seconds) DO UPDATE SET answers = answers + 1",
                keys,
            ),
            (f"DELETE FROM uncounted WHERE (user, game) IN (SELECT user, game FROM {_BATCH})", keys),
        )

    async def games_and_wins(self, user: int, guild: int | None) -> list[tuple[str, int, int]]:
        """For each game: on this server, or with None everywhere."""
        return await self._db.read(
            f"SELECT kind, sum(games), sum(wins) FROM totals WHERE {_OF_USER} GROUP BY kind", user, guild
        )

    async def answer_times(self, user: int, guild: int | None, game_id: str) -> list[tuple[int, int]]:
        """Seconds, from the fewest up, each with how many answers took that long."""
        return await self._db.read(
            "SELECT CAST(seconds AS INTEGER), CAST(answers AS INTEGER) FROM answer_times WHERE user = ?1 AND kind = ?3 "
            f"AND guild IN (SELECT guild FROM totals WHERE {_OF_USER}) ORDER BY seconds",
            user,
            guild,
            game_id,
        )

    async def behind(self, guild: int | None = None) -> Progress | None:
        """Where this server's ratings stop, if results are missing from them. With None, the servers take turns."""
        query = "SELECT guild, stamp, ended, game FROM leaderboards WHERE behind = 1"
        # A departed server's ratings would start over at each step of its purge.
        present = "guild NOT IN (SELECT guild FROM departures)"
        if guild is not None:
            rows = await self._db.read(f"{query} AND guild = ?", guild)
        else:
            rows = await self._db.read(f"{query} AND {present} ORDER BY stamp LIMIT 1")
        return Progress(*rows[0]) if rows else None

    async def advance(self, reached: Progress, changed: Sequence[Rating], more: bool) -> None:
        """Store a batch, unless the server's results or ratings have changed since its stamp was read."""
        stamp = (reached.guild, reached.stamp)
        # Bound as values, since a number that went through JSON could lose its last digit.
        rows = ", ".join(["(?, ?, ?, ?, ?, ?, ?)"] * len(changed))
        saving = (
            f"INSERT OR REPLACE INTO ratings SELECT guild, batch.* FROM leaderboards, (VALUES {rows}) AS batch "
            f"WHERE {_UNCHANGED}",
            (*(value for rating in changed for value in astuple(rating)), *stamp),
        )
        moving_on = (
            f"UPDATE leaderboards SET ended = ?, game = ?, behind = ?, stamp = random() WHERE {_UNCHANGED}",
            (reached.ended, reached.session_id, more, *stamp),
        )
        await self._db.write(*([saving] if changed else []), moving_on)

    async def of_users(self, guild: int, game_ids: Collection[str], users: Collection[int]) -> list[Rating]:
        listed = "IN (SELECT value FROM json_each(?))"
        return await self._ratings(
            guild, f"kind {listed} AND user {listed}", json.dumps([*game_ids]), json.dumps([*users])
        )

    async def size(self, guild: int, game_id: str) -> int:
        [count] = await self._db.column("SELECT count(*) FROM ratings WHERE guild = ? AND kind = ?", guild, game_id)
        return int(count)

    async def in_order(self, guild: int, game_id: str, skipped: int, limit: int) -> list[Rating]:
        page = (
            "SELECT user FROM ratings WHERE guild = ?1 AND kind = ?2 ORDER BY ordinal DESC, user LIMIT ?3 OFFSET ?4"
        )
        found = await self._ratings(guild, f"kind = ?2 AND user IN ({page})", game_id, limit, skipped)
        return sorted(found, key=lambda rating: (-rating.ordinal, rating.user))

    async def place_of(self, guild: int, rating: Rating) -> int:
        better = "guild = ?1 AND kind = ?2 AND ordinal >= ?3 AND (ordinal > ?3 OR user < ?4)"
        [ahead] = await self._db.column(
            f"SELECT count(*) FROM ratings WHERE {better}", guild, rating.game_id, rating.ordinal, rating.user
        )
        return int(ahead) + 1

    async def _ratings(self, guild: int, condition: str, *values: Any) -> list[Rating]:
        rows = await self._db.read(
            f"SELECT kind, user, name, games, mu, sigma, ordinal FROM ratings WHERE guild = ? AND {condition}",
            guild,
            *values,
        )
        try:
            return [Rating(*row) for row in rows]
        except damage.UNREADABLE:
            # Nothing is worth setting aside: the results give it all again.
            await self._db.write(
                ("DELETE FROM leaderboards WHERE guild = ?", (guild,)),
                ("INSERT INTO leaderboards (guild, stamp) VALUES (?, random())", (guild,)),
            )
            faults.log.error("A rating cannot be read, so its server's ratings are worked out again.")
            return []

    async def servers_with_data(self) -> set[int]:
        return set(await self._db.column("SELECT DISTINCT guild FROM results WHERE guild > 0"))

    async def server_purged(self, guild: int) -> bool:
        """Delete some people's results on a server. Returns whether they were the last."""
        users = await self._db.read(
            "SELECT DISTINCT user FROM results WHERE guild = ? LIMIT ?", guild, PEOPLE_PURGED_AT_ONCE
        )
        for (user,) in users:
            # The plus makes SQLite go by the person, not through all of the server's rows.
            await self._db.write(
                *(
                    (f"DELETE FROM {table} WHERE user = ? AND +guild = ?", (user, guild))
                    for table in ("results", "totals")
                )
            )
        if len(users) == PEOPLE_PURGED_AT_ONCE:
            return False
        await self._db.write(
            *((f"DELETE FROM {table} WHERE guild = ?", (guild,)) for table in ("totals", "leaderboards"))
        )
        return True
