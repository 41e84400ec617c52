"""Who can see a channel, as far as the gateway has told. When in doubt, nobody can."""

import discord

from bot.sessions.model.session import Place


def known_channel(guild: discord.Guild, channel_id: int) -> discord.abc.GuildChannel | None:
    """The channel, if its permissions can be trusted.

    A server that has not arrived is an empty stub, and a channel that is hidden from the bot has made-up overwrites.
    """
    channel = None if guild.unavailable else guild.get_channel(channel_id)
    return channel if channel and channel.permissions_for(guild.me).view_channel else None


def _deciding_channel(guild: discord.Guild, place: Place) -> discord.abc.GuildChannel | None:
    """The channel whose permissions say who sees the place. A private thread has none."""
    thread = guild.get_thread(place.channel)
    if place.private or (thread and thread.is_private()):
        return None
    return known_channel(guild, thread.parent_id if thread else place.parent or place.channel)


def can_view(member: discord.Member, place: Place) -> bool:
    channel = _deciding_channel(member.guild, place)
    return channel is not None and channel.permissions_for(member).view_channel


def is_public(guild: discord.Guild | None, place: Place) -> bool:
    """Whether every member of this server can see the place."""
    channel = _deciding_channel(guild, place) if guild else None
    if channel is None or any(overwrite.view_channel is False for overwrite in channel.overwrites.values()):
        return False
    return channel.permissions_for(channel.guild.default_role).view_channel
