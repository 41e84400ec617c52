"""Saving a person's preferences, and deleting what the core has of them."""

from bot.sessions.model.session import Preferences, Session
from bot.storage import Statement
from bot.storage.damage import DAMAGED_GAMES
from bot.storage.store import Store


class AccountStore(Store):
    async def save(self, user: int, chosen: Preferences) -> None:
        await self._db.write(
            ("INSERT OR REPLACE INTO users VALUES (?, ?)", (user, chosen.model_dump_json(exclude_defaults=True)))
        )

    async def rewrite(self, session: Session) -> None:
        """Store a session that is set aside, and leave it so."""
        text = session.model_dump_json(exclude_defaults=True)
        await self._db.write(("UPDATE games SET session = ? WHERE id = ?", (text, session.id)))

    async def delete(self, user: int, *with_it: Statement) -> None:
        """What cannot be read cannot be made anonymous, so a damaged row that holds this person's id goes whole."""
        await self._db.write(
            *with_it,
            ("DELETE FROM users WHERE id = ?", (user,)),
            ("DELETE FROM set_aside WHERE user = ? OR instr(content, ?)", (user, str(user))),
            (f"UPDATE games SET session = '' WHERE id IN {DAMAGED_GAMES} AND instr(session, ?)", (str(user),)),
            (f"DELETE FROM posts WHERE game IN {DAMAGED_GAMES} AND target = ?", (f"panel:{user}",)),
            ("DELETE FROM members WHERE user = ?", (user,)),
        )
        # The write-ahead log would otherwise keep the old pages for a while.
        await self._db.read("PRAGMA wal_checkpoint(TRUNCATE)")
