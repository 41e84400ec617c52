"""The people who are invited to a lobby. The bot keeps only their ids, so it asks Discord about them."""

import asyncio
import contextlib
from collections.abc import Mapping, Sequence

import discord

from bot.delivery import errors
from bot.sessions.model.session import Place, Session
from bot.sessions.naming import visible
from cogs.base.request import Request

LONGEST_LOOK_UP = 2
"""Seconds. Autocomplete has three."""
Members = Mapping[int, discord.Member | None]


async def look_up(request: Request, users: Sequence[int]) -> Members:
    """None is someone who is not on this server. Whoever Discord does not answer for in time is left out."""
    found: dict[int, discord.Member | None] = {}
    guild = request.interaction.guild
    if guild is None:
        return found
    with contextlib.suppress(*errors.UNREACHABLE):
        async with asyncio.timeout(LONGEST_LOOK_UP):
            for user in users:
                try:
                    found[user] = await guild.fetch_member(user)
                except discord.NotFound:
                    found[user] = None
    return found


def shut_out(guild: discord.Guild | None, place: Place, members: Members) -> list[int]:
    """Who is known not to see the place. A channel that is hidden from the bot arrives with made-up overwrites."""
    channel = guild.get_channel(place.parent or place.channel) if guild else None
    known = channel if channel and channel.permissions_for(channel.guild.me).view_channel else None
    return [
        user
        for user, member in members.items()
        if member is None or (known and not known.permissions_for(member).view_channel)
    ]


async def awaited_names(request: Request, session: Session) -> dict[int, str]:
    """A name for each invited person who has not sat down in this lobby."""
    awaited = session.awaited_guests if session.status == "lobby" else []
    members, names = await look_up(request, awaited), {}
    for number, user in enumerate(awaited, 1):
        member = members.get(user)
        name = (visible(member.display_name) or member.name) if member else ""
        names[user] = name or request.say("guest-unnamed", number=number)
    return names
