"""What each person has chosen for themselves."""

import json

from bot.sessions.model.session import Preferences
from bot.storage import Statement
from bot.storage.store import Store


def noting_explained(user: int, topics: list[str]) -> Statement:
    """Touches nothing else, so it cannot undo a setting that is changed at the same moment."""
    return (
        "INSERT INTO users VALUES (?1, json_object('explained', json(?2))) "
        "ON CONFLICT (id) DO UPDATE SET preferences = json_set(preferences, '$.explained', json(?2))",
        (user, json.dumps(topics)),
    )


class PeopleStore(Store):
    async def preferences(self, user: int) -> Preferences:
        found = await self._read("users", "id", "preferences", Preferences.model_validate_json, "id = ?", user)
        return found[0] if found else Preferences()

    async def take_lost_settings(self, user: int) -> bool:
        """Whether this person's settings were set aside without their knowing. It is true only once."""
        untold = "source = 'users' AND told = 0 AND user = ?"
        if not await self._db.read(f"SELECT 1 FROM set_aside WHERE {untold}", user):
            return False
        await self._db.write((f"UPDATE set_aside SET told = 1 WHERE {untold}", (user,)))
        return True
