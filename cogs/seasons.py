"""The `/season` commands, a season's buttons, and who may see or run one."""

import re
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import permutations
from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.delivery.visibility import known_channel
from bot.features.seasons import entrants, rounds
from bot.features.seasons.messages import loss, question, standings_page
from bot.features.seasons.model import LONGEST_NAME, MOST_ROUNDS, Season, SeasonAction
from bot.features.seasons.runner import SeasonRunner
from bot.features.seasons.service import NoSeason, Seasons
from bot.features.seasons.store import SeasonStore
from bot.messages.custom_ids import sent_number
from bot.messages.message import Message, plain
from bot.sessions.loaded import Caller
from bot.sessions.model.session import Pace, Place, Preferences
from bot.sessions.naming import visible
from bot.sessions.service import Sessions
from bot.wording import Refusal
from cogs.base import posting
from cogs.base.options import PACE_CHOICES, matching
from cogs.base.request import Answer, Choices, Expect, Interaction, Request, caller_of
from cogs.base.routing import command, group, handles
from cogs.base.serving import suggesting
from games.core.text import fold, shorten
from games.registry import GAMES

LARGEST_TABLE = max(game.player_counts[-1] for game in GAMES.values())
MOST_NAMES_SEEN = 10_000
group("season", "cmd-season")


def _server(request: Request) -> int:
    if request.caller.guild is None:
        raise Refusal("season-on-server")
    return request.caller.guild


def _games_named(typed: str) -> list[str]:
    """The ids of the games in a typed list, in its order. An empty one means them all."""
    known = {fold(name): game.id for game in GAMES.values() for name in (game.id, game.title)}
    # A title may have spaces, which otherwise part one game from the next.
    words = [
        word for part in re.split("[,;+]", typed) for word in ([part] if fold(part) in known else part.split())
    ]
    for word in words:
        if fold(word) not in known:
            raise Refusal(
                "season-no-such-game", typed=shorten(word, 40), games=[game.title for game in GAMES.values()]
            )
    return [known[fold(word)] for word in words[:MOST_ROUNDS]] or list(GAMES)


async def _latest(request: Request) -> Season:
    return await request.bot.feature(Seasons).latest(_server(request))


@command(
    "season new",
    "cmd-season-new",
    name="opt-season-name",
    games="opt-season-games",
    rounds="opt-season-rounds",
    size="opt-season-size",
    pace="opt-season-pace",
)
@app_commands.choices(pace=PACE_CHOICES)
async def new(
    request: Request,
    name: app_commands.Range[str, 1, LONGEST_NAME],
    games: str = "",
    rounds: app_commands.Range[int, 1, MOST_ROUNDS] = 3,
    size: app_commands.Range[int, 2, LARGEST_TABLE] = 4,
    pace: str = "1d",
) -> Answer:
    guild = _server(request)
    if not request.caller.manages_channel:
        raise Refusal("season-organisers-only")
    title = visible(name, LONGEST_NAME)
    if not title:
        raise Refusal("season-needs-name")
    rotation = _games_named(games)
    season = Season(
        id=secrets.randbits(52),
        guild=guild,
        place=place_for_threads(request),
        organiser=request.caller.user,
        name=title,
        language=request.server.language or request.caller.language,
        games=rotation,
        length=rounds,
        size=min(size, max(GAMES[each].player_counts[-1] for each in rotation)),
        pace=cast(Pace, pace),
        created=request.sessions.clock(),
    )
    await request.acknowledge()
    await request.bot.feature(Seasons).create(season)
    season = await request.bot.feature(SeasonRunner).watch(season.id)
    if season.sign_up_post is None and (season.lost or not season.owed):
        await request.bot.feature(Seasons).store.delete(season.id)
        raise Refusal("season-cannot-post")
    return request.said("season-created" if season.sign_up_post else "season-post-delayed")


@new.autocomplete("games")
@suggesting
async def rotations(request: Request, typed: str) -> Choices:
    titles = [game.title for game in GAMES.values()]
    orders = [", ".join(order) for count in (1, 2, 3) for order in permutations(titles, count)]
    return matching(((order, order) for order in orders), typed)


@command("season join", "cmd-season-join")
async def join_command(request: Request) -> Answer:
    return await join(request, 0, (await _latest(request)).id)


@command("season leave", "cmd-season-leave")
async def leave_command(request: Request) -> Answer:
    return await leave(request, 0, (await _latest(request)).id)


@command("season standings", "cmd-season-standings")
async def standings_command(request: Request) -> Answer:
    return await standings(request, await _latest(request))


def _permissions_in(request: Request, season: Season) -> discord.Permissions:
    """What the caller may do in the season's channel. If that cannot be known, only an organiser may do anything."""
    member, here = request.interaction.user, request.interaction.channel
    if not isinstance(member, discord.Member) or member.guild.id != season.guild:
        raise NoSeason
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
        raise _unless_arriving(request, NoSeason())


def require_organiser(request: Request, season: Season) -> None:
    """Manage Channels counts in the season's channel, and the organiser role anywhere."""
    admit(request, season)
    if not _has_role(request) and not _permissions_in(request, season).manage_channels:
        raise _unless_arriving(request, Refusal("season-organisers-only"))


