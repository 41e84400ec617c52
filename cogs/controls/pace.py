"""What the controls for a session's clocks do."""

from functools import partial

from bot.messages.message import Message, moment, plain
from bot.sessions.actions import pace
from bot.sessions.model.session import PACES
from cogs.base.request import Answer, Request


async def set_pace(request: Request, session_id: int, wanted: str) -> Answer:
    """Change the pace or, without one, say what it is."""
    if wanted not in PACES:
        return request.said("pace-line", pace=(await request.read(session_id)).session.pace)
    await request.change(session_id, partial(pace.set_pace, pace=wanted))
    return request.said("pace-line", pace=wanted)


async def pause(request: Request, session_id: int, _: None) -> Answer:
    await request.change(session_id, pace.pause)
    return request.said("you-paused")


async def resume(request: Request, session_id: int, _: None) -> Answer:
    await request.change(session_id, pace.resume)
    return request.said("you-resumed")


async def nudge(request: Request, session_id: int, _: None) -> Answer:
    await request.change(session_id, pace.nudge)
    return request.said("you-nudged")


async def snooze(request: Request, session_id: int, wait_id: int) -> Answer:
    changed = await request.change(session_id, partial(pace.snooze, wait_id=wait_id))
    return Message(f"{plain(request.say('snoozed'))} {moment(changed.result)}", aside=True)
