"""`/server`, with a server's defaults and its organiser role, and the lists of `/games`."""

import contextlib
from typing import cast

import discord
from discord import app_commands

from bot.client import Spielleiter
from bot.features.servers import messages
from bot.features.servers.messages import ListAction
from bot.features.servers.store import ServerStore
from bot.messages.custom_ids import sent_number
from bot.messages.embeds import channel_url
from bot.messages.game_list import waits_for
from bot.messages.message import Message, plain
from bot.sessions import listing, servers
from bot.sessions.actions import lobby
from bot.sessions.model.controls import ListPlace
from bot.sessions.model.server import ServerSettings
from bot.sessions.model.session import Pace
from bot.wording import Refusal, speaker
from cogs.base.finding import sessions_listed
from cogs.base.options import AUTOMATIC, GAME_CHOICES, LANGUAGE_CHOICES, PACE_CHOICES, managed_server, pack_choices
from cogs.base.request import Answer, Request, described
from cogs.base.routing import command, handles
from games.core.text import Text, fold, shorten
from games.registry import GAMES

PAGE_SIZES = {"open": 6, "running": 8, "finished": 6}
OWN_PAGE = 20
POSTING = discord.Permissions(view_channel=True, send_messages=True, embed_links=True, attach_files=True)
LISTS = ("mine", "open", "running", "finished")


async def _default_packs(
    request: Request, chosen: ServerSettings, game_id: str | None, typed: str
) -> dict[str, str]:
    """The defaults with this pack for each game that has one of its name. "house" takes a default away."""
    if fold(typed) in ("house", "haus"):
        return {game: name for game, name in chosen.packs.items() if game_id not in (None, game)}
    listed = await servers.packs_of(request.sessions, request.caller.guild, game_id)
    found = {pack.game_id: pack.name for pack in listed if fold(pack.name) == fold(typed)}
    if not found:
        raise Refusal("no-such-default-pack", typed=shorten(typed, 40), names=[pack.name for pack in listed])
    return chosen.packs | found


async def _shown(request: Request, chosen: ServerSettings) -> Message:
    listed = await servers.packs_of(request.sessions, request.caller.guild)
    defaults = [pack for pack in listed if fold(pack.name) == fold(chosen.packs.get(pack.game_id, ""))]
    text = request.say(
        "server-settings",
        pace=chosen.pace,
        threads=chosen.threads,
        language=speaker(chosen.language)("language-name") if chosen.language else Text("language-of-host"),
        packs=[f"{GAMES[pack.game_id].title}: {pack.name}" for pack in defaults if pack.game_id in GAMES],
    )
    role = f"<@&{chosen.organiser_role}>" if chosen.organiser_role else "–"
    channel = f"<#{chosen.puzzle_channel}>" if chosen.puzzle_channel else "–"
    return Message(f"{plain(text)} {role}\n{request.say('server-puzzle')} {channel}")


@command("server", "cmd-server", language="opt-table-language", pack="opt-default-pack", game="opt-pack-game")
@app_commands.choices(pace=PACE_CHOICES, language=[*LANGUAGE_CHOICES, AUTOMATIC], game=GAME_CHOICES)
@app_commands.autocomplete(pack=pack_choices)
async def server(
    request: Request,
    pace: str | None = None,
    threads: bool | None = None,
    language: str | None = None,
    pack: str | None = None,
    game: str | None = None,
    organiser: discord.Role | None = None,
    no_organiser: bool = False,
    puzzle: discord.TextChannel | None = None,
    no_puzzle: bool = False,
) -> Answer:
    guild, chosen = managed_server(request), request.server.model_copy()
    if pace is not None:
        chosen.pace = cast(Pace, pace)
    if threads is not None:
        chosen.threads = threads
    if language is not None:
        chosen.language = None if language == AUTOMATIC.value else language
    if pack is not None:
        chosen.packs = await _default_packs(request, chosen, game, pack)
    if organiser is not None or no_organiser:
        chosen.organiser_role = organiser.id if organiser else None
    if puzzle and not puzzle.permissions_for(puzzle.guild.me) >= POSTING:
        raise Refusal("puzzle-channel-closed")
    if puzzle or no_puzzle:
        chosen.puzzle_channel = puzzle.id if puzzle else None
    if chosen != request.server:
        await request.acknowledge()
        await request.bot.feature(ServerStore).save(guild, chosen)
    return await _shown(request, chosen)


@handles(ListAction.PAGE)
async def page(request: Request, session_id: int, place: ListPlace) -> Answer:
    language = request.caller.language
    if place.show == "mine":
        return await _own(request, place)
    if place.show not in PAGE_SIZES:
        raise Refusal("unknown-control")
    found = await sessions_listed(request, place, PAGE_SIZES[place.show])
    if place.show == "open":
        return messages.open_lobbies(found, language)
    if place.show == "running":
        return messages.running_games(found, language)
    results = []
    for session in found.sessions:
        with contextlib.suppress(Refusal):
            results.append(await request.read(session.id))
    return messages.finished_games(found, results, language)


async def _own(request: Request, place: ListPlace) -> Answer:
    user = request.caller.user
    own = [each for each in await request.sessions.seated_in(user, exercises=True) if not each.lean]
    own.sort(key=lambda session: not waits_for(session, user))
    found = listing.own_page(own, place, OWN_PAGE)
    kept = await request.sessions.store.not_installed_of(user)
    kept = [each for each in kept if user in each.people and not (each.finished or each.lean)]
    if not (found.sessions or kept):
        return request.said("no-games")
    return messages.games_list(found, kept, user, request.caller.language)


@handles(ListAction.JOIN)
async def join(request: Request, session_id: int, _: None) -> Answer:
    session = (await request.sessions.read(session_id)).session
    if not request.can_see(session):
        raise Refusal("no-such-game")
    await lobby.require_room(request.sessions, request.caller)
    await request.change(session_id, lobby.join, invited=True)
    return Message(f"{request.say('joined')} {channel_url(session)}", aside=True)


@handles(ListAction.SUMMARY)
async def summary(request: Request, session_id: int, _: None) -> Answer:
    loaded = await request.read(sent_number("".join(request.values)[:18]))
    loaded.require("over", "cancelled")
    return messages.summary_message(loaded, request.caller.language)


@command("games", "cmd-games")
@app_commands.choices(show=[app_commands.Choice(name=described(f"show-{each}"), value=each) for each in LISTS])
async def games(request: Request, show: str = "mine") -> Answer:
    return await page(request, 0, ListPlace(show))


async def setup(bot: Spielleiter) -> None:
    bot.sessions.listeners.append(ServerStore(bot.db))
