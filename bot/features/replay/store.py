"""The position after each turn of the games that someone has looked back on. All of it can be built again.

So nothing is worth setting aside: reading a turn that is missing or damaged raises one of `damage.UNREADABLE`.
"""

from collections.abc import Sequence

from bot.features.replay.model import EVENT, Round, StoredTurn, UnpackedTurn, key_turn, unpack
from bot.storage import Statement
from bot.storage.store import Store

ROWS_AT_ONCE = 100


class PositionStore(Store):
    async def entries_covered(self, session_id: int) -> int:
        """How long the history was when the turns were last brought up to date."""
        rows = await self._db.read("SELECT entries FROM replays WHERE game = ?", session_id)
        return int(rows[0][0]) if rows else 0

    async def latest(self, session_id: int) -> tuple[int, int]:
        """The last turn, and the move number after it."""
        [(turn, moves)] = await self._db.read(
            "SELECT turn, moves FROM positions WHERE game = ? ORDER BY turn DESC LIMIT 1", session_id
        )
        return turn, moves

    async def turn_reached(self, session_id: int, moves: int) -> int:
        """The last stored turn within this many moves, or 0."""
        [turn] = await self._db.column(
            "SELECT max(turn) FROM positions WHERE game = ? AND moves <= ?", session_id, moves
        )
        return int(turn or 0)

    async def load(self, session_id: int, turn: int) -> UnpackedTurn:
        key = b"" if turn == key_turn(turn) else (await self.load(session_id, key_turn(turn))).dump
        [(first_entry, last_entry, packed)] = await self._db.read(
            "SELECT first_entry, last_entry, packed FROM positions WHERE game = ? AND turn = ?", session_id, turn
        )
        dump = unpack(packed, key)
        return UnpackedTurn(turn, int(first_entry), int(last_entry), dump, key or dump)

    async def rounds_around(self, session_id: int, turn: int, most: int) -> list[Round]:
        """The rounds that open nearest to this turn, in order."""
        query = "SELECT turn, opens FROM positions WHERE game = ? AND opens IS NOT NULL"
        rows = await self._db.read(f"{query} ORDER BY abs(turn - ?) LIMIT ?", session_id, turn, most)
        return [Round(at, EVENT.validate_json(opens)) for at, opens in sorted(rows)]

    async def discard(self, session_id: int) -> None:
        await self._db.write(("DELETE FROM replays WHERE game = ?", (session_id,)))

    async def replace(self, session_id: int, first: int, turns: Sequence[StoredTurn], entries: int) -> None:
        """Put these turns in the place of all from `first` on."""
        statements: list[Statement] = [
            (
                "INSERT INTO replays VALUES (?1, ?2) ON CONFLICT (game) DO UPDATE SET entries = ?2",
                (session_id, entries),
            ),
            ("DELETE FROM positions WHERE game = ? AND turn >= ?", (session_id, first)),
        ]
        for start in range(0, len(turns), ROWS_AT_ONCE):
            rows = [(session_id, *turn) for turn in turns[start : start + ROWS_AT_ONCE]]
            places = ", ".join(["(?, ?, ?, ?, ?, ?, ?)"] * len(rows))
            statements.append((f"INSERT INTO positions VALUES {places}", [value for row in rows for value in row]))
        await self._db.write(*statements)
