"""Each person's games, wins and times to answer, summed up from their results."""

import json
from collections.abc import Sequence

from bot.sessions.model.history import Result
from bot.storage.database import Database

# Joining `uncounted` in the transaction leaves out whatever was counted or deleted since it was read.
_BATCH = (
    "json_each(?) AS batch CROSS JOIN uncounted "
    "ON uncounted.user = json_extract(batch.value, '$[0]') AND uncounted.game = json_extract(batch.value, '$[1]') "
    "CROSS JOIN results USING (user, game)"
)
# Times are kept as finely as they are shown, so that a person's rows do not grow with their games.
_UNIT = "CASE WHEN time.value >= 7200 THEN 3600.0 WHEN time.value >= 120 THEN 60.0 ELSE 1.0 END"
_OF_USER = "user = ?1 AND (?2 IS NULL OR guild = ?2)"


async def behind(db: Database, user: int) -> bool:
    return bool(await db.read("SELECT 1 FROM uncounted WHERE user = ? LIMIT 1", user))


async def count(db: Database, results: Sequence[Result]) -> None:
    """Add these results to the totals, each at most once."""
    keys = (json.dumps([(result.user, result.session_id) for result in results]),)
    await db.write(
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


async def games_and_wins(db: Database, user: int, guild: int | None) -> list[tuple[str, int, int]]:
    """For each game: on this server, or with None everywhere."""
    return await db.read(
        f"SELECT kind, sum(games), sum(wins) FROM totals WHERE {_OF_USER} GROUP BY kind", user, guild
    )


async def answer_times(db: Database, user: int, guild: int | None, game_id: str) -> list[tuple[int, int]]:
    """Seconds, from the fewest up, each with how many answers took that long."""
    return await db.read(
        "SELECT CAST(seconds AS INTEGER), CAST(answers AS INTEGER) FROM answer_times WHERE user = ?1 AND kind = ?3 "
        f"AND guild IN (SELECT guild FROM totals WHERE {_OF_USER}) ORDER BY seconds",
        user,
        guild,
        game_id,
    )
