"""Looks after games whose time has come. It reads only those, from an index."""

from bot import faults
from bot.sessions import pacing
from bot.sessions.service import Sessions
from bot.storage import games as stored
from bot.storage import uptime

BATCH = 200
RETRY_AFTER_FAULT = 600
SHORTEST_OUTAGE = 90


async def come_back(sessions: Sessions) -> None:
    """Note how long the bot was down. Clocks leave that time out when they are next read, so no game is touched."""
    last, now = await uptime.last_heartbeat(sessions.db), sessions.clock()
    if last is not None and now - last >= SHORTEST_OUTAGE:
        await uptime.add_outage(sessions.db, last, now)
    await uptime.beat(sessions.db, now)
    sessions.outages = await uptime.outages(sessions.db, now)


async def tick(sessions: Sessions) -> None:
    for game in await stored.due(sessions.db, sessions.clock(), BATCH):
        try:
            async with sessions.edit(game) as change:
                pacing.run_timers(change)
            await sessions.advance(change)
        except Exception as error:
            faults.report(error, f"looking after game {game}")
            await sessions.db.write(stored.postponing(game, sessions.clock() + RETRY_AFTER_FAULT))
