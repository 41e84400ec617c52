"""What the lobby's controls and commands do."""

import contextlib
from collections.abc import Callable

import discord

from bot.messages.custom_ids import Control
from bot.messages.message import Message, button
from bot.messages.panel.pages import to_panel
from bot.sessions import reach
from bot.sessions.actions import lobby, votes
from bot.sessions.change import Change
from bot.sessions.loaded import Caller
from bot.wording import Refusal
from cogs.base import posting
from cogs.base.dispatch import action
from cogs.base.request import Answer, Expect, Request
from cogs.controls.managing import change_table


async def require_welcome(request: Request) -> None:
    """Where the host has listed servers, a game by DM is for their members."""
    bot = request.interaction.client
    if not request.in_dm or not bot.settings.servers:
        return
    for guild in filter(None, map(bot.get_guild, bot.settings.servers)):
        with contextlib.suppress(discord.NotFound):
            await guild.fetch_member(request.caller.user)
            return
    raise Refusal("server-not-allowed")


def _lobby_action(name: str, change_lobby: Callable[[Change, Caller], None], done: str) -> None:
    @action(name)
    async def act(request: Request, session_id: int, argument: str) -> Answer:
        if change_lobby is lobby.join:
            await lobby.require_room(request.sessions, request.caller)
        async with request.edit(session_id, Expect.NOTHING) as change:
            if argument and argument != str(len(change.session.computers)):
                raise Refusal("lobby-changed")
            change_lobby(change, request.caller)
        await request.play_on(change)
        # Whoever pressed a button sees the lobby change under their finger.
        return None if request.pressed else request.said(done)


_lobby_action("join", lobby.join, "joined")
_lobby_action("leave", lobby.leave, "left")
_lobby_action("computer", lobby.add_computer, "computer-added")
_lobby_action("no-computer", lobby.remove_computer, "computer-removed")
_lobby_action("start", lobby.start, "started")


@action("cancel")
async def cancel(request: Request, session_id: int, argument: str) -> Answer:
    return await change_table(request, session_id, lambda change: votes.cancel(change, request.caller))


@action("dm")
async def switch_dm(request: Request, session_id: int, wanted: str) -> Answer:
    """In a lobby this also seats the caller. The answer holds the switch that turns it back."""
    caller, on = request.caller, wanted == "on"
    async with request.edit(session_id, Expect.VIEW) as change:
        change.require("lobby", "running")
        if caller.user not in change.session.people and change.session.status == "lobby":
            await lobby.require_room(request.sessions, caller)
            lobby.join(change, caller)
        reach.switch_dm(change, caller.user, on)
    back = button(
        request.say("button-dm-off" if on else "button-dm"), Control("dm", session_id, "off" if on else "on")
    )
    off = "dm-off" if change.session.place.fault is None else "dm-off-lost"
    return Message(
        request.say("dm-on" if on else off),
        rows=[[back] + to_panel(session_id, caller.language) * bool(change.dealt)],
    )


@action("rematch")
async def rematch(request: Request, session_id: int, argument: str) -> Message:
    await request.acknowledge()
    opened = await lobby.rematch(request.sessions, request.caller, await request.read(session_id))
    return await posting.post_lobby(request, opened, "rematch-open")


@action("move-here")
async def move_here(request: Request, session_id: int, argument: str) -> Answer:
    if request.in_dm:
        raise Refusal("cannot-move-there")
    posting.require_permissions(request)
    place = posting.place_of(request, request.interaction.channel)
    await request.sessions.open_in(place.channel)
    async with request.edit(session_id) as change:
        before = change.session.place
        lobby.move_table(change, request.caller, place)
    attempt = await posting.post_table(request, session_id)
    if attempt.refusal is not None:
        async with request.edit(session_id) as change:
            lobby.move_back(change, before)
    return posting.report(request, attempt, "table-moved")
