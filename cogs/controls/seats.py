"""What the controls do that give up a seat, or take one."""

import contextlib
from functools import partial

import discord

from bot.delivery.errors import UNKNOWN_MEMBER, UNREACHABLE
from bot.messages.custom_ids import Control
from bot.messages.panel.confirmations import confirmation
from bot.sessions.actions import lobby, seats, votes
from bot.sessions.change import Change
from bot.sessions.loaded import Caller
from bot.sessions.model.controls import Action, SeatProposal
from bot.sessions.naming import visible
from cogs.base.request import Answer, Expect, Request
from cogs.controls import panel
from games.core.text import Text


async def ask_to_resign(request: Request, session_id: int, _: None) -> Answer:
    loaded = await request.read(session_id)
    loaded.seat_of(request.caller)
    loaded.require("running")
    question = request.say(
        "ask-resign" if len(loaded.session.people) > 1 else "ask-resign-alone", game=loaded.game.title
    )
    return confirmation(question, request.say("button-resign"), Control(Action.RESIGN, session_id))


async def resign(request: Request, session_id: int, _: None) -> Answer:
    await request.change(session_id, seats.resign)
    return request.said("you-resigned")


async def claim_win(request: Request, session_id: int, _: None) -> Answer:
    return await panel.commit(request, session_id, seats.claim_win)


async def play_on(request: Request, session_id: int, _: None) -> Answer:
    return await panel.commit(request, session_id, seats.play_on)


async def reclaim(request: Request, session_id: int, _: None) -> Answer:
    changed = await request.change(session_id, seats.reclaim, Expect.PANEL)
    return await panel.show(request, changed.loaded, warning=changed.warning)


async def ask_to_hand_on(request: Request, session_id: int, proposal: SeatProposal, newcomer_name: str) -> Answer:
    """Ask before the caller's own seat goes to a newcomer or to the computer."""
    loaded = await request.read(session_id)
    votes.require_can_propose(loaded, request.caller, loaded.seat_of(request.caller), proposal.newcomer)
    question, label = ("ask-offer", "button-offer") if proposal.newcomer else ("ask-stand-in", "button-stand-in")
    control = Control(Action.STAND_IN, session_id, proposal)
    return confirmation(request.say(question, name=visible(newcomer_name)), request.say(label), control)


async def end_offer(request: Request, session_id: int, vote_id: int) -> Answer:
    return request.said((await request.change(session_id, partial(votes.end_offer, vote_id=vote_id))).result)


async def propose(request: Request, session_id: int, proposal: SeatProposal) -> Answer:
    return await propose_named(request, session_id, proposal, "")


async def propose_named(request: Request, session_id: int, proposal: SeatProposal, newcomer_name: str) -> Answer:
    gone = await _who_has_left(request, session_id)

    def open_vote(change: Change, caller: Caller) -> Text:
        for seat in change.session.seats:
            seat.left_server = gone.get(seat.user or 0, seat.left_server)
        subject = change.seat_of(caller) if proposal.seat is None else proposal.seat
        return votes.propose_absent(change, caller, subject, proposal.newcomer, newcomer_name)

    return request.said((await request.change(session_id, open_vote)).result)


async def take_seat(request: Request, session_id: int, vote_id: int) -> Answer:
    await lobby.require_room(request.sessions, request.caller)
    changed = await request.change(session_id, partial(votes.take_seat, vote_id=vote_id), Expect.PANEL)
    return await panel.show(request, changed.loaded, warning=changed.warning)


async def _who_has_left(request: Request, session_id: int) -> dict[int, bool]:
    """Ask Discord about each player, which is the only way to know without the members intent."""
    loaded, gone = await request.read(session_id), {}
    loaded.seat_of(request.caller)
    guild = request.interaction.client.get_guild(loaded.session.place.guild or 0)
    for user in loaded.session.people:
        with contextlib.suppress(*UNREACHABLE):
            try:
                gone[user] = bool(guild and user != request.caller.user and not await guild.fetch_member(user))
            except discord.NotFound as error:
                gone[user] = error.code == UNKNOWN_MEMBER
    return gone
