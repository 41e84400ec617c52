"""What a season's buttons do, and who may see or run a season."""

from collections.abc import Callable

import discord

from bot.delivery.visibility import known_channel
from bot.features.seasons import entrants, rounds, service
from bot.features.seasons.messages import loss, standings_page
from bot.features.seasons.model import Season
from bot.messages.custom_ids import sent_number
from bot.sessions.loaded import Caller
from bot.wording import Refusal
from cogs.base.request import Answer, Expect, Request


def _permissions_in(request: Request, season: Season) -> discord.Permissions:
    """What the caller may do in the season's channel. If that cannot be known, only an organiser may do anything."""
    member, here = request.interaction.user, request.interaction.channel
    if not isinstance(member, discord.Member) or member.guild.id != season.guild:
        raise service.NoSeason
    if season.place.channel in (request.caller.channel, getattr(here, "parent_id", None)):
        return request.interaction.permissions
    if channel := known_channel(member.guild, season.place.channel):
        return channel.permissions_for(member)
    # Managing some other channel does not make a stranger this season's organiser.
    on_the_server = not member.guild.unavailable and member.guild_permissions.manage_channels
    has_run_it = member.id == season.organiser or request.interaction.permissions.administrator
    organises = on_the_server or _has_role(request) or (has_run_it and request.caller.manages_channel)
    return discord.Permissions(view_channel=organises, manage_channels=organises)


def _has_role(request: Request) -> bool:
    member, role = request.interaction.user, request.server.organiser_role
    return isinstance(member, discord.Member) and role is not None and member.get_role(role) is not None


def _unless_arriving(request: Request, refusal: Refusal) -> Refusal:
    guild = request.interaction.guild
    return Refusal("season-server-arriving") if guild and guild.unavailable else refusal


def admit(request: Request, season: Season) -> None:
    """Refuse anyone but its entrants and those who can see its channel."""
    if not _permissions_in(request, season).view_channel and season.entrant(request.caller.user) is None:
        raise _unless_arriving(request, service.NoSeason())


def require_organiser(request: Request, season: Season) -> None:
    """Manage Channels counts in the season's channel, and the organiser role anywhere."""
    admit(request, season)
    if not _has_role(request) and not _permissions_in(request, season).manage_channels:
        raise _unless_arriving(request, Refusal("season-organisers-only"))


async def _sign(request: Request, season_id: int, do: Callable[[Season, Caller], None]) -> Season:
    """Join or leave. A sign-up that still offers that after the end is corrected, and an older copy is disarmed."""
    await request.acknowledge()
    async with service.edit(request.sessions, season_id) as season:
        admit(request, season)
        pressed = request.interaction.message
        if season.open:
            do(season, request.caller)
        elif pressed and pressed.id == season.sign_up_post:
            season.owe("sign-up")
        else:
            request.closed = True
    if season.owed:
        request.interaction.client.seasons.wake(season_id)
    entrants.require_open(season)
    return season


async def join(request: Request, session_id: int, season_id: int) -> Answer:
    season = await _sign(request, season_id, entrants.join)
    return request.said("season-joined", name=season.name, round=len(season.rounds) + 1)


async def leave(request: Request, session_id: int, season_id: int) -> Answer:
    season = await _sign(request, season_id, entrants.leave)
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
    entrants.follow(season, request.caller)
    message = standings_page(season, number, request.caller.language)
    if season.lost:
        message.content = loss(season, request.caller.language).content
    return message
