"""Rows that cannot be read are set aside for the host, so that everything else goes on working."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.runtime import faults
from bot.storage.database import Database, Statement

T = TypeVar("T")
UNREADABLE = (ValueError, TypeError)
DAMAGED_GAMES = "(SELECT game FROM set_aside WHERE source = 'games')"
_INSERT = "INSERT INTO set_aside (source, game, user, content, reason, moment, told)"
_KEYS = {
    "history": ("game", "id"),
    "meta": ("key",),
    "outages": ("began",),
    "outbox": ("game", "target"),
    "positions": ("game", "turn"),
    "posts": ("game", "target"),
    "results": ("game", "user"),
    "seasons": ("id",),
    "servers": ("id",),
    "users": ("id",),
}


async def sound(db: Database, table: str, rows: Iterable[Sequence[Any]], parse: Callable[..., T]) -> list[T]:
    """Parse the rows, and move those that fail out of their table. Each must begin with the table's key."""
    parsed = []
    for row in rows:
        try:
            parsed.append(parse(*row))
        except UNREADABLE as error:
            await set_row_aside(db, table, row, error)
    return parsed


async def set_row_aside(db: Database, table: str, row: Sequence[Any], error: Exception) -> None:
    key = dict(zip(_KEYS[table], row, strict=False))
    user = key["id"] if table == "users" else key.get("user")
    where, values = " AND ".join(f"{column} = ?" for column in key), tuple(key.values())
    # Only the error's kind is kept and logged: its text could quote a secret.
    kept = (table, key.get("game"), user, "\n".join(map(str, row)), type(error).__name__)
    await db.write(
        (f"{_INSERT} SELECT ?, ?, ?, ?, ?, strftime('%s'), 0 FROM {table} WHERE {where}", (*kept, *values)),
        (f"DELETE FROM {table} WHERE {where}", values),
    )
    faults.log.error("A row of %s cannot be read and was set aside; see `spielleiter status`.", table)


async def set_game_aside(db: Database, session_id: int, error: Exception) -> None:
    """Close the game where it is, with its history, so that it comes back if the host can mend it."""
    if await db.read("SELECT 1 FROM set_aside WHERE game = ? AND source = 'games'", session_id):
        return
    await db.write(
        (
            f"{_INSERT} SELECT 'games', id, NULL, '', ?, strftime('%s'), NOT open FROM games "
            f"WHERE id = ? AND id NOT IN {DAMAGED_GAMES}",
            (type(error).__name__, session_id),
        ),
        ("UPDATE games SET open = 0, due = NULL WHERE id = ?", (session_id,)),
        ("DELETE FROM outbox WHERE game = ?", (session_id,)),
    )
    faults.log.error("Game %s cannot be read and was set aside; see `spielleiter status`.", session_id)


async def games_set_aside(db: Database) -> list[int]:
    return [session_id for (session_id,) in await db.read(DAMAGED_GAMES.strip("()"))]


def mending(session_id: int) -> Statement:
    return "DELETE FROM set_aside WHERE game = ? AND source = 'games'", (session_id,)


@dataclass(frozen=True)
class Audience:
    """Who must hear that a game was set aside, as far as that can still be read."""

    session_id: int
    language: str | None
    channels: list[int]


async def untold_games(db: Database) -> list[Audience]:
    rows = await db.read(
        "SELECT games.id, channel, iif(json_valid(session), json_extract(session, '$.language'), NULL) "
        "FROM set_aside JOIN games ON game = games.id WHERE source = 'games' AND told = 0"
    )
    audiences = []
    for session_id, channel, language in rows:
        posted = await db.read(
            "SELECT json_extract(post, '$.channel') FROM posts WHERE game = ? AND json_valid(post)", session_id
        )
        channels = dict.fromkeys([channel, *(each for (each,) in posted if isinstance(each, int))])
        audiences.append(Audience(session_id, language, list(channels)))
    return audiences


async def mark_game_told(db: Database, session_id: int) -> None:
    await db.write(("UPDATE set_aside SET told = 1 WHERE game = ?", (session_id,)))


async def take_lost_settings(db: Database, user: int) -> bool:
    """Whether this person's settings were set aside without their knowing. It is true only once."""
    untold = "source = 'users' AND told = 0 AND user = ?"
    if not await db.look_up(f"SELECT 1 FROM set_aside WHERE {untold}", user):
        return False
    await db.write((f"UPDATE set_aside SET told = 1 WHERE {untold}", (user,)))
    return True


def forgetting(user: int) -> list[Statement]:
    """What cannot be read cannot be made anonymous, so whatever holds this person's id goes whole."""
    return [
        ("DELETE FROM set_aside WHERE user = ? OR instr(content, ?)", (user, str(user))),
        (f"UPDATE games SET session = '' WHERE id IN {DAMAGED_GAMES} AND instr(session, ?)", (str(user),)),
        (f"DELETE FROM posts WHERE game IN {DAMAGED_GAMES} AND target = ?", (f"panel:{user}",)),
        ("DELETE FROM members WHERE user = ?", (user,)),
    ]
