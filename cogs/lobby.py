"""What the lobby's controls and commands do."""

from collections.abc import Callable

import discord

from bot.messages.message import Message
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
        async with visit.sessions.edit(game) as change:
            change.admit(visit.caller)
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
    """In a lobby this also seats the caller."""
    caller = visit.caller
    async with visit.sessions.edit(game) as change:
        change.admit(caller)
        change.require("lobby", "running")
        newcomer = caller.user not in change.session.people and change.session.status == "lobby"
        if newcomer:
            lobby.join(change, caller)
        was = change.session.seats[change.seat_of(caller)].by_dm
        on = wanted == "on" if wanted else newcomer or not was
        playing.switch_dm(change, caller.user, on)
    return visit.said("dm-on" if on else "dm-off")


@action("rematch")
async def rematch(visit: Visit, game: int, argument: str) -> Message:
    await lobby.rematch(visit.sessions, visit.caller, await visit.read(game))
    return visit.said("rematch-open")
