"""The `/season` commands."""

import re
import secrets
from collections.abc import Awaitable, Callable
from itertools import permutations
from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.models.season import LONGEST_NAME, MOST_ROUNDS, Season
from bot.models.session import PACES, Pace, Place
from bot.seasons import rounds as season_rounds
from bot.seasons import service
from bot.sessions.naming import visible
from bot.sessions.service import Sessions
from bot.wording import Refusal
from cogs.base import posting
from cogs.base.options import matching
from cogs.base.request import Answer, Interaction, Request, described
from cogs.base.serving import serve
from cogs.controls import seasons
from games.core.text import fold, shorten
from games.registry import GAMES

LARGEST_TABLE = max(game.player_counts[-1] for game in GAMES.values())


def _server(request: Request) -> int:
    if request.caller.guild is None:
        raise Refusal("season-on-server")
    return request.caller.guild


def _games_named(typed: str) -> list[str]:
    """The ids of the games in a typed list, in its order. An empty one means them all."""
    known = {fold(name): game.id for game in GAMES.values() for name in (game.id, game.title)}
    words = re.findall(r"[^\s,;+]+", typed)
    for word in words:
        if fold(word) not in known:
            raise Refusal(
                "season-no-such-game", typed=shorten(word, 40), games=[game.title for game in GAMES.values()]
            )
    return [known[fold(word)] for word in words[:MOST_ROUNDS]] or list(GAMES)


def _place_for_threads(request: Request) -> Place:
    if not isinstance(request.interaction.channel, discord.TextChannel):
        raise Refusal("no-thread-here")
    posting.require_permissions(request)
    posting.require_permissions(request, new_thread=True)
    return posting.place_of(request, request.interaction.channel)


def _require_organiser(request: Request, season: Season) -> None:
    """Manage Channels counts in the season's channel, and the organiser role anywhere."""
    seasons.admit(request, season)
    member = request.interaction.user
    has_role = isinstance(member, discord.Member) and any(
        role.id == request.server.organiser_role for role in member.roles
    )
    if not has_role and not seasons.permissions_in(request, season).manage_channels:
        raise Refusal("season-organisers-only")


async def _organise(interaction: Interaction, do: Callable[[Sessions, Season], Awaitable[None]]) -> None:
    """Change the server's season as its organiser, and say how far that has come."""

    async def handle(request: Request) -> Answer:
        found = await service.latest(request.sessions, _server(request))
        _require_organiser(request, found)
        await request.acknowledge()
        async with service.edit(request.sessions, found.id) as season:
            await do(request.sessions, season)
            here = interaction.channel
            if season.stuck and isinstance(here, discord.TextChannel) and here.id != season.place.channel:
                season.place = _place_for_threads(request)
                season.owe("sign-up")
        season = await interaction.client.seasons.watch(found.id)
        if not season.open:
            return request.said("season-closed")
        if season.stuck:
            return request.said("season-stuck", round=len(season.rounds))
        return request.said("season-opening" if season.undealt else "season-opened", round=len(season.rounds))

    await serve(interaction, handle)


class SeasonCommands(commands.GroupCog, group_name="season", group_description=described("cmd-season")):
    @app_commands.command(description=described("cmd-season-new"))
    @app_commands.describe(
        name=described("opt-season-name"),
        games=described("opt-season-games"),
        rounds=described("opt-season-rounds"),
        size=described("opt-season-size"),
        pace=described("opt-season-pace"),
    )
    @app_commands.choices(
        pace=[app_commands.Choice(name=described(f"pace-{pace}"), value=str(pace)) for pace in PACES]
    )
    async def new(
        self,
        interaction: Interaction,
        name: app_commands.Range[str, 1, LONGEST_NAME],
        games: str = "",
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] = 3,
        size: app_commands.Range[int, 2, LARGEST_TABLE] = 4,
        pace: str = "1d",
    ) -> None:
        async def handle(request: Request) -> Answer:
            guild = _server(request)
            if not request.caller.manages_channel:
                raise Refusal("season-organisers-only")
            title = " ".join(name.split())
            if not visible(title):
                raise Refusal("season-needs-name")
            season = Season(
                id=secrets.randbits(52),
                guild=guild,
                place=_place_for_threads(request),
                name=title,
                language=request.server.language or request.caller.language,
                games=_games_named(games),
                length=rounds,
                size=size,
                pace=cast(Pace, pace),
                created=request.sessions.clock(),
            )
            await request.acknowledge()
            await service.create(request.sessions, season)
            season = await interaction.client.seasons.watch(season.id)
            if season.sign_up_post is None and not season.owed:
                await service.discard(request.sessions, season.id)
                raise Refusal("season-cannot-post")
            return request.said("season-created" if season.sign_up_post else "season-post-delayed")

        await serve(interaction, handle)

    @new.autocomplete("games")
    async def rotations(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        titles = [game.title for game in GAMES.values()]
        orders = [", ".join(order) for count in (1, 2, 3) for order in permutations(titles, count)]
        return matching(((order, order) for order in orders), typed)

    @app_commands.command(description=described("cmd-season-join"))
    async def join(self, interaction: Interaction) -> None:
        async def handle(request: Request) -> Answer:
            return await seasons.join(request, 0, (await service.latest(request.sessions, _server(request))).id)

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-season-leave"))
    async def leave(self, interaction: Interaction) -> None:
        async def handle(request: Request) -> Answer:
            return await seasons.leave(request, 0, (await service.latest(request.sessions, _server(request))).id)

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-season-start"))
    async def start(self, interaction: Interaction) -> None:
        await _organise(interaction, season_rounds.start)

    @app_commands.command(description=described("cmd-season-next"))
    async def next(self, interaction: Interaction) -> None:
        await _organise(interaction, season_rounds.go_on)

    @app_commands.command(description=described("cmd-season-standings"))
    async def standings(self, interaction: Interaction) -> None:
        async def handle(request: Request) -> Answer:
            return await seasons.standings(request, await service.latest(request.sessions, _server(request)))

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-season-close"))
    async def close(self, interaction: Interaction) -> None:
        await _organise(interaction, season_rounds.close)


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(SeasonCommands())
