"""What the lobby's controls and commands do."""

from collections.abc import Callable
from functools import partial

from bot.messages.custom_ids import sent_number
from bot.messages.message import Message
from bot.messages.panel.pages import dm_switch, to_panel
from bot.sessions.actions import lobby
from bot.sessions.change import Change
from bot.sessions.loaded import Caller
from bot.wording import Closed, Refusal
from cogs.base import guests, posting
from cogs.base.options import seat_named
from cogs.base.request import Answer, Expect, Request
from games.core.text import fold
from games.engine.levels import SEAT_LEVELS, Level


async def _change_lobby(
    request: Request, session_id: int, do: Callable[[Change, Caller], None], done: str
) -> Answer:
    await request.change(session_id, do, Expect.NOTHING)
    # Whoever pressed a button sees the lobby change under their finger.
    return None if request.pressed else request.said(done)


async def join(request: Request, session_id: int, _: None) -> Answer:
    await lobby.require_room(request.sessions, request.caller)
    return await _change_lobby(request, session_id, lobby.join, "joined")


async def leave(request: Request, session_id: int, _: None) -> Answer:
    return await _change_lobby(request, session_id, lobby.leave, "left")


async def remove(request: Request, session_id: int, typed: str) -> Answer:
    """Take someone out of the lobby, or withdraw their invitation, by name or mention."""
    session = (await request.read(session_id)).session
    user = next((user for user in session.awaited_guests if typed.strip() in (f"<@{user}>", f"<@!{user}>")), None)
    try:
        user = user or session.seats[seat_named(session, typed)].user
    except Refusal:
        names = await guests.awaited_names(request, session)
        named = [guest for guest, name in names.items() if fold(name) == (fold(typed) or None)]
        if len(named) != 1:
            raise
        [user] = named
    if user is None:
        return await remove_computer(request, session_id, None)
    await request.change(session_id, partial(lobby.remove, user=user))
    return request.said("person-removed")


async def add_computer(request: Request, session_id: int, seen: int | None) -> Answer:
    return await _change_lobby(request, session_id, partial(lobby.add_computer, seen=seen), "computer-added")


async def add_computer_at(request: Request, session_id: int, level: Level) -> Answer:
    return await _change_lobby(request, session_id, partial(lobby.add_computer, level=level), "computer-added")


async def set_level(request: Request, session_id: int, _: None) -> Answer:
    computer, _colon, word = "".join(request.values).partition(":")
    level = next((level for level in SEAT_LEVELS if level == word), None)
    if level is None:
        raise Refusal("unknown-control")
    await request.change(
        session_id, partial(lobby.set_level, computer=sent_number(computer), level=level), Expect.NOTHING
    )
    return None


async def set_rated(request: Request, session_id: int, rated: bool) -> Answer:
    return await _change_lobby(request, session_id, partial(lobby.set_rated, rated=rated), "done")


async def remove_computer(request: Request, session_id: int, seen: int | None) -> Answer:
    return await _change_lobby(request, session_id, partial(lobby.remove_computer, seen=seen), "computer-removed")


async def start(request: Request, session_id: int, _: None) -> Answer:
    return await _change_lobby(request, session_id, lobby.start, "started")


async def switch_dm(request: Request, session_id: int, on: bool) -> Answer:
    """Switch the caller's DMs, and answer with the switch that turns them back."""
    caller, session = request.caller, (await request.read(session_id)).session
    if session.status == "lobby" and caller.user not in session.people:
        await lobby.require_room(request.sessions, caller)
    loaded = (await request.change(session_id, partial(lobby.choose_dm, on=on), Expect.VIEW)).loaded
    row = dm_switch(session_id, on, caller.language)
    if loaded.dealt:
        row += to_panel(session_id, caller.language)
    off = "dm-off" if loaded.session.place.fault is None else "dm-off-lost"
    return Message(request.say("dm-on" if on else off), rows=[row])


async def rematch(request: Request, session_id: int, _: None) -> Answer:
    """Open the rematch and fetch the other players; once it is open, take a seat in it."""
    sessions, caller, finished = request.sessions, request.caller, await request.read(session_id)
    await request.acknowledge()
    current = await sessions.open_in(finished.session.place.channel)
    if current and current.session.rematch_of == session_id:
        await lobby.require_room(sessions, caller)
        await request.change(current.session.id, lobby.join, invited=True)
        return request.said("joined")
    if request.on_notice:
        raise Closed("rematch-closed")
    opened = await lobby.rematch(sessions, caller, finished)
    answer = await posting.post_lobby(request, opened, "rematch-open")
    if await sessions.open_in(finished.session.place.channel):
        await request.change(session_id, lobby.announce_rematch)
    return answer
