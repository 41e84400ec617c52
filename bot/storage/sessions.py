"""Sessions, their snapshots and their history."""

from collections.abc import Iterator, Sequence

from pydantic import TypeAdapter

from bot.models.history import Entry
from bot.models.session import Session
from bot.storage import damage, users
from bot.storage.damage import DAMAGED_GAMES
from bot.storage.database import Database, Statement

_ENTRY = TypeAdapter(Entry)


async def load(db: Database, session_id: int) -> tuple[Session, str | None] | None:
    rows = await db.read("SELECT session, snapshot FROM games WHERE id = ?", session_id)
    return (Session.model_validate_json(rows[0][0]), rows[0][1]) if rows else None


async def in_channel(db: Database, channel: int) -> int | None:
    """The channel's open game, or else its latest."""
    rows = await db.read(
        f"SELECT id FROM games WHERE channel = ? AND id NOT IN {DAMAGED_GAMES} "
        "ORDER BY open DESC, created DESC LIMIT 1",
        channel,
    )
    return int(rows[0][0]) if rows else None


async def of_user(db: Database, user: int, finished: bool | None = None, limit: int = -1) -> list[Session]:
    """A person's sessions, or only those that can or cannot go on: open ones first, then the newest."""
    rows = await db.read(
        f"SELECT id, session FROM members JOIN games ON game = id WHERE user = ?1 AND id NOT IN {DAMAGED_GAMES} "
        "AND (?2 IS NULL OR ?2 = iif(json_valid(session), json_extract(session, '$.status') IN ('over', 'cancelled') "
        "IS TRUE, 0)) ORDER BY open DESC, created DESC LIMIT ?3",
        user,
        finished,
        limit,
    )
    sessions = []
    for session_id, text in rows:
        try:
            sessions.append(Session.model_validate_json(text))
        except damage.UNREADABLE as error:
            await damage.set_game_aside(db, session_id, error)
    return sessions


async def all_open(db: Database) -> list[int]:
    return [session_id for (session_id,) in await db.read("SELECT id FROM games WHERE open")]


async def open_in_guild(db: Database, guild: int) -> list[int]:
    return [session_id for (session_id,) in await db.read("SELECT id FROM games WHERE guild = ? AND open", guild)]


async def due(db: Database, now: float, limit: int) -> list[int]:
    return [
        session_id
        for (session_id,) in await db.read("SELECT id FROM games WHERE due <= ? ORDER BY due LIMIT ?", now, limit)
    ]


async def history(db: Database, session_id: int, after: int, until: int) -> list[Entry]:
    rows = await db.read(
        "SELECT game, id, entry FROM history WHERE game = ? AND id > ? AND id <= ? ORDER BY id",
        session_id,
        after,
        until,
    )
    return await damage.sound(db, "history", rows, lambda _game, _id, entry: _ENTRY.validate_json(entry))


def creating(session: Session) -> Statement:
    return (
        "INSERT INTO games (id, channel, open, created, session) VALUES (?, ?, 1, ?, '')",
        (session.id, session.place.channel, session.created),
    )


def saving(session: Session, snapshot: str | None, due: float | None) -> Statement:
    return (
        "UPDATE games SET channel = ?, guild = ?, open = ?, due = ?, session = ?, snapshot = coalesce(?, snapshot) "
        "WHERE id = ?",
        (
            session.place.channel,
            session.place.guild,
            session.open,
            due,
            session.model_dump_json(exclude_defaults=True),
            snapshot,
            session.id,
        ),
    )


def postponing(session_id: int, due: float) -> Statement:
    return "UPDATE games SET due = ? WHERE id = ?", (due, session_id)


def seating(session_id: int, before: set[int], after: set[int]) -> Iterator[Statement]:
    for user in before - after:
        yield from users.forgetting_in(session_id, user)
        yield "DELETE FROM members WHERE user = ? AND game = ?", (user, session_id)
    for user in after - before:
        yield "INSERT INTO members VALUES (?, ?)", (user, session_id)


def logging(session_id: int, entries: Sequence[Entry]) -> Iterator[Statement]:
    if entries:
        values = [
            value
            for entry in entries
            for value in (session_id, entry.id, _ENTRY.dump_json(entry, exclude_defaults=True).decode())
        ]
        yield "INSERT INTO history VALUES " + ", ".join(["(?, ?, ?)"] * len(entries)), values


async def delete(db: Database, session_id: int) -> None:
    await db.write(
        ("DELETE FROM games WHERE id = ?", (session_id,)), ("DELETE FROM set_aside WHERE game = ?", (session_id,))
    )
