"""What a season's buttons do, and who may see or run a season."""

import discord

from bot.messages.custom_ids import sent_number
from bot.messages.seasons import standings_page
from bot.models.season import Season
from bot.seasons import entrants, rounds, service
from cogs.base.request import Answer, Expect, Request


def permissions_in(request: Request, season: Season) -> discord.Permissions:
    """What the caller may do in the season's channel or, if that is gone, where they are."""
    member = request.interaction.user
    if not isinstance(member, discord.Member) or member.guild.id != season.guild:
        raise service.NoSeason
    channel = member.guild.get_channel(season.place.channel)
    if channel is None or channel.id == request.caller.channel:
        return request.interaction.permissions
    return channel.permissions_for(member)


def admit(request: Request, season: Season) -> None:
    """Refuse anyone but its entrants and those who can see its channel."""
    if not permissions_in(request, season).view_channel and season.entrant(request.caller.user) is None:
        raise service.NoSeason


async def join(request: Request, session_id: int, season_id: int) -> Answer:
    await request.acknowledge()
    async with service.edit(request.sessions, season_id) as season:
        admit(request, season)
        entrants.join(season, request.caller)
    request.interaction.client.seasons.wake(season_id)
    return request.said("season-joined", name=season.name, round=len(season.rounds) + 1)


async def leave(request: Request, session_id: int, season_id: int) -> Answer:
    await request.acknowledge()
    async with service.edit(request.sessions, season_id) as season:
        admit(request, season)
        entrants.leave(season, request.caller)
    request.interaction.client.seasons.wake(season_id)
    return request.said("season-left-running" if season.rounds else "season-left")


async def page(request: Request, session_id: int, argument: str) -> Answer:
    season_id, _, number = argument.partition(".")
    return await standings(
        request, await service.read(request.sessions, sent_number(season_id)), sent_number(number)
    )


async def standings(request: Request, season: Season, number: int = 0) -> Answer:
    admit(request, season)
    await request.acknowledge(Expect.VIEW)
    await rounds.collect(request.sessions, season)
    return standings_page(season, number, request.caller.language)
