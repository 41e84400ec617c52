"""What is owed to Discord, and what was last sent."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import TypeAdapter

from bot.sessions.model.outbox import Notice, OutboxRow, Post
from bot.storage import damage
from bot.storage.database import Database, Statement

_ROW = TypeAdapter(OutboxRow)
_SAME_REVISION = "WHERE game = ? AND target = ? AND revision = ?"


def owing(session_id: int, rows: Sequence[OutboxRow], now: float) -> Iterator[Statement]:
    """Owing a target twice makes one row. A row that is backing off, or is due already, keeps its time."""
    for row in rows:
        yield (
            "INSERT INTO outbox (game, target, seat, note, due) VALUES (?1, ?2, ?3, ?4, max(?5, ?6))"
            " ON CONFLICT (game, target) DO UPDATE SET seat = excluded.seat, note = excluded.note, revision = revision + 1,"
            " due = iif(attempts OR due <= ?5, due, excluded.due)",
            (session_id, row.target, row.seat, _json(row.notice), now, row.not_before),
        )


def retrying(session_id: int, now: float) -> Statement:
    """End the back-off of all the game's rows, and outdate a try that is in flight."""
    return (
        "UPDATE outbox SET attempts = 0, due = ?, revision = revision + (note IS NULL) WHERE game = ? AND attempts",
        (now, session_id),
    )


def dropping_notices(session_id: int, seat: int) -> Statement:
    """What was meant for a seat's owner is not for whoever comes after them."""
    return "DELETE FROM outbox WHERE game = ? AND json_valid(note) AND json_extract(note, '$.reader') = ?", (
        session_id,
        seat,
    )


def _json(notice: Notice | None) -> str | None:
    return notice.model_dump_json() if notice else None


async def sessions_due(db: Database, now: float, limit: int) -> set[int]:
    return {
        session_id
        for (session_id,) in await db.read(
            "SELECT game FROM outbox WHERE due <= ? ORDER BY due LIMIT ?", now, limit
        )
    }


async def owed(db: Database, session_id: int, now: float) -> list[OutboxRow]:
    rows = await db.look_up(
        "SELECT game, target, seat, note, revision, attempts FROM outbox WHERE game = ? AND +due <= ? ORDER BY rowid",
        session_id,
        now,
    )
    return await damage.sound(db, "outbox", rows, _owed)


def _owed(_session_id: int, target: Any, seat: Any, text: Any, revision: Any, attempts: Any) -> OutboxRow:
    notice = None if text is None else Notice.model_validate_json(text)
    return _ROW.validate_python(
        {"target": target, "seat": seat, "notice": notice, "revision": revision, "attempts": attempts}
    )


async def set_aside(db: Database, session_id: int, row: OutboxRow, error: Exception) -> None:
    await damage.set_row_aside(db, "outbox", (session_id, row.target, row.seat, _json(row.notice)), error)


async def sessions_with_lost_rows(db: Database) -> list[int]:
    """The games that have had a row set aside, until `making_up`."""
    rows = await db.read(
        "SELECT DISTINCT game FROM set_aside WHERE source = 'outbox' AND told = 0 "
        f"AND game IN (SELECT id FROM games) AND game NOT IN {damage.DAMAGED_GAMES}"
    )
    return [session_id for (session_id,) in rows]


def making_up(session_id: int) -> Statement:
    return "UPDATE set_aside SET told = 1 WHERE source = 'outbox' AND game = ?", (session_id,)


async def last_post(db: Database, session_id: int, target: str) -> Post | None:
    rows = await db.look_up(
        "SELECT game, target, post FROM posts WHERE game = ? AND target = ?", session_id, target
    )
    found = await damage.sound(db, "posts", rows, lambda _game, _target, post: Post.model_validate_json(post))
    return found[0] if found else None


async def posts_under(db: Database, session_id: int, prefix: str) -> list[Post]:
    rows = await db.read(
        "SELECT game, target, post FROM posts WHERE game = ? AND instr(target, ?) = 1", session_id, prefix
    )
    return await damage.sound(db, "posts", rows, lambda _game, _target, post: Post.model_validate_json(post))


def forgetting_posts(session_id: int, prefix: str) -> Statement:
    return "DELETE FROM posts WHERE game = ? AND instr(target, ?) = 1", (session_id, prefix)


def keeping_post(session_id: int, target: str, post: Post) -> Statement:
    return "INSERT OR REPLACE INTO posts VALUES (?, ?, ?)", (session_id, target, post.model_dump_json())


def settling(
    session_id: int, row: OutboxRow, post: Post | None = None, again: float | None = None
) -> Iterator[Statement]:
    """Strike the row off, or keep it until `again`, unless it was owed anew meanwhile."""
    key = (session_id, row.target, row.revision)
    if again is None:
        yield f"DELETE FROM outbox {_SAME_REVISION}", key
    else:
        yield f"UPDATE outbox SET due = ?, attempts = 0 {_SAME_REVISION}", (again, *key)
    if post:
        yield keeping_post(session_id, row.target, post)


async def back_off(db: Database, session_id: int, row: OutboxRow, until: float) -> None:
    """Put the next try off, unless the row was owed anew during this one."""
    await db.write(
        (
            f"UPDATE outbox SET attempts = attempts + 1, due = ? {_SAME_REVISION}",
            (until, session_id, row.target, row.revision),
        )
    )


async def move_post(db: Database, session_id: int, target: str, post: Post) -> None:
    """Let this message stand for the target from now on. What has been announced stays announced."""
    await db.write(
        (
            "INSERT INTO posts VALUES (?1, ?2, ?3) ON CONFLICT (game, target) DO UPDATE "
            "SET post = json_set(post, '$.message', ?4, '$.asks', json(?5))",
            (session_id, target, post.model_dump_json(), post.message, json.dumps(post.asks)),
        )
    )
