"""Each server's ratings, and how far into its results they reach. Triggers on `results` mark them as behind."""

import json
from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass, fields
from typing import Any

from pydantic import TypeAdapter

from bot.features.ratings.model import Rating
from bot.runtime import faults
from bot.storage import damage
from bot.storage.database import Database

_RATINGS = TypeAdapter(list[Rating])
_FIELDS = [field.name for field in fields(Rating)]
_UNCHANGED = "guild = ? AND stamp = ?"


@dataclass(frozen=True)
class Progress:
    guild: int
    stamp: int
    ended: float
    session_id: int


async def behind(db: Database, guild: int | None = None) -> Progress | None:
    """Where this server's ratings stop, if results are missing from them. With None, the servers take turns."""
    query = "SELECT guild, stamp, ended, game FROM leaderboards WHERE behind = 1"
    # A departed server's ratings would start over at each step of its purge.
    present = "guild NOT IN (SELECT guild FROM departures)"
    if guild:
        rows = await db.read(f"{query} AND guild = ?", guild)
    else:
        rows = await db.read(f"{query} AND {present} ORDER BY stamp LIMIT 1")
    return Progress(*rows[0]) if rows else None


async def advance(db: Database, reached: Progress, changed: Sequence[Rating], more: bool) -> None:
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
    await db.write(*([saving] if changed else []), moving_on)


async def of_users(db: Database, guild: int, game_ids: Collection[str], users: Collection[int]) -> list[Rating]:
    listed = "IN (SELECT value FROM json_each(?))"
    return await _read(db, guild, f"kind {listed} AND user {listed}", json.dumps([*game_ids]), json.dumps([*users]))


async def size(db: Database, guild: int, game_id: str) -> int:
    [(count,)] = await db.read("SELECT count(*) FROM ratings WHERE guild = ? AND kind = ?", guild, game_id)
    return int(count)


async def in_order(db: Database, guild: int, game_id: str, skipped: int, limit: int) -> list[Rating]:
    page = "SELECT user FROM ratings WHERE guild = ?1 AND kind = ?2 ORDER BY ordinal DESC, user LIMIT ?3 OFFSET ?4"
    found = await _read(db, guild, f"kind = ?2 AND user IN ({page})", game_id, limit, skipped)
    return sorted(found, key=lambda rating: (-rating.ordinal, rating.user))


async def place_of(db: Database, guild: int, rating: Rating) -> int:
    count = "SELECT count(*) FROM ratings WHERE guild = ?1 AND kind = ?2"
    [(ahead,)] = await db.read(
        f"SELECT ({count} AND ordinal > ?3) + ({count} AND ordinal = ?3 AND user < ?4)",
        guild,
        rating.game_id,
        rating.ordinal,
        rating.user,
    )
    return int(ahead) + 1


async def _read(db: Database, guild: int, condition: str, *values: Any) -> list[Rating]:
    rows = await db.read(
        f"SELECT kind, user, name, games, mu, sigma, ordinal FROM ratings WHERE guild = ? AND {condition}",
        guild,
        *values,
    )
    try:
        return _RATINGS.validate_python([dict(zip(_FIELDS, row, strict=True)) for row in rows])
    except damage.UNREADABLE:
        # Nothing is worth setting aside: the results give it all again.
        await db.write(
            ("DELETE FROM leaderboards WHERE guild = ?", (guild,)),
            ("INSERT INTO leaderboards (guild, stamp) VALUES (?, random())", (guild,)),
        )
        faults.log.error("A rating cannot be read, so its server's ratings are worked out again.")
        return []
