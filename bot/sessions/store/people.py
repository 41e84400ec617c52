"""What each person has chosen for themselves."""

import json

from bot.sessions.model.session import Preferences
from bot.storage import damage
from bot.storage.database import Database, Statement


async def preferences(db: Database, user: int) -> Preferences:
    rows = await db.look_up("SELECT id, preferences FROM users WHERE id = ?", user)
    found = await damage.sound(db, "users", rows, lambda _, text: Preferences.model_validate_json(text))
    return found[0] if found else Preferences()


async def save(db: Database, user: int, chosen: Preferences) -> None:
    await db.write(
        ("INSERT OR REPLACE INTO users VALUES (?, ?)", (user, chosen.model_dump_json(exclude_defaults=True)))
    )


def forgetting_in(session_id: int, user: int) -> list[Statement]:
    return [
        (f"DELETE FROM {table} WHERE game = ? AND target = ?", (session_id, f"panel:{user}"))
        for table in ("outbox", "posts")
    ]


async def delete(db: Database, user: int) -> None:
    await db.write(
        ("DELETE FROM users WHERE id = ?", (user,)),
        ("DELETE FROM results WHERE user = ?", (user,)),
        ("DELETE FROM totals WHERE user = ?", (user,)),
        *damage.forgetting(user),
    )
    # The write-ahead log would otherwise keep the old pages for a while.
    await db.read("PRAGMA wal_checkpoint(TRUNCATE)")


def noting_explained(user: int, topics: list[str]) -> Statement:
    """Touches nothing else, so it cannot undo a setting that is changed at the same moment."""
    return (
        "INSERT INTO users VALUES (?1, json_object('explained', json(?2))) "
        "ON CONFLICT (id) DO UPDATE SET preferences = json_set(preferences, '$.explained', json(?2))",
        (user, json.dumps(topics)),
    )
