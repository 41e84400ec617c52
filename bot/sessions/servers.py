"""What happens to a server's games and data when the bot loses a channel, is removed, or is invited again."""

import contextlib
from collections.abc import Set

from bot.sessions import reach
from bot.sessions.clocks import DAY
from bot.sessions.service import Sessions, SetAside
from bot.sessions.store import departures as servers
from bot.sessions.store import sessions as stored

KEPT_DAYS = 30
"""`/privacy` promises that a server's packs, results and seasons go this long after the bot was removed."""


async def channel_deleted(sessions: Sessions, channel: int) -> None:
    if session_id := await stored.in_channel(sessions.db, channel):
        await _lose(sessions, session_id, reach.UNKNOWN_CHANNEL)


async def thread_changed(sessions: Sessions, thread: int, locked: bool) -> None:
    """A locked thread is a lost channel, until it is unlocked."""
    with contextlib.suppress(SetAside):
        session_id = await stored.in_channel(sessions.db, thread)
        if not session_id or locked == ((await sessions.read(session_id)).session.place.fault is not None):
            return
        async with sessions.edit(session_id) as change:
            if locked:
                reach.lose_channel(change, reach.THREAD_LOCKED)
            elif change.session.open:
                change.repost_table()
            else:
                reach.regain_channel(change)
                change.refresh_table()


async def reconcile(sessions: Sessions, present: Set[int], joined: Set[int]) -> None:
    """Compare the servers that the bot is in, unavailable ones included, with those that it holds data for."""
    db = sessions.db
    departed = await servers.departed(db)
    for guild in (await servers.with_data(db)) - present - departed:
        for session_id in await stored.open_in_guild(db, guild):
            await _lose(sessions, session_id, reach.UNKNOWN_GUILD)
        await servers.note_departure(db, guild, sessions.clock())
    for guild in (departed | joined) & present:
        for session_id in await stored.open_in_guild(db, guild):
            with contextlib.suppress(SetAside):
                async with sessions.edit(session_id) as change:
                    if change.session.place.fault is not None:
                        change.repost_table()
        await servers.note_return(db, guild)


async def purge_departed(sessions: Sessions) -> None:
    for guild in await servers.departed_before(sessions.db, sessions.clock() - KEPT_DAYS * DAY):
        await servers.purge(sessions.db, guild)
        if await stored.open_in_guild(sessions.db, guild):
            # Its games go on by DM, and their tables must still come back with an invitation.
            await servers.note_departure(sessions.db, guild, sessions.clock())


async def _lose(sessions: Sessions, session_id: int, fault: int) -> None:
    with contextlib.suppress(SetAside):
        async with sessions.edit(session_id) as change:
            reach.lose_channel(change, fault)
