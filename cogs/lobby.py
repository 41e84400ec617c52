"""What the lobby's controls and commands do."""

import contextlib
from collections.abc import Callable

import discord

from bot.messages.extras import to_panel
from bot.messages.ids import Control
from bot.messages.message import Message, button
from bot.records import Place
from bot.sessions import lobby, playing, votes
from bot.sessions.sitting import Caller, Change
from bot.wording import Refusal
from cogs.actions import action
from cogs.managing import change_table
from cogs.visit import Answer, Visit
from games.core.text import Text


def require_permissions(visit: Visit, new_thread: bool = False) -> None:
    interaction = visit.interaction
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = ["view_channel", "embed_links", "attach_files"]
    needed.append("send_messages_in_threads" if in_thread or new_thread else "send_messages")
    needed += ["create_public_threads"] * new_thread
    missing = [name for name in needed if not getattr(interaction.app_permissions, name)]
    if missing and not visit.in_dm:
        raise Refusal("missing-permissions", missing=[Text(name.replace("_", "-")) for name in missing])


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


def place_of(visit: Visit, channel: object) -> Place:
    guild = visit.interaction.guild
    return Place(
        channel=getattr(channel, "id", visit.caller.channel),
        channel_name=getattr(channel, "name", ""),
        guild=visit.interaction.guild_id,
        guild_name=guild.name if guild else "",
    )


async def new_thread(visit: Visit, title: str) -> discord.Thread:
    channel = visit.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("no-thread-here")
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    return await channel.create_thread(
        name=f"{title} · {discord.utils.utcnow():%Y-%m-%d %H:%M}", type=kind, auto_archive_duration=10080
    )


def _lobby_action(name: str, change_lobby: Callable[[Change, Caller], None], done: str) -> None:
    @action(name)
    async def act(visit: Visit, game: int, argument: str) -> Answer:
        if change_lobby is lobby.join:
            await lobby.require_room(visit.sessions, visit.caller)
        async with visit.sessions.edit(game) as change:
            change.admit(visit.caller)
            if argument and argument != str(len(change.session.computers)):
                raise Refusal("lobby-changed")
            change_lobby(change, visit.caller)
        await visit.sessions.advance(change)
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
    async with visit.sessions.edit(game) as change:
        change.admit(caller)
        change.require("lobby", "running")
        if caller.user not in change.session.people and change.session.status == "lobby":
            await lobby.require_room(visit.sessions, caller)
            lobby.join(change, caller)
        playing.switch_dm(change, caller.user, on)
    back = button(visit.say("button-dm-off" if on else "button-dm"), Control("dm", game, "off" if on else "on"))
    return Message(
        visit.say("dm-on" if on else "dm-off"), rows=[[back] + to_panel(game, caller.language) * bool(change.dealt)]
    )


@action("rematch")
async def rematch(visit: Visit, game: int, argument: str) -> Message:
    await lobby.rematch(visit.sessions, visit.caller, await visit.read(game))
    return visit.said("rematch-open")


@action("move-here")
async def move_here(visit: Visit, game: int, argument: str) -> Answer:
    if visit.in_dm:
        raise Refusal("cannot-move-there")
    require_permissions(visit)
    place = place_of(visit, visit.interaction.channel)
    async with visit.sessions.edit(game) as change:
        lobby.move_table(change, visit.caller, place)
    return visit.said("table-moved")
