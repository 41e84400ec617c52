"""Sessions, their snapshots and their history."""

from collections.abc import Iterator, Sequence
from math import inf

from pydantic import TypeAdapter

from bot.sessions.model.history import Entry
from bot.sessions.model.session import Session, Status
from bot.sessions.store import people as users
from bot.storage import damage
from bot.storage.damage import DAMAGED_GAMES
from bot.storage.database import Database, Statement

_ENTRY = TypeAdapter(Entry)


async def load(db: Database, session_id: int) -> tuple[Session, str | None] | None:
    rows = await db.look_up("SELECT session, snapshot FROM games WHERE id = ?", session_id)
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
    states = "0, 1" if finished is None else int(finished)
    rows = await db.read(
        f"SELECT id, session FROM members JOIN games ON game = id WHERE user = ? AND finished IN ({states}) "
        f"AND id NOT IN {DAMAGED_GAMES} ORDER BY open DESC, created DESC LIMIT ?",
        user,
        limit,
    )
    return await _parsed(db, rows)


async def of_guild(
    db: Database, guild: int, status: Status, after: tuple[float, int] | None, oldest_first: bool, limit: int
) -> list[Session]:
    """A page of a server's sessions, by when they were last active. `after` is that time and id of the one before."""
    beyond, order = (">", "ASC") if oldest_first else ("<", "DESC")
    rows = await db.read(
        f"SELECT id, session FROM games WHERE guild = ? AND status = ? AND (active, id) {beyond} (?, ?) "
        f"AND id NOT IN {DAMAGED_GAMES} ORDER BY active {order}, id {order} LIMIT ?",
        guild,
        status,
        *(after or (-inf if oldest_first else inf, 0)),
        limit,
    )
    return await _parsed(db, rows)


async def _parsed(db: Database, rows: list[tuple[int, str]]) -> list[Session]:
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
    return [
        session_id
        for (session_id,) in await db.read(
            "SELECT id FROM games WHERE guild = ? AND status IN ('lobby', 'running') AND open", guild
        )
    ]


async def due(db: Database, now: float, limit: int) -> list[int]:
    return [
        session_id
        for (session_id,) in await db.read("SELECT id FROM games WHERE due <= ? ORDER BY due LIMIT ?", now, limit)
    ]


async def history(db: Database, session_id: int, after: int, until: int) -> list[Entry]:
    rows = await db.look_up(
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
        "UPDATE games SET channel = ?, guild = ?, open = ?, status = ?, active = ?, due = ?, session = ?, "
        "snapshot = coalesce(?, snapshot) WHERE id = ?",
        (
            session.place.channel,
            session.place.guild,
            session.open,
            session.status,
            session.active,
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
        yield "INSERT INTO members (user, game) VALUES (?, ?)", (user, session_id)


def finishing(session_id: int) -> Statement:
    return "UPDATE members SET finished = 1 WHERE game = ? AND NOT finished", (session_id,)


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
