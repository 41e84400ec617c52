"""The lessons that people have finished, and the games whose lessons they have been offered."""

from collections.abc import Iterable

from bot.sessions.listeners import Listener
from bot.storage import Statement
from bot.storage.store import Store

OFFERED = ""


def noting(user: int, game_id: str, lesson_id: str) -> Statement:
    return "INSERT OR IGNORE INTO lessons VALUES (?, ?, ?)", (user, game_id, lesson_id)


class LessonStore(Store, Listener):
    async def of_user(self, user: int) -> dict[str, list[str]]:
        """The finished lessons by game. A game that has only been offered has none."""
        rows = await self._db.read("SELECT game_id, lesson FROM lessons WHERE user = ?", user)
        return {game: [lesson for each, lesson in rows if each == game and lesson != OFFERED] for game, _ in rows}

    async def stored_about(self, user: int) -> dict[str, object]:
        return {"lessons": await self.of_user(user)}

    async def account_deleted(self, user: int) -> Iterable[Statement]:
        return [("DELETE FROM lessons WHERE user = ?", (user,))]
