"""The reviews that people have asked for, those that are done, and their record against the computer."""

from collections.abc import Iterable
from dataclasses import asdict

from pydantic import TypeAdapter

from bot.sessions.listeners import Listener
from bot.storage import Statement
from bot.storage.store import Store
from games.engine.review.telling import Report

_REPORT = TypeAdapter(Report)


class ReviewStore(Store, Listener):
    async def ask(self, session_id: int, user: int) -> None:
        await self._db.write(("INSERT OR IGNORE INTO reviews (game, user) VALUES (?, ?)", (session_id, user)))

    async def wanted(self) -> list[tuple[int, int]]:
        """The session and the person of each review that is not done."""
        return await self._db.read("SELECT game, user FROM reviews WHERE report IS NULL")

    async def done(self, user: int, session_id: int | None = None) -> dict[int, Report]:
        """By session: all of the person's, or only this one."""
        rows = await self._db.read(
            "SELECT game, user, report FROM reviews WHERE user = ? AND game = ifnull(?, game) AND report IS NOT NULL",
            user,
            session_id,
        )
        return dict(
            await self._readable(
                "reviews", "game, user", rows, lambda game, _, text: (game, _REPORT.validate_json(text))
            )
        )

    async def save(self, session_id: int, user: int, report: Report) -> None:
        """If the request has been deleted meanwhile, nothing is saved."""
        text = _REPORT.dump_json(report).decode()
        await self._db.write(
            ("UPDATE reviews SET report = ? WHERE game = ? AND user = ?", (text, session_id, user))
        )

    async def give_up(self, session_id: int, user: int) -> None:
        sql = "DELETE FROM reviews WHERE game = ? AND user = ? AND report IS NULL"
        await self._db.write((sql, (session_id, user)))

    async def stored_about(self, user: int) -> dict[str, object]:
        reviews = {game: asdict(report.review) for game, report in (await self.done(user)).items()}
        return {"reviews": reviews | {game: None for game, owner in await self.wanted() if owner == user}}

    async def account_deleted(self, user: int) -> Iterable[Statement]:
        return [("DELETE FROM reviews WHERE user = ?", (user,))]


def counting(user: int, game_id: str, level: str, won: bool) -> Statement:
    return (
        "INSERT INTO computer_games VALUES (?, ?, ?, 1, ?) "
        "ON CONFLICT (user, game_id, level) DO UPDATE SET games = games + 1, wins = wins + excluded.wins",
        (user, game_id, level, won),
    )


class RecordStore(Store, Listener):
    async def of(self, user: int) -> list[tuple[str, str, int, int]]:
        """The games and wins for each game and level."""
        return await self._db.read("SELECT game_id, level, games, wins FROM computer_games WHERE user = ?", user)

    async def stored_about(self, user: int) -> dict[str, object]:
        fields = ("game", "level", "games", "wins")
        return {"against_the_computer": [dict(zip(fields, row, strict=True)) for row in await self.of(user)]}

    async def account_deleted(self, user: int) -> Iterable[Statement]:
        return [("DELETE FROM computer_games WHERE user = ?", (user,))]
