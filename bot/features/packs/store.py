"""Each pack is stored once, by its hash."""

from typing import NamedTuple

from bot.storage.database import Database, Statement
from games.core.text import fold


class Listed(NamedTuple):
    game_id: str
    name: str
    digest: str


def keeping(digest: str, content: str) -> Statement:
    """Store a pack. Storing it again mends a damaged copy."""
    return (
        "INSERT INTO packs VALUES (?1, ?2) ON CONFLICT (digest) DO UPDATE SET content = ?2 WHERE content != ?2",
        (digest, content),
    )


async def content(db: Database, digest: str) -> str:
    [(text,)] = await db.read("SELECT content FROM packs WHERE digest = ?", digest)
    return str(text)


async def of_server(db: Database, guild: int) -> list[Listed]:
    rows = await db.read("SELECT game, name, digest FROM shelves WHERE guild = ? ORDER BY game, key", guild)
    return [Listed(*row) for row in rows]


async def add(db: Database, guild: int, game_id: str, name: str, digest: str, content: str) -> None:
    row = (guild, game_id, fold(name), name, digest)
    await db.write(keeping(digest, content), ("INSERT OR REPLACE INTO shelves VALUES (?, ?, ?, ?, ?)", row))


async def remove(db: Database, guild: int, game_id: str, name: str) -> None:
    """Take a pack off a server's list. Its content stays, for the games that were dealt with it."""
    await db.write(("DELETE FROM shelves WHERE guild = ? AND game = ? AND key = ?", (guild, game_id, fold(name))))