async def _sign(request: Request, season_id: int, do: Callable[[Season, Caller], None]) -> Season:
    """Join or leave. A sign-up that still offers that after the end is corrected, and an older copy is disarmed."""
    await request.acknowledge()
    async with request.bot.feature(Seasons).edit(season_id) as season:
        admit(request, season)
        pressed = request.interaction.message
        if season.open:
            do(season, request.caller)
        elif pressed and pressed.id == season.sign_up_post:
            season.owe("sign-up")
        else:
            request.closed = True
    if season.owed:
        request.bot.feature(SeasonRunner).tasks.wake(season_id)
    entrants.require_open(season)
    return season


@handles(SeasonAction.JOIN)
async def join(request: Request, session_id: int, season_id: int) -> Answer:
    season = await _sign(request, season_id, entrants.join)
    return request.said("season-joined", name=season.name, round=len(season.rounds) + 1)


@handles(SeasonAction.LEAVE)
async def leave(request: Request, session_id: int, season_id: int) -> Answer:
    season = await _sign(request, season_id, entrants.leave)
    return request.said("season-left-running" if season.rounds else "season-left")


@handles(SeasonAction.PAGE)
async def page(request: Request, session_id: int, argument: str) -> Answer:
    season_id, _, number = argument.partition(".")
    return await standings(
        request, await request.bot.feature(Seasons).read(sent_number(season_id)), sent_number(number)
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


def place_for_threads(request: Request) -> Place:
    if not isinstance(request.interaction.channel, discord.TextChannel):
        raise Refusal("no-thread-here")
    posting.require_permissions(request)
    posting.require_permissions(request, new_thread=True)
    return posting.place_of(request, request.interaction.channel)


@command("season start", "cmd-season-start")
async def start(request: Request) -> Answer:
    return await _organise(request, (await _latest(request)).id, rounds.start)


@command("season next", "cmd-season-next")
async def ask_to_go_on(request: Request) -> Answer:
    """A season that is held up is tried again or moved, which ends nothing. Any other gets the question."""
    season = await _latest(request)

    async def mend(_: Sessions, current: Season) -> None:
        here = request.interaction.channel
        elsewhere = isinstance(here, discord.TextChannel) and here.id != current.place.channel
        if elsewhere and (current.stuck or current.lost):
            rounds.move(current, place_for_threads(request))

    if season.undealt or season.lost:
        return await _organise(request, season.id, mend)
    return await _ask(request, season, SeasonAction.NEXT)


@command("season close", "cmd-season-close")
async def ask_to_close(request: Request) -> Answer:
    return await _ask(request, await _latest(request), SeasonAction.CLOSE)


async def _ask(request: Request, season: Season, action: SeasonAction) -> Answer:
    """What ends a round asks first, and its button holds only for that round."""
    require_organiser(request, season)
    entrants.require_open(season)
    if action is SeasonAction.NEXT and not season.rounds:
        raise Refusal("season-not-started")
    await rounds.collect(request.sessions, season)
    return question(season, action, request.caller.language)


@handles(SeasonAction.NEXT)
async def go_on(request: Request, session_id: int, argument: str) -> Answer:
    season_id, _, asked = argument.partition(".")
    return await _organise(request, sent_number(season_id), partial(rounds.go_on, asked=asked))


@handles(SeasonAction.CLOSE)
async def close(request: Request, session_id: int, argument: str) -> Answer:
    season_id, _, asked = argument.partition(".")
    return await _organise(request, sent_number(season_id), partial(rounds.close, asked=asked))


async def _organise(request: Request, season_id: int, do: Callable[[Sessions, Season], Awaitable[None]]) -> Answer:
    """Change the season as its organiser, and say how far that has come. The answer takes a question's place."""
    require_organiser(request, await request.bot.feature(Seasons).read(season_id))
    await request.acknowledge(Expect.VIEW)
    async with request.bot.feature(Seasons).edit(season_id) as season:
        await do(request.sessions, season)
        season.organiser = request.caller.user
    season = await request.bot.feature(SeasonRunner).watch(season_id)
    if season.lost and season.open:
        return Message(loss(season, request.caller.language).content)
    return Message(plain(request.say(_progress(season), round=len(season.rounds))))


def _progress(season: Season) -> str:
    if season.status == "over":
        return "season-closed"
    if not season.rounds:
        return f"season-state-{season.status}"
    if season.stuck:
        return "season-stuck"
    return "season-opening" if season.undealt else "season-opened"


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
        if guild is None or self._bot.open_requests.closing or self._names_seen.get((guild, caller.user)) == names:
            return
        if len(self._names_seen) >= MOST_NAMES_SEEN:
            self._names_seen.clear()
        with self._bot.open_requests.answering():
            if await self._bot.feature(Seasons).rename(guild, caller):
                self._names_seen[guild, caller.user] = names

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if not self._bot.open_requests.closing:
            await self._bot.feature(SeasonRunner).look_at(guild)

    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_channel_update")
    async def on_channel_changed(self, channel: discord.abc.GuildChannel, *_: object) -> None:
        await self.on_guild_available(channel.guild)


async def setup(bot: Spielleiter) -> None:
    seasons = Seasons(SeasonStore(bot.db))
    bot.sessions.listeners += [seasons.store, seasons, SeasonRunner(bot, bot.sessions, seasons, bot.dispatcher)]
    await bot.add_cog(SeasonEvents(bot))
