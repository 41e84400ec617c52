"""Paging through a game's positions, and posting one."""

from dataclasses import replace

import discord

from bot.client import Spielleiter
from bot.delivery import errors
from bot.delivery.sender import post_once
from bot.delivery.visibility import is_public
from bot.features.replay.messages import ROUND_SELECT, SEAT_SELECT, SPECTATOR, Replay, play_from_message
from bot.features.replay.model import EVERYTHING, ReplayAction, ReplayPlace
from bot.features.replay.service import FROM_HERE, Replays, may_play_from, seat_shown
from bot.features.replay.store import PositionStore
from bot.messages.custom_ids import sent_number
from bot.sessions.actions import exercises
from bot.sessions.loaded import LoadedSession, require_dealt
from bot.sessions.model.session import Session
from bot.wording import Refusal
from cogs.base import posting
from cogs.base.finding import session_named, sessions_named
from cogs.base.options import session_choices
from cogs.base.panels import open_panel
from cogs.base.request import Answer, Choices, Expect, Request
from cogs.base.routing import command, handles, in_session_meant
from cogs.base.serving import suggesting
from games.engine.levels import SEAT_LEVELS


@handles(ReplayAction.SHOW)
async def show(request: Request, session_id: int, argument: str) -> Answer:
    """Show a turn privately. Without an argument, a finished game opens at its deal and any other at its latest turn."""
    loaded, caller = await _dealt(request, session_id), request.caller
    session = loaded.session
    opening = ReplayPlace(0 if session.finished else None, session.seat_of(caller.user))
    place = _with_choice(_parsed(argument), "".join(request.values)) if argument else opening
    seat = seat_shown(session, caller.user, place.seat)
    await request.acknowledge(Expect.VIEW)
    moment = await request.bot.feature(Replays).moment(loaded, place.turn)
    replay = Replay(loaded, moment, seat, place.page, caller.language, caller.preferences.text, place.everything)
    return replay.private(may_play_from(loaded, caller.user))


@handles(ReplayAction.SHOW_MOVE)
async def show_move(request: Request, session_id: int, argument: str) -> Answer:
    """Open at the start of the turn in which a move was made."""
    loaded, place = await _dealt(request, session_id), _parsed(f"{argument}..")
    await request.acknowledge(Expect.VIEW)
    turn = await request.bot.feature(Replays).turn_reached(loaded, place.turn or 0)
    return await show(request, session_id, str(replace(place, turn=turn)))


@handles(ReplayAction.PLAY_FROM)
async def play_from(request: Request, session_id: int, argument: str) -> Answer:
    loaded, caller = await _dealt(request, session_id), request.caller
    if not may_play_from(loaded, caller.user):
        raise Refusal("play-from-not-yet")
    moves, seat, level, *_ = [*"".join([argument, *request.values]).split("."), "", ""]
    number, index = sent_number(moves), sent_number(seat)
    if index >= len(loaded.session.seats):
        raise Refusal("unknown-control")
    if level not in SEAT_LEVELS:
        last = await exercises.find(request.sessions, caller.user, FROM_HERE, loaded.game.id)
        unfinished = last.session if last and last.session.open else None
        return play_from_message(loaded.session, number, index, unfinished, caller.language)
    await posting.require_welcome(request)
    await request.acknowledge(Expect.PANEL)
    return await open_panel(
        request, await request.bot.feature(Replays).play_from(loaded, caller, number, index, level)
    )


@handles(ReplayAction.SHARE)
async def share(request: Request, session_id: int, argument: str) -> Answer:
    loaded, caller, place = await _dealt(request, session_id), request.caller, _parsed(argument)
    session = loaded.session
    seat, channel = seat_shown(session, None, place.seat), _destination(request, session)
    await request.acknowledge()
    moment = await request.bot.feature(Replays).moment(loaded, place.turn)
    if str(moment.entries[-1].id) != place.tag:
        raise Refusal("replay-turn-changed")
    language = session.language if channel == session.place.channel else caller.language
    replay = Replay(loaded, moment, seat, place.page, language, everything=place.everything)
    message = replay.public(caller.name_at(session))
    try:
        await post_once(request.bot, channel, message, session.id, caller.user, channel, place, awaited=True)
    except discord.HTTPException as error:
        if error.code not in errors.CHANNEL_LOST:
            raise
        raise Refusal("replay-cannot-post") from None
    return request.said("replay-posted", here=int(channel == caller.channel), hidden=int(seat != place.seat))


async def _dealt(request: Request, session_id: int) -> LoadedSession:
    loaded = await request.sessions.read(session_id)
    if not request.can_see(loaded.session):
        loaded.admit(request.caller)
    require_dealt(loaded.session)
    if loaded.dealt is None:
        raise Refusal(f"status-{loaded.session.status}")
    return loaded


def _parsed(argument: str) -> ReplayPlace:
    try:
        return ReplayPlace.parse(argument)
    except ValueError:
        raise Refusal("unknown-control") from None


def _with_choice(place: ReplayPlace, chosen: str) -> ReplayPlace:
    if place.tag == ROUND_SELECT:
        return replace(place, turn=sent_number(chosen))
    if place.tag == SEAT_SELECT:
        seat = None if chosen in (SPECTATOR, EVERYTHING) else sent_number(chosen)
        return replace(place, seat=seat, everything=chosen == EVERYTHING)
    return place


def _destination(request: Request, session: Session) -> int:
    """The channel that a position is posted in: the caller's, or from a DM the game's own."""
    caller, interaction = request.caller, request.interaction
    if request.in_dm:
        if any(seat.user == caller.user and seat.left_server for seat in session.seats):
            raise Refusal("replay-may-not-post")
        return caller.channel if session.private else session.place.channel
    if not posting.may_write_here(request):
        raise Refusal("replay-may-not-post")
    at_home = caller.channel == session.place.channel
    if not (at_home or session.has_played(caller.user) or is_public(interaction.guild, session.place)):
        raise Refusal("replay-private")
    posting.require_permissions(request)
    return caller.channel


@command("game replay", "cmd-replay", game="opt-replayed")
async def replay_command(request: Request, game: str | None = None) -> Answer:
    if not game:
        return await in_session_meant(request, ReplayAction.SHOW, "")
    return await show(request, (await session_named(request, game)).id, "")


@replay_command.autocomplete("game")
@suggesting
async def replay_choices(request: Request, typed: str) -> Choices:
    return session_choices(await sessions_named(request, typed))


async def setup(bot: Spielleiter) -> None:
    bot.sessions.listeners.append(Replays(bot.sessions, PositionStore(bot.db)))
