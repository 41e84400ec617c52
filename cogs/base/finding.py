"""Which session a slash command means."""

from bot.messages.game_list import MOST_LISTED, waits_for
from bot.sessions.model.session import Session
from bot.wording import Refusal
from cogs.base.request import Request


async def session_here(request: Request) -> int:
    session_id = await request.sessions.in_channel(request.caller.channel)
    if session_id is None:
        raise Refusal("no-game-here")
    return session_id


async def sessions_of(request: Request) -> list[Session]:
    return await request.sessions.seated_in(request.caller.user)


async def session_meant(
    request: Request, prefer_waiting: bool = False, archived: bool = False
) -> int | list[Session]:
    """The channel's session. In a DM it is the caller's only one; with several, they are returned to ask which."""
    caller = request.caller
    if not request.in_dm and not archived:
        return await session_here(request)
    own = await sessions_of(request)
    alive = [session for session in own if session.open or (archived and session.status == "archived")]
    if not request.in_dm:
        here = [session.id for session in alive if session.place.channel == caller.channel]
        return here[0] if here else await session_here(request)
    resting = [session for session in alive if session.paused or session.warned_idle or not session.open]
    candidates = (
        (resting if archived else [])
        or alive
        or own
        or await request.sessions.finished_by(caller.user, MOST_LISTED)
    )
    if not candidates:
        raise Refusal("no-games")
    waiting = [session for session in candidates if waits_for(session, caller.user)]
    if prefer_waiting and len(waiting) == 1:
        return waiting[0].id
    return candidates[0].id if len(candidates) == 1 else candidates
