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
from bot.features.seasons import entrants, service
from bot.features.seasons.model import LONGEST_NAME, MOST_ROUNDS, Season
from bot.sessions.model.session import PACES, Pace, Preferences
from bot.sessions.naming import visible
from bot.wording import Refusal
from cogs.base.options import matching
from cogs.base.request import Answer, Interaction, Request, caller_of, described
from cogs.base.serving import serve
from cogs.controls import organising, seasons
from games.core.text import fold, shorten
from games.registry import GAMES

LARGEST_TABLE = max(game.player_counts[-1] for game in GAMES.values())
MOST_NAMES_SEEN = 10_000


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


async def _organise(interaction: Interaction, do: Callable[[Request, Season], Awaitable[Answer]]) -> None:
    async def handle(request: Request) -> Answer:
        return await do(request, await service.latest(request.sessions, _server(request)))

    await serve(interaction, handle)


class SeasonEvents(commands.Cog):
    """What a season learns from the gateway: its entrants' names, and what becomes of its channel."""

    def __init__(self, bot: Spielleiter) -> None:
        self._bot = bot
        self._names_seen: dict[tuple[int, int], int] = {}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        """Discord tells the bot a member's name only with what they send. Only a new one costs a look."""
        guild, caller = interaction.guild_id, caller_of(interaction, Preferences())
        names = hash((caller.name, caller.username))
        if guild is None or self._bot.in_hand.closing or self._names_seen.get((guild, caller.user)) == names:
            return
        if len(self._names_seen) >= MOST_NAMES_SEEN:
            self._names_seen.clear()
        with self._bot.in_hand.holding():
            if await entrants.rename(self._bot.sessions, guild, caller):
                self._names_seen[guild, caller.user] = names

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if not self._bot.in_hand.closing:
            await self._bot.seasons.look_at(guild)

    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_channel_update")
    async def on_channel_changed(self, channel: discord.abc.GuildChannel, *_: object) -> None:
        await self.on_guild_available(channel.guild)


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
            title = visible(name, LONGEST_NAME)
            if not title:
                raise Refusal("season-needs-name")
            season = Season(
                id=secrets.randbits(52),
                guild=guild,
                place=organising.place_for_threads(request),
                organiser=request.caller.user,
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
            if season.sign_up_post is None and (season.lost or not season.owed):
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
        await _organise(interaction, organising.start)

    @app_commands.command(description=described("cmd-season-next"))
    async def next(self, interaction: Interaction) -> None:
        await _organise(interaction, organising.ask_to_go_on)

    @app_commands.command(description=described("cmd-season-standings"))
    async def standings(self, interaction: Interaction) -> None:
        async def handle(request: Request) -> Answer:
            return await seasons.standings(request, await service.latest(request.sessions, _server(request)))

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-season-close"))
    async def close(self, interaction: Interaction) -> None:
        await _organise(interaction, organising.ask_to_close)


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(SeasonCommands())
    await bot.add_cog(SeasonEvents(bot))
