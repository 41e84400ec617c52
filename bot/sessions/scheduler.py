"""Looks after games whose time has come. It reads only those, from an index."""

from bot import faults
from bot.sessions.service import Sessions
from bot.storage import games as stored

BATCH = 200
RETRY_AFTER_FAULT = 600


async def tick(sessions: Sessions) -> None:
    for game in await stored.due(sessions.db, sessions.clock(), BATCH):
        try:
            await sessions.advance(await sessions.read(game))
        except Exception as error:
            faults.report(error, f"looking after game {game}")
            await sessions.db.write(stored.postponing(game, sessions.clock() + RETRY_AFTER_FAULT))
