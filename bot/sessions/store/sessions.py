"""Sessions, with their snapshots, history and packs."""

import json
from collections.abc import Iterator, Sequence
from math import inf

from pydantic import TypeAdapter

from bot.runtime import faults
from bot.sessions.model.history import Entry
from bot.sessions.model.session import Session, Status
from bot.storage import Statement, damage
from bot.storage.damage import DAMAGED_GAMES, NOT_INSTALLED
from bot.storage.store import Store
from games.registry import GAMES, UnknownGame, find_game

_ENTRY = TypeAdapter(Entry)


def creating(session: Session) -> Statement:
    return (
        "INSERT INTO games (id, channel, open, created, session) VALUES (?, ?, 1, ?, '')",
        (session.id, session.place.channel, session.created),
    )


def clearing(channel: int) -> Iterator[Statement]:
    yield "DELETE FROM set_aside WHERE game IN (SELECT id FROM games WHERE channel = ?)", (channel,)
    yield "DELETE FROM games WHERE channel = ?", (channel,)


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


def seating(session: Session, before: set[int]) -> Iterator[Statement]:
    """Bring the index of each person's sessions up to date. `before` are those whom it has listed so far."""
    for user in before - session.known_users:
        for table in ("outbox", "posts"):
            yield f"DELETE FROM {table} WHERE game = ? AND target = ?", (session.id, f"panel:{user}")
        yield "DELETE FROM members WHERE user = ? AND game = ?", (user, session.id)
    for user in session.known_users - before:
        yield "INSERT INTO members (user, game) VALUES (?, ?)", (user, session.id)
    if session.finished and not session.exercise:
        yield "UPDATE members SET finished = 1 WHERE game = ? AND NOT finished", (session.id,)


def logging(session_id: int, entries: Sequence[Entry]) -> Iterator[Statement]:
    if entries:
        values = [
            value
            for entry in entries
            for value in (session_id, entry.id, _ENTRY.dump_json(entry, exclude_defaults=True).decode())
        ]
        yield "INSERT INTO history VALUES " + ", ".join(["(?, ?, ?)"] * len(entries)), values


def mending(session_id: int) -> Statement:
    return "DELETE FROM set_aside WHERE game = ? AND source = 'games'", (session_id,)


def keeping_pack(digest: str, content: str) -> Statement:
    """Store a pack. Storing it again mends a damaged copy."""
    return (
        "INSERT INTO packs VALUES (?1, ?2) ON CONFLICT (digest) DO UPDATE SET content = ?2 WHERE content != ?2",
        (digest, content),
    )


