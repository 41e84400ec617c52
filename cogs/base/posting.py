"""Where a table may stand, and saying truthfully whether it has appeared there."""

import asyncio
import contextlib

import discord

from bot.delivery import errors
from bot.delivery.attempt import Attempt
from bot.messages.message import Message, label_of
from bot.sessions.change import Change
from bot.sessions.model.session import Place
from bot.wording import Refusal
from cogs.base.request import Request
from games.core.text import Text, shorten

LONGEST_THREAD_WAIT = 10
"""Seconds. discord.py would wait out a spent limit, which can take minutes."""


def require_permissions(request: Request, new_thread: bool = False) -> None:
    interaction = request.interaction
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = ["view_channel", "embed_links", "attach_files"]
    needed.append("send_messages_in_threads" if in_thread or new_thread else "send_messages")
    if new_thread:
        needed.append("create_public_threads")
    missing = [name for name in needed if not getattr(interaction.app_permissions, name)]
    if missing and not request.in_dm:
        raise Refusal("missing-permissions", missing=[Text(name.replace("_", "-")) for name in missing])


def may_write_here(request: Request) -> bool:
    """Whether the caller could post in this channel themselves."""
    in_thread, allowed = isinstance(request.interaction.channel, discord.Thread), request.interaction.permissions
    return allowed.send_messages_in_threads if in_thread else allowed.send_messages


def place_of(request: Request, channel: object) -> Place:
    guild = request.interaction.guild
    return Place(
        channel=getattr(channel, "id", request.caller.channel),
        channel_name=getattr(channel, "name", ""),
        guild=request.interaction.guild_id,
        guild_name=guild.name if guild else "",
        parent=channel.parent_id if isinstance(channel, discord.Thread) else None,
        private=isinstance(channel, discord.Thread) and channel.is_private(),
    )


async def new_thread(request: Request, title: str) -> discord.Thread:
    channel = request.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("no-thread-here")
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    name = f"{label_of(title, 80)} · {discord.utils.utcnow():%Y-%m-%d %H:%M}"
    try:
        async with asyncio.timeout(LONGEST_THREAD_WAIT):
            return await channel.create_thread(name=name, type=kind, auto_archive_duration=10080)
    except TimeoutError:
        raise Refusal("threads-too-fast") from None
    except discord.HTTPException as error:
        if errors.is_passing(error) or error.code in errors.TOO_MANY_THREADS:
            raise
        if error.code in errors.NOT_PERMITTED:
            raise Refusal("thread-not-permitted") from None
        if error.code in errors.BLOCKED_BY_AUTOMOD:
            raise Refusal("thread-name-blocked") from None
        raise Refusal("thread-refused", reason=shorten(error.text, 300), code=str(error.code)) from None


def report(request: Request, attempt: Attempt, done: str) -> Message:
    """Say `done` if the table has arrived; otherwise what is wrong, and how to mend it."""
    if attempt.refusal is not None:
        return request.said(_advice(request.interaction.channel, attempt.refusal))
    return request.said(done if attempt.arrived else "table-delayed")


async def post_lobby(request: Request, opened: Change, done: str) -> Message:
    """Post a new lobby. One that nobody could ever see is taken back."""
    attempt = await request.bot.dispatcher.post_table(opened.session.id)
    if attempt.refusal is not None:
        await request.sessions.store.delete(opened.session.id)
    return report(request, attempt, done)


def _advice(channel: object, refusal: int) -> str:
    if refusal in errors.DMS_CLOSED:
        return "open-your-dms"
    if refusal == errors.THREAD_LOCKED or (isinstance(channel, discord.Thread) and channel.locked):
        return "thread-locked"
    if isinstance(channel, discord.Thread) and channel.is_private():
        return "thread-private"
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return "voice-closed"
    return "cannot-post"


async def require_welcome(request: Request) -> None:
    """Refuse a game by DM to strangers, if the host has listed servers."""
    bot = request.bot
    if not request.in_dm or not bot.settings.servers:
        return
    for guild in filter(None, map(bot.get_guild, bot.settings.servers)):
        with contextlib.suppress(discord.NotFound):
            await guild.fetch_member(request.caller.user)
            return
    raise Refusal("server-not-allowed")
