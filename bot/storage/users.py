"""What each person has chosen for themselves."""

from bot.records import Preferences
from bot.storage.database import Database


async def preferences(db: Database, user: int) -> Preferences:
    rows = await db.read("SELECT preferences FROM users WHERE id = ?", user)
    return Preferences.model_validate_json(rows[0][0]) if rows else Preferences()


async def save(db: Database, user: int, chosen: Preferences) -> None:
    await db.write(
        ("INSERT OR REPLACE INTO users VALUES (?, ?)", (user, chosen.model_dump_json(exclude_defaults=True)))
    )
