"""What is owed to Discord, and what was last sent."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import TypeAdapter

from bot.sessions.model.outbox import Notice, OutboxRow, Post
from bot.storage import Statement, damage
from bot.storage.store import Store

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


def _owed(_session_id: int, target: Any, seat: Any, text: Any, revision: Any, attempts: Any) -> OutboxRow:
    notice = None if text is None else Notice.model_validate_json(text)
    return _ROW.validate_python(
        {"target": target, "seat": seat, "notice": notice, "revision": revision, "attempts": attempts}
    )


def making_up(session_id: int) -> Statement:
    return "UPDATE set_aside SET told = 1 WHERE source = 'outbox' AND game = ?", (session_id,)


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


class OutboxStore(Store):
    async def sessions_due(self, now: float, limit: int) -> set[int]:
        return set(await self._db.column("SELECT game FROM outbox WHERE due <= ? ORDER BY due LIMIT ?", now, limit))

    async def owed(self, session_id: int, now: float) -> list[OutboxRow]:
        rows = await self._db.read(
            "SELECT game, target, seat, note, revision, attempts FROM outbox WHERE game = ? AND +due <= ? ORDER BY rowid",
            session_id,
            now,
        )
        return await self._readable("outbox", "game, target", rows, _owed)

    async def set_aside(self, session_id: int, row: OutboxRow, error: Exception) -> None:
        await self._set_row_aside(
            "outbox", "game, target", (session_id, row.target, row.seat, _json(row.notice)), error
        )

    async def sessions_with_lost_rows(self) -> list[int]:
        """The games that have had a row set aside, until `making_up`."""
        return await self._db.column(
            "SELECT DISTINCT game FROM set_aside WHERE source = 'outbox' AND told = 0 "
            f"AND game IN (SELECT id FROM games) AND game NOT IN {damage.DAMAGED_GAMES}"
        )

    async def last_post(self, session_id: int, target: str) -> Post | None:
        return next(iter(await self._posts("game = ? AND target = ?", session_id, target)), None)

    async def posts_under(self, session_id: int, prefix: str) -> list[Post]:
        return await self._posts("game = ? AND instr(target, ?) = 1", session_id, prefix)

    async def _posts(self, where: str, *values: object) -> list[Post]:
        return await self._read("posts", "game, target", "post", Post.model_validate_json, where, *values)

    async def back_off(self, session_id: int, row: OutboxRow, until: float) -> None:
        """Put the next try off, unless the row was owed anew during this one."""
        await self._db.write(
            (
                f"UPDATE outbox SET attempts = attempts + 1, due = ? {_SAME_REVISION}",
                (until, session_id, row.target, row.revision),
            )
        )

    async def move_post(self, session_id: int, target: str, post: Post) -> None:
        """Let this message stand for the target from now on. What has been announced stays announced."""
        await self._db.write(
            (
                "INSERT INTO posts VALUES (?1, ?2, ?3) ON CONFLICT (game, target) DO UPDATE "
                "SET post = json_set(post, '$.message', ?4, '$.asks', json(?5))",
                (session_id, target, post.model_dump_json(), post.message, json.dumps(post.asks)),
            )
        )
