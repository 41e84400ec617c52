"""Hints, reviews and practice games."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial

import discord

from bot.client import Spielleiter
from bot.delivery.errors import DMS_CLOSED
from bot.features.coaching import service
from bot.features.coaching.coach import Coach
from bot.features.coaching.levels import NextLevel
from bot.features.coaching.messages import CoachingAction, hint_message, progress_message, review_message
from bot.features.coaching.reviews import Progress, Reviews
from bot.features.coaching.store import RecordStore, ReviewStore
from bot.messages.custom_ids import sent_number
from bot.messages.embeds import channel_url
from bot.messages.message import Message, link
from bot.messages.panel.panel import Panel
from bot.sessions.actions import exercises, lobby, play
from bot.sessions.model.controls import Ticket
from bot.sessions.model.session import Place, Session
from bot.wording import Refusal
from cogs.base import posting
from cogs.base.finding import session_here, session_named, sessions_named
from cogs.base.options import session_choices
from cogs.base.panels import open_panel, show_panel, with_panel
from cogs.base.request import Answer, Choices, Expect, Request
from cogs.base.routing import command, handles, shortcut
from cogs.base.serving import suggesting
from games.core.contract import AnyGame
from games.engine.levels import SEAT_LEVELS, Level
from games.registry import find_game

PRACTICE_RIVALS = 2


@handles(CoachingAction.HINT)
@with_panel
async def hint(request: Request, session_id: int, _: None) -> Answer:
    loaded = await request.read(session_id)
    seat = play.acting_seat(loaded, request.caller, None)
    if not loaded.session.hints:
        raise Refusal("no-hints")
    advice = await service.hint(request.sessions, request.bot.thinker, loaded, seat, request.caller.user)
    ticket = Ticket(seat, loaded.match.position.tickets[seat])
    changed = await request.change(session_id, partial(service.note_hint, ticket=ticket), Expect.VIEW)
    board = (await show_panel(request, changed.loaded)).board
    return hint_message(Panel(changed.loaded, seat, request.caller.language, request.in_dm), advice, board)


@handles(CoachingAction.PRACTISE)
async def practise(request: Request, session_id: int, game_id: str) -> Answer:
    rules, caller, sessions = find_game(game_id), request.caller, request.sessions
    await posting.require_welcome(request)
    await lobby.require_room(sessions, caller)
    await request.acknowledge(Expect.NOTHING if request.in_dm else Expect.ASIDE)
    dm = await request.bot.create_dm(discord.Object(caller.user))
    await lobby.require_free_dm(sessions, dm.id)
    try:
        # Sent at once and not through the outbox, because it is how we learn whether their DMs are open.
        await dm.send(request.say("practice-intro", game=rules.title))
    except discord.HTTPException as error:
        if error.code in DMS_CLOSED:
            raise Refusal("open-your-dms") from None
        raise
    plan = _practice(rules, caller.language, "easy", PRACTICE_RIVALS)
    opened = await lobby.open_lobby(sessions, caller, Place(channel=dm.id), plan, and_start=True)
    await request.play_on(opened)
    way_there = [[link(request.say("to-channel"), channel_url(opened.session))]]
    return None if request.in_dm else Message(request.say("practice-begun"), rows=way_there)


@handles(CoachingAction.CHALLENGE)
async def challenge(request: Request, session_id: int, argument: str) -> Answer:
    """A practice game right where it was asked for. It needs neither a free channel nor open DMs."""
    game_id, level, rivals, *_ = [*argument.split("."), "", ""]
    if level not in SEAT_LEVELS:
        raise Refusal("unknown-control")
    rules, caller, sessions = find_game(game_id), request.caller, request.sessions
    await posting.require_welcome(request)
    await request.acknowledge(Expect.PANEL)
    place = exercises.private_place(caller.user, "practice", game_id)
    if running := await sessions.open_in(place.channel):
        return await show_panel(request, running, warning=request.say("practice-running"))
    await lobby.require_room(sessions, caller)
    plan = _practice(rules, caller.language, level, sent_number(rivals) if rivals else PRACTICE_RIVALS)
    return await open_panel(request, await lobby.open_lobby(sessions, caller, place, plan, and_start=True))


def _practice(rules: AnyGame, language: str, level: Level, rivals: int) -> lobby.Plan:
    computers = [level] * min(rivals, rules.player_counts[-1] - 1)
    return lobby.Plan(rules.id, rules.house_pack, language, pace="3d", computers=computers, practice=True)


@handles(CoachingAction.REVIEW)
async def review(request: Request, session_id: int, page: int | None) -> Answer:
    await request.read(session_id)
    await request.acknowledge(Expect.VIEW)
    if done := await _stored_page(request, session_id, page or 0):
        return done
    progress = await request.bot.feature(Reviews).ask(await request.read(session_id), request.caller.user)
    request.updates = _follow(request, session_id, progress, progress.percent)
    return progress_message(session_id, progress.percent or 0, request.say)


async def _stored_page(request: Request, session_id: int, page: int) -> Message | None:
    if report := (await request.bot.feature(ReviewStore).done(request.caller.user, session_id)).get(session_id):
        # Naming the steps of a plan means playing them, which can take a search.
        loaded = await request.read(session_id)
        return await asyncio.to_thread(review_message, loaded, report, page, request.caller.language)
    return None


async def _follow(
    request: Request, session_id: int, progress: Progress, shown: int | None
) -> AsyncIterator[Message]:
    while (shown := await progress.beyond(shown)) is not None:
        yield progress_message(session_id, shown, request.say)
    if progress.fault:
        yield request.said("review-failed", reference=progress.fault)
    elif not request.bot.open_requests.closing and (done := await _stored_page(request, session_id, 0)):
        yield done


@command("game review", "cmd-review", game="opt-replayed")
async def review_command(request: Request, game: str | None = None) -> Answer:
    if game:
        return await review(request, (await session_named(request, game, partial(_reviewable, request))).id, None)
    if not request.in_dm:
        return await review(request, await session_here(request), None)
    for session in filter(partial(_reviewable, request), await sessions_named(request, "")):
        return await review(request, session.id, None)
    raise Refusal("review-no-games")


@review_command.autocomplete("game")
@suggesting
async def review_choices(request: Request, typed: str) -> Choices:
    return session_choices(filter(partial(_reviewable, request), await sessions_named(request, typed)))


def _reviewable(request: Request, session: Session) -> bool:
    return session.finished and session.has_played(request.caller.user)


shortcut("hint", "cmd-hint", CoachingAction.HINT)


async def setup(bot: Spielleiter) -> None:
    reviews, record = ReviewStore(bot.db), RecordStore(bot.db)
    bot.sessions.listeners += [reviews, Reviews(bot.sessions, reviews)]
    bot.sessions.listeners += [record, Coach(bot.sessions, record), NextLevel()]
