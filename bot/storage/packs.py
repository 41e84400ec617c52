"""Each pack is stored once, by its hash."""

from bot.storage.database import Database, Statement


def keeping(digest: str, content: str) -> Statement:
    return "INSERT OR IGNORE INTO packs VALUES (?, ?)", (digest, content)


async def content(db: Database, digest: str) -> str:
    [(text,)] = await db.read("SELECT content FROM packs WHERE digest = ?", digest)
    return str(text)
