"""How an organiser runs a season. What ends a round asks first, and its button holds only for that round."""

from collections.abc import Awaitable, Callable

import discord

from bot.features.seasons import entrants, rounds, service
from bot.features.seasons.messages import loss, question
from bot.features.seasons.model import Season
from bot.messages.custom_ids import sent_number
from bot.messages.message import Message, plain
from bot.sessions.model.controls import Action
from bot.sessions.model.session import Place
from bot.sessions.service import Sessions
from bot.wording import Refusal
from cogs.base import posting
from cogs.base.request import Answer, Expect, Request
from cogs.controls.seasons import require_organiser


def place_for_threads(request: Request) -> Place:
    if not isinstance(request.interaction.channel, discord.TextChannel):
        raise Refusal("no-thread-here")
    posting.require_permissions(request)
    posting.require_permissions(request, new_thread=True)
    return posting.place_of(request, request.interaction.channel)


async def start(request: Request, season: Season) -> Answer:
    return await _organise(request, season.id, rounds.start)


async def ask_to_go_on(request: Request, season: Season) -> Answer:
    """A season that is held up is tried again or moved, which ends nothing. Any other gets the question."""

    async def mend(_: Sessions, current: Season) -> None:
        here = request.interaction.channel
        elsewhere = isinstance(here, discord.TextChannel) and here.id != current.place.channel
        if elsewhere and (current.stuck or current.lost):
            rounds.move(current, place_for_threads(request))

    if season.undealt or season.lost:
        return await _organise(request, season.id, mend)
    return await _ask(request, season, Action.SEASON_NEXT)


async def ask_to_close(request: Request, season: Season) -> Answer:
    return await _ask(request, season, Action.SEASON_CLOSE)


async def _ask(request: Request, season: Season, action: Action) -> Answer:
    require_organiser(request, season)
    entrants.require_open(season)
    if action is Action.SEASON_NEXT and not season.rounds:
        raise Refusal("season-not-started")
    await rounds.collect(request.sessions, season)
    return question(season, action, request.caller.language)


async def go_on(request: Request, session_id: int, argument: str) -> Answer:
    return await _confirm(request, argument, rounds.go_on)


async def close(request: Request, session_id: int, argument: str) -> Answer:
    return await _confirm(request, argument, rounds.close)


async def _confirm(request: Request, argument: str, do: Callable[[Sessions, Season], Awaitable[None]]) -> Answer:
    season_id, _, asked = argument.partition(".")

    async def do_as_asked(sessions: Sessions, season: Season) -> None:
        rounds.require_stage(season, asked)
        await do(sessions, season)

    return await _organise(request, sent_number(season_id), do_as_asked)


async def _organise(request: Request, season_id: int, do: Callable[[Sessions, Season], Awaitable[None]]) -> Answer:
    """Change the season as its organiser, and say how far that has come. The answer takes a question's place."""
    require_organiser(request, await service.read(request.sessions, season_id))
    await request.acknowledge(Expect.VIEW)
    async with service.edit(request.sessions, season_id) as season:
        await do(request.sessions, season)
        season.organiser = request.caller.user
    season = await request.interaction.client.seasons.watch(season_id)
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
