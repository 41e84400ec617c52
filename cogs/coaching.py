"""Hints and practice games."""

from functools import partial

import discord

from bot.delivery.errors import DMS_CLOSED
from bot.features.coaching import service
from bot.features.coaching.messages import CoachingAction, hint_message
from bot.messages.embeds import channel_url
from bot.messages.message import Message, link
from bot.messages.panel.panel import Panel
from bot.sessions.actions import lobby, play
from bot.sessions.model.controls import Ticket
from bot.sessions.model.session import Place
from bot.wording import Refusal
from cogs.base import posting
from cogs.base.panels import show_panel, with_panel
from cogs.base.request import Answer, Expect, Request
from cogs.base.routing import handles, shortcut
from games.engine.levels import Level
from games.registry import GAMES

PRACTICE_OPPONENTS: tuple[Level, ...] = ("easy", "easy")


@handles(CoachingAction.HINT)
@with_panel
async def hint(request: Request, session_id: int, _: None) -> Answer:
    loaded = await request.read(session_id)
    seat = play.acting_seat(loaded, request.caller, None)
    if not loaded.session.hints:
        raise Refusal("no-hints")
    loaded.match.require_moves(seat)
    advice = await service.hint(request.sessions, request.thinker, loaded, seat, request.caller.user)
    ticket = Ticket(seat, loaded.match.position.tickets[seat])
    changed = await request.change(session_id, partial(service.note_hint, ticket=ticket), Expect.VIEW)
    board = (await show_panel(request, changed.loaded)).board
    return hint_message(Panel(changed.loaded, seat, request.caller.language, request.in_dm), advice, board)


@handles(CoachingAction.PRACTISE)
async def practise(request: Request, session_id: int, game_id: str) -> Answer:
    if game_id not in GAMES:
        raise Refusal("unknown-control")
    rules, caller, sessions = GAMES[game_id], request.caller, request.sessions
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
    computers = PRACTICE_OPPONENTS[: rules.player_counts[-1] - 1]
    plan = lobby.Plan(rules.id, rules.house_pack, caller.language, pace="3d", computers=computers)
    opened = await lobby.open_lobby(sessions, caller, Place(channel=dm.id), plan, and_start=True)
    await request.play_on(opened)
    way_there = [[link(request.say("to-channel"), channel_url(opened.session))]]
    return None if request.in_dm else Message(request.say("practice-begun"), rows=way_there)


shortcut("hint", "cmd-hint", CoachingAction.HINT)
