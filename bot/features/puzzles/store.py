"""Each day's puzzle, everybody's tries, and the last day that each server has had its post."""

from functools import lru_cache
from typing import NamedTuple

from pydantic import TypeAdapter

import games
from bot.sessions.listeners import Listener
from bot.storage import Statement
from bot.storage.store import Store
from games.engine.puzzles.puzzle import Answer

ANSWER = TypeAdapter(Answer)
TRIES, KEPT_DAYS = 3, 7


class Daily(NamedTuple):
    start: games.Match
    answer: Answer


class Attempt(NamedTuple):
    tries: int = 0
    solved: bool = False


def noting(user: int, day: int, attempt: Attempt) -> Statement:
    return "UPDATE puzzle_attempts SET tries = ?, solved = ? WHERE user = ? AND day = ?", (*attempt, user, day)


@lru_cache(maxsize=2)
def _parsed(day: int, position: str, answer: str) -> Daily:
    """Every try asks for today's, and every post for yesterday's too."""
    return Daily(games.load(position), ANSWER.validate_json(answer))


class PuzzleStore(Store, Listener):
    async def of_day(self, day: int) -> Daily | None:
        rows = await self._db.read("SELECT day, position, answer FROM puzzles WHERE day = ?", day)
        return next(iter(await self._readable("puzzles", "day", rows, _parsed)), None)

    async def recent_days(self, today: int) -> list[int]:
        return await self._db.column("SELECT day FROM puzzles WHERE day >= ?", today - KEPT_DAYS)

    async def keep(self, day: int, position: str, answer: Answer) -> None:
        """The first puzzle that a day gets stays."""
        await self._db.write(
            ("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)", (day, position, ANSWER.dump_json(answer).decode())),
            ("DELETE FROM puzzles WHERE day < ?", (day - KEPT_DAYS,)),
        )

    async def enter(self, user: int, day: int, guild: int | None, name: str) -> None:
        """A person counts for the server on which they have last opened the puzzle."""
        moving = "ON CONFLICT (user, day) DO UPDATE SET guild = excluded.guild, name = excluded.name WHERE excluded.guild"
        row = user, day, guild, name if guild else None
        await self._db.write((f"INSERT INTO puzzle_attempts VALUES (?, ?, ?, ?, 0, 0) {moving}", row))

    async def attempts(self, user: int) -> dict[int, Attempt]:
        rows = await self._db.read("SELECT day, tries, solved FROM puzzle_attempts WHERE user = ?", user)
        return {day: Attempt(tries, bool(solved)) for day, tries, solved in rows}

    async def solvers(self, guild: int, day: int) -> list[str]:
        sql = "SELECT name FROM puzzle_attempts WHERE guild = ? AND day = ? AND solved ORDER BY tries, name"
        return await self._db.column(sql, guild, day)

    async def owed_a_post(self, day: int) -> list[int]:
        return await self._db.column(
            "SELECT id FROM servers WHERE iif(json_valid(settings), json_extract(settings, '$.puzzle_channel'), NULL) > 0"
            " AND NOT EXISTS (SELECT 1 FROM puzzle_posts WHERE guild = id AND day >= ?)",
            day,
        )

    async def note_post(self, guild: int, day: int) -> None:
        await self._db.write(("INSERT OR REPLACE INTO puzzle_posts VALUES (?, ?)", (guild, day)))

    async def stored_about(self, user: int) -> dict[str, object]:
        sql = "SELECT date('1970-01-01', day || ' days'), guild, name, tries, solved FROM puzzle_attempts WHERE user = ?"
        keys = "date", "server", "name", "tries", "solved"
        return {"puzzles": [dict(zip(keys, row, strict=True)) for row in await self._db.read(sql, user)]}

    async def account_deleted(self, user: int) -> list[Statement]:
        return [("DELETE FROM puzzle_attempts WHERE user = ?", (user,))]

    async def servers_with_data(self) -> set[int]:
        return set(await self._db.column("SELECT DISTINCT guild FROM puzzle_attempts WHERE guild > 0"))

    async def server_purged(self, guild: int) -> bool:
        await self._db.write(
            ("UPDATE puzzle_attempts SET guild = NULL, name = NULL WHERE guild = ?", (guild,)),
            ("DELETE FROM puzzle_posts WHERE guild = ?", (guild,)),
        )
        return True