class SessionStore(Store):
    async def load(self, session_id: int) -> tuple[Session, str | None] | None:
        rows = await self._db.read("SELECT session, snapshot FROM games WHERE id = ?", session_id)
        return (Session.model_validate_json(rows[0][0]), rows[0][1]) if rows else None

    async def in_channel(self, channel: int) -> int | None:
        """The channel's open game, or else its latest. One that is not installed is found, so that it can say so."""
        rows = await self._db.read(
            "SELECT id FROM games WHERE channel = ? AND id NOT IN (SELECT game FROM set_aside "
            f"WHERE source = 'games' AND NOT {NOT_INSTALLED}) ORDER BY open DESC, created DESC LIMIT 1",
            channel,
        )
        return int(rows[0][0]) if rows else None

    async def is_taken(self, channel: int) -> bool:
        return bool(await self._db.read("SELECT 1 FROM games WHERE channel = ? AND open", channel))

    async def of_user(self, user: int, finished: bool | None = None, limit: int = -1) -> list[Session]:
        """A person's sessions, or only those that can or cannot go on: open ones first, then the newest."""
        states = "0, 1" if finished is None else int(finished)
        rows = await self._db.read(
            f"SELECT id, session FROM members JOIN games ON game = id WHERE user = ? AND finished IN ({states}) "
            f"AND id NOT IN {DAMAGED_GAMES} ORDER BY open DESC, created DESC LIMIT ?",
            user,
            limit,
        )
        return await self._parsed(rows)

    async def not_installed_of(self, user: int) -> list[Session]:
        """Those of a person's sessions that `of_user` has left out because their game is not installed."""
        kept = await self._db.column(
            "SELECT session FROM members JOIN games ON game = id "
            f"WHERE user = ? AND id IN (SELECT game FROM set_aside WHERE {NOT_INSTALLED})",
            user,
        )
        return list(map(Session.model_validate_json, kept))

    async def of_guild(
        self, guild: int, status: Status, after: tuple[float, int] | None, oldest_first: bool, limit: int
    ) -> list[Session]:
        """A page of a server's sessions, by when they were last active. `after` is that time and id of the one before."""
        beyond, order = (">", "ASC") if oldest_first else ("<", "DESC")
        rows = await self._db.read(
            f"SELECT id, session FROM games WHERE guild = ? AND status = ? AND (active, id) {beyond} (?, ?) "
            f"AND id NOT IN {DAMAGED_GAMES} ORDER BY active {order}, id {order} LIMIT ?",
            guild,
            status,
            *(after or (-inf if oldest_first else inf, 0)),
            limit,
        )
        return await self._parsed(rows)

    async def _parsed(self, rows: list[tuple[int, str]]) -> list[Session]:
        sessions = []
        for session_id, text in rows:
            try:
                find_game((session := Session.model_validate_json(text)).game)
                sessions.append(session)
            except damage.UNREADABLE as error:
                await self.set_game_aside(session_id, error)
        return sessions

    async def all_open(self) -> list[int]:
        return await self._db.column("SELECT id FROM games WHERE open")

    async def open_but_not_installed(self) -> list[int]:
        game = "iif(json_valid(session), json_extract(session, '$.game'), NULL)"
        sql = f"SELECT id FROM games WHERE open AND {game} NOT IN (SELECT value FROM json_each(?))"
        return await self._db.column(sql, json.dumps(list(GAMES)))

    async def open_in_guild(self, guild: int) -> list[int]:
        return await self._db.column(
            "SELECT id FROM games WHERE guild = ? AND status IN ('lobby', 'running') AND open", guild
        )

    async def due(self, now: float, limit: int) -> list[int]:
        return await self._db.column("SELECT id FROM games WHERE due <= ? ORDER BY due LIMIT ?", now, limit)

    async def history(self, session_id: int, after: int, until: int) -> list[Entry]:
        where = "game = ? AND id > ? AND id <= ? ORDER BY id"
        return await self._read(
            "history", "game, id", "entry", _ENTRY.validate_json, where, session_id, after, until
        )

    async def delete(self, session_id: int) -> None:
        await self._db.write(
            ("DELETE FROM games WHERE id = ?", (session_id,)),
            ("DELETE FROM set_aside WHERE game = ?", (session_id,)),
        )

    async def set_game_aside(self, session_id: int, error: Exception) -> None:
        """Close the game where it is, with its history, so that it comes back if the host can mend it."""
        if await self._db.read("SELECT 1 FROM set_aside WHERE game = ? AND source = 'games'", session_id):
            return
        await self._db.write(
            (
                f"{damage.INSERT_ASIDE} SELECT 'games', id, NULL, '', ?, strftime('%s'), NOT open FROM games "
                f"WHERE id = ? AND id NOT IN {DAMAGED_GAMES}",
                (type(error).__name__, session_id),
            ),
            ("UPDATE games SET open = 0, due = NULL WHERE id = ?", (session_id,)),
            ("DELETE FROM outbox WHERE game = ?", (session_id,)),
        )
        if isinstance(error, UnknownGame):
            faults.log.warning("Game %s is kept until its rules are installed again. %s", session_id, error)
        else:
            faults.log.error("Game %s cannot be read and was set aside; see `spielleiter status`.", session_id)

    async def games_set_aside(self) -> list[int]:
        return await self._db.column(DAMAGED_GAMES.strip("()"))

    async def untold_games(self) -> list[tuple[int, int, str | None, bool]]:
        """The games whose people have yet to hear that they were set aside: id, channel, language, `NOT_INSTALLED`."""
        return await self._db.read(
            "SELECT games.id, channel, iif(json_valid(session), json_extract(session, '$.language'), NULL), "
            f"{NOT_INSTALLED} FROM set_aside JOIN games ON game = games.id WHERE source = 'games' AND told = 0"
        )

    async def channels_posted_in(self, session_id: int) -> list[int]:
        posted = await self._db.column(
            "SELECT json_extract(post, '$.channel') FROM posts WHERE game = ? AND json_valid(post)", session_id
        )
        return [channel for channel in posted if isinstance(channel, int)]

    async def mark_game_told(self, session_id: int) -> None:
        await self._db.write(("UPDATE set_aside SET told = 1 WHERE game = ?", (session_id,)))

    async def pack_content(self, digest: str) -> str:
        [(text,)] = await self._db.read("SELECT content FROM packs WHERE digest = ?", digest)
        return str(text)

    async def among(self, session_ids: Sequence[int]) -> dict[int, bool]:
        """Those of these sessions that exist, and whether each is open or only waits for its game to be installed."""
        marks = ", ".join("?" for _ in session_ids)
        waits = f"id IN (SELECT game FROM set_aside WHERE {NOT_INSTALLED})"
        rows = await self._db.read(f"SELECT id, open OR {waits} FROM games WHERE id IN ({marks})", *session_ids)
        return {session_id: bool(is_open) for session_id, is_open in rows}

    async def postpone(self, session_id: int, due: float) -> None:
        await self._db.write(("UPDATE games SET due = ? WHERE id = ?", (due, session_id)))

    async def commit(self, *statements: Statement) -> None:
        await self._db.write(*statements)
