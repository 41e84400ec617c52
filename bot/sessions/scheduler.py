"""Looks after games whose time has come. It reads only those, from an index, and waits for no job."""

from bot.runtime import faults
from bot.runtime.faults import CannotWrite
from bot.sessions.actions import pace
from bot.sessions.service import Sessions, SetAside
from bot.sessions.thinker import RETRY_AFTER_FAULT, Thinker

BATCH = 200
LONGEST_ROUND = 25
"""Seconds. The rest waits for the next round, so that a long one does not look like an outage."""


async def tick(sessions: Sessions, thinker: Thinker) -> None:
    began = sessions.clock()
    for session_id in await sessions.store.due(began, BATCH):
        if sessions.clock() - began > LONGEST_ROUND:
            break
        try:
            async with sessions.edit(session_id) as change:
                pace.run_timers(change)
            thinker.start(change)
        except SetAside:
            continue
        except CannotWrite:
            raise
        except Exception as error:
            faults.report(error, f"looking after game {session_id}")
            await sessions.store.postpone(session_id, sessions.clock() + RETRY_AFTER_FAULT)
