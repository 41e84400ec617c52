"""What is owed to Discord, and what was last sent."""

from collections.abc import Iterator, Sequence

from bot.records import Note, Owed, Post
from bot.storage.database import Database, Statement


def owing(game: int, rows: Sequence[Owed], now: float) -> Iterator[Statement]:
    """Owing a target twice makes one row. A row that is backing off keeps its time."""
    if rows:
        yield (
            "INSERT INTO outbox (game, target, seat, note, due) VALUES "
            + ", ".join(["(?, ?, ?, ?, ?)"] * len(rows))
            + " ON CONFLICT DO UPDATE SET revision = revision + 1, due = iif(attempts, due, min(due, excluded.due))",
            [value for row in rows for value in (game, row.target, row.seat, _json(row.note), now)],
        )


def dropping_notes(game: int, seat: int) -> Statement:
    """What was meant for a seat's owner is not for whoever comes after them."""
    return "DELETE FROM outbox WHERE game = ? AND json_extract(note, '$.reader') = ?", (game, seat)


def _json(note: Note | None) -> str | None:
    return note.model_dump_json() if note else None


async def games_due(db: Database, now: float, limit: int) -> set[int]:
    return {
        game for (game,) in await db.read("SELECT game FROM outbox WHERE due <= ? ORDER BY due LIMIT ?", now, limit)
    }


async def owed(db: Database, game: int, now: float) -> list[Owed]:
    rows = await db.read(
        "SELECT target, seat, note, revision, attempts FROM outbox WHERE game = ? AND +due <= ? ORDER BY rowid",
        game,
        now,
    )
    return [
        Owed(target, seat, Note.model_validate_json(note) if note else None, revision, attempts)
        for target, seat, note, revision, attempts in rows
    ]


async def last_post(db: Database, game: int, target: str) -> Post | None:
    rows = await db.read("SELECT post FROM posts WHERE game = ? AND target = ?", game, target)
    return Post.model_validate_json(rows[0][0]) if rows else None


async def settle(db: Database, game: int, row: Owed, post: Post | None = None, again: float | None = None) -> None:
    """Strike the row off, or keep it until `again`, unless it was owed anew meanwhile."""
    key, where = (game, row.target, row.revision), "WHERE game = ? AND target = ? AND revision = ?"
    statements: list[Statement] = [
        (f"DELETE FROM outbox {where}", key)
        if again is None
        else (f"UPDATE outbox SET due = ?, attempts = 0 {where}", (again, *key))
    ]
    if post:
        statements.append(
            ("INSERT OR REPLACE INTO posts VALUES (?, ?, ?)", (game, row.target, post.model_dump_json()))
        )
    await db.write(*statements)


async def back_off(db: Database, game: int, row: Owed, until: float) -> None:
    await db.write(
        (
            "UPDATE outbox SET attempts = attempts + 1, due = ? WHERE game = ? AND target = ?",
            (until, game, row.target),
        )
    )
