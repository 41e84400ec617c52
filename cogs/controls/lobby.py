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
from cogs.base.request import Answer, Expect, Visit
from cogs.controls.managing import change_table


async def require_welcome(visit: Visit) -> None:
    """Where the host has listed servers, a game by DM is for their members."""
    bot = visit.interaction.client
    if not visit.in_dm or not bot.settings.servers:
        return
    for guild in filter(None, map(bot.get_guild, bot.settings.servers)):
        with contextlib.suppress(discord.NotFound):
            await guild.fetch_member(visit.caller.user)
            return
    raise Refusal("server-not-allowed")


def _lobby_action(name: str, change_lobby: Callable[[Change, Caller], None], done: str) -> None:
    @action(name)
    async def act(visit: Visit, game: int, argument: str) -> Answer:
        if change_lobby is lobby.join:
            await lobby.require_room(visit.sessions, visit.caller)
        async with visit.edit(game, Expect.NOTHING) as change:
            if argument and argument != str(len(change.session.computers)):
                raise Refusal("lobby-changed")
            change_lobby(change, visit.caller)
        await visit.play_on(change)
        # Whoever pressed a button sees the lobby change under their finger.
        return None if visit.pressed else visit.said(done)


_lobby_action("join", lobby.join, "joined")
_lobby_action("leave", lobby.leave, "left")
_lobby_action("computer", lobby.add_computer, "computer-added")
_lobby_action("no-computer", lobby.remove_computer, "computer-removed")
_lobby_action("start", lobby.start, "started")


@action("cancel")
async def cancel(visit: Visit, game: int, argument: str) -> Answer:
    return await change_table(visit, game, lambda change: votes.cancel(change, visit.caller))


@action("dm")
async def switch_dm(visit: Visit, game: int, wanted: str) -> Answer:
    """In a lobby this also seats the caller. The answer holds the switch that turns it back."""
    caller, on = visit.caller, wanted == "on"
    async with visit.edit(game, Expect.VIEW) as change:
        change.require("lobby", "running")
        if caller.user not in change.session.people and change.session.status == "lobby":
            await lobby.require_room(visit.sessions, caller)
            lobby.join(change, caller)
        reach.switch_dm(change, caller.user, on)
    back = button(visit.say("button-dm-off" if on else "button-dm"), Control("dm", game, "off" if on else "on"))
    off = "dm-off" if change.session.place.fault is None else "dm-off-lost"
    return Message(
        visit.say("dm-on" if on else off), rows=[[back] + to_panel(game, caller.language) * bool(change.dealt)]
    )


@action("rematch")
async def rematch(visit: Visit, game: int, argument: str) -> Message:
    await visit.acknowledge()
    opened = await lobby.rematch(visit.sessions, visit.caller, await visit.read(game))
    return await posting.post_lobby(visit, opened, "rematch-open")


@action("move-here")
async def move_here(visit: Visit, game: int, argument: str) -> Answer:
    if visit.in_dm:
        raise Refusal("cannot-move-there")
    posting.require_permissions(visit)
    place = posting.place_of(visit, visit.interaction.channel)
    await visit.sessions.open_in(place.channel)
    async with visit.edit(game) as change:
        before = change.session.place
        lobby.move_table(change, visit.caller, place)
    attempt = await posting.post_table(visit, game)
    if attempt.refusal is not None:
        async with visit.edit(game) as change:
            lobby.move_back(change, before)
    return posting.report(visit, attempt, "table-moved")
