"""Asks Discord about players and invited people. Without the members intent, that is the only way to know."""

import asyncio
import contextlib
from collections.abc import Mapping, Sequence

import discord

from bot.delivery import errors
from bot.delivery.visibility import known_channel
from bot.sessions.model.session import Place, Session
from bot.sessions.naming import visible
from cogs.base.finding import session_here
from cogs.base.options import matching
from cogs.base.request import Choices, Request
from cogs.base.serving import suggesting

LONGEST_LOOK_UP = 2
"""Seconds. Autocomplete has three."""
Members = Mapping[int, discord.Member | None]


async def look_up(request: Request, users: Sequence[int], place: Place | None = None) -> Members:
    """None is someone who is not on this server, or the place's. Whoever gets no answer in time is left out."""
    found: dict[int, discord.Member | None] = {}
    guild = request.bot.get_guild(place.guild or 0) if place else request.interaction.guild
    if guild is None:
        return found
    with contextlib.suppress(*errors.UNREACHABLE):
        async with asyncio.timeout(LONGEST_LOOK_UP):
            for user in users:
                try:
                    found[user] = await guild.fetch_member(user)
                except discord.NotFound as error:
                    if error.code in errors.NO_MEMBER:
                        found[user] = None
    return found


def shut_out(guild: discord.Guild | None, place: Place, members: Members) -> list[int]:
    """Who is known not to see the place."""
    known = known_channel(guild, place.parent or place.channel) if guild else None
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


@suggesting
async def player_choices(request: Request, typed: str) -> Choices:
    """The seats of the session in this channel, and its guests."""
    session = (await request.read(await session_here(request))).session
    offered = [(name, f"#{seat + 1}") for seat, name in enumerate(session.names)]
    for user, name in (await awaited_names(request, session)).items():
        offered.append((request.say("guest-invited", name=name), f"<@{user}>"))
    return matching(offered, typed)
