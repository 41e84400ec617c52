"""Which packs each owner has; see `Caller.pack_owner`. Their content is stored once, by its hash."""

from collections.abc import Iterable

from bot.sessions.listeners import Listener
from bot.sessions.model.server import ListedPack
from bot.sessions.store.sessions import keeping_pack
from bot.storage import Statement
from bot.storage.store import Store
from games.core.text import fold

_SWEEP: Statement = (
    "DELETE FROM packs WHERE digest NOT IN (SELECT digest FROM shelves) AND digest NOT IN "
    "(SELECT coalesce(json_extract(session, '$.pack'), '') FROM games WHERE json_valid(session))",
    (),
)
"""Deletes the content that neither an owner nor a game has. It reads every session, so it must be rare."""


def _clearing(owner: int) -> list[Statement]:
    return [("DELETE FROM shelves WHERE guild = ?", (owner,)), _SWEEP]


class PackStore(Store, Listener):
    async def own_packs(self, owner: int) -> list[ListedPack]:
        rows = await self._db.read(
            "SELECT game, name, digest FROM shelves WHERE guild = ? ORDER BY game, key", owner
        )
        return [ListedPack(*row) for row in rows]

    async def add(self, owner: int, game_id: str, name: str, digest: str, content: str) -> None:
        row = (owner, game_id, fold(name), name, digest)
        await self._db.write(
            keeping_pack(digest, content), ("INSERT OR REPLACE INTO shelves VALUES (?, ?, ?, ?, ?)", row)
        )

    async def remove(self, owner: int, game_id: str, name: str) -> None:
        """Take a pack off its owner's list. Its content stays, for the games that were dealt with it."""
        await self._db.write(
            ("DELETE FROM shelves WHERE guild = ? AND game = ? AND key = ?", (owner, game_id, fold(name)))
        )

    async def sweep(self) -> None:
        await self._db.write(_SWEEP)

    async def servers_with_data(self) -> set[int]:
        return set(await self._db.column("SELECT DISTINCT guild FROM shelves WHERE guild > 0"))

    async def server_purged(self, guild: int) -> bool:
        await self._db.write(*_clearing(guild))
        return True

    async def stored_about(self, user: int) -> dict[str, object]:
        rows = await self._db.read(
            "SELECT game, content FROM shelves JOIN packs USING (digest) WHERE guild = ?", -user
        )
        return {"packs": [{"game": game_id, "content": content} for game_id, content in rows]}

    async def account_deleted(self, user: int) -> Iterable[Statement]:
        return _clearing(-user) if await self.own_packs(-user) else ()
