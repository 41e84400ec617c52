"""The position after each turn of the games that someone has looked back on. All of it can be built again."""

from collections.abc import Iterator, Sequence

from pydantic import TypeAdapter

from bot.features.replay.model import Round, StoredTurn, UnpackedTurn, key_turn, unpack
from bot.storage import Statement, damage
from bot.storage.database import Store
from games.core.events import StoredEvent

ROWS_AT_ONCE = 100
_EVENT = TypeAdapter(StoredEvent)


class Incomplete(Exception):
    """A turn that should be there is missing, or has just been set aside."""


def _replacing(session_id: int, first: int, turns: Sequence[StoredTurn], entries: int) -> Iterator[Statement]:
    """Put these turns in the place of all from `first` on."""
    yield "INSERT INTO replays VALUES (?1, ?2) ON CONFLICT (game) DO UPDATE SET entries = ?2", (session_id, entries)
    yield "DELETE FROM positions WHERE game = ? AND turn >= ?", (session_id, first)
    for start in range(0, len(turns), ROWS_AT_ONCE):
        rows = [_row(session_id, turn) for turn in turns[start : start + ROWS_AT_ONCE]]
        places = ", ".join(["(?, ?, ?, ?, ?, ?, ?)"] * len(rows))
        yield f"INSERT INTO positions VALUES {places}", [value for row in rows for value in row]


def _row(session_id: int, turn: StoredTurn) -> tuple[object, ...]:
    opens = _EVENT.dump_json(turn.opens, exclude_defaults=True).decode() if turn.opens else None
    return session_id, turn.turn, turn.moves, turn.first_entry, turn.last_entry, opens, turn.packed


class PositionStore(Store):
    async def entries_covered(self, session_id: int) -> int:
        """How long the history was when the turns were last brought up to date."""
        rows = await self._db.read("SELECT CAST(entries AS INTEGER) FROM replays WHERE game = ?", session_id)
        return int(rows[0][0]) if rows else 0

    async def latest(self, session_id: int) -> tuple[int, int]:
        """The last turn, and the move number after it. Raises `Incomplete`."""
        rows = await self._db.read(
            "SELECT turn, moves FROM positions WHERE game = ? ORDER BY turn DESC LIMIT 1", session_id
        )
        if not rows:
            raise Incomplete
        return rows[0][0], rows[0][1]

    async def last_settled(self, session_id: int, moves: int) -> int | None:
        """The last turn that cannot change if this many moves stand. The one after it may yet grow longer."""
        rows = await self._db.read(
            "SELECT turn FROM positions WHERE game = ? AND moves <= ? ORDER BY turn DESC LIMIT 1 OFFSET 1",
            session_id,
            moves,
        )
        return int(rows[0][0]) if rows else None

    async def load(self, session_id: int, turn: int) -> UnpackedTurn:
        """Raises `Incomplete`."""
        key = b"" if turn == key_turn(turn) else (await self.load(session_id, key_turn(turn))).dump

        def parse(
            _game: int, _turn: int, moves: int, first: int, last: int, opens: str, packed: bytes
        ) -> UnpackedTurn:
            event, dump = _EVENT.validate_json(opens) if opens else None, unpack(packed, key)
            return UnpackedTurn(
                StoredTurn(turn, int(moves), int(first), int(last), event, packed), dump, key or dump
            )

        rows = await self._db.read(
            "SELECT game, turn, moves, first_entry, last_entry, opens, packed FROM positions WHERE game = ? AND turn = ?",
            session_id,
            turn,
        )
        found = await damage.readable(self._db, "positions", "game, turn", rows, parse)
        if not found:
            raise Incomplete
        return found[0]

    async def rounds_around(self, session_id: int, turn: int, each_way: int) -> list[Round]:
        """The rounds that open nearest to this turn, in order. Raises `Incomplete`."""
        opening = "SELECT game, turn, opens FROM positions WHERE game = ?1 AND opens IS NOT NULL"
        rows = await self._db.read(
            f"SELECT * FROM ({opening} AND turn <= ?2 ORDER BY turn DESC LIMIT ?3) UNION ALL "
            f"SELECT * FROM ({opening} AND turn > ?2 ORDER BY turn LIMIT ?3)",
            session_id,
            turn,
            each_way,
        )
        rounds = await damage.readable(
            self._db, "positions", "game, turn", rows, lambda _, at, opens: Round(at, _EVENT.validate_json(opens))
        )
        if len(rounds) < len(rows):
            raise Incomplete
        return sorted(rounds, key=lambda each: each.turn)

    async def discard(self, session_id: int) -> None:
        await self._db.write(("DELETE FROM replays WHERE game = ?", (session_id,)))

    async def replace(self, session_id: int, first: int, turns: Sequence[StoredTurn], entries: int) -> None:
        await self._db.write(*_replacing(session_id, first, turns, entries))
