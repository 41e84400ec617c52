"""Votes to cancel or rewind, and giving up a seat or taking one."""

from functools import partial

import discord
from discord import app_commands

from bot.messages.custom_ids import Control, sent_number
from bot.messages.message import Message, confirmation, plain
from bot.messages.panel.pages import rewind_message
from bot.sessions.actions import lobby, rewind, seats, votes
from bot.sessions.change import Change
from bot.sessions.loaded import Caller
from bot.sessions.model.controls import Action, SeatProposal
from bot.sessions.naming import visible
from bot.wording import Refusal
from cogs.base import guests
from cogs.base.finding import session_here
from cogs.base.options import seat_named
from cogs.base.panels import commit_to_panel
from cogs.base.request import Answer, Expect, Request
from cogs.base.routing import command, handles, route, shortcut
from games.core.text import Text


@handles(Action.CANCEL)
async def ask_to_cancel(request: Request, session_id: int, _: None) -> Answer:
    """Cancel, or propose it. Someone who needs nobody else's word to end a running game is asked first."""
    loaded = await request.read(session_id)
    organises = loaded.session.status == "running" and loaded.manages(request.caller)
    if not (organises or votes.cancels_alone(loaded, request.caller)):
        return await request.change_and_say(session_id, votes.cancel)
    may_claim = loaded.session.last_person is not None and request.caller.user in loaded.session.people
    question = "ask-cancel-not-claim" if may_claim else "ask-cancel"
    label, control = request.say("button-cancel-now"), Control(Action.CANCEL_NOW, session_id)
    return confirmation(request.say(question, game=loaded.game.title), label, control)


@handles(Action.AGREE)
async def agree(request: Request, session_id: int, vote_id: int) -> Answer:
    loaded = await request.read(session_id)
    vote = votes.find(loaded.session, vote_id)
    if vote.kind == "rewind":
        target = await rewind.find_target(request.sessions, request.caller, loaded, vote.entry)
        return await request.change_and_say(session_id, partial(rewind.agree, target=target, vote_id=vote_id))
    return await request.change_and_say(session_id, partial(votes.answer, vote_id=vote_id, agree=True))


@handles(Action.REFUSE)
async def refuse(request: Request, session_id: int, vote_id: int) -> Answer:
    return await request.change_and_say(session_id, partial(votes.answer, vote_id=vote_id, agree=False))


@handles(Action.ASK_TO_REWIND)
async def ask_to_rewind(request: Request, session_id: int, _: None) -> Answer:
    loaded = await request.read(session_id)
    loaded.seat_of(request.caller)
    loaded.require("running")
    history = await request.sessions.unbroken_history(loaded.session)
    starts = rewind.turn_starts(history)
    if not starts:
        raise Refusal("nothing-to-rewind")
    return rewind_message(loaded, history, starts, request.caller.language)


@handles(Action.REWIND)
async def propose_rewind(request: Request, session_id: int, _: None) -> Answer:
    loaded, entry_id = await request.read(session_id), sent_number("".join(request.values))
    target = await rewind.find_target(request.sessions, request.caller, loaded, entry_id)
    changed = await request.change(session_id, partial(rewind.propose, target=target), Expect.VIEW)
    return Message(plain(request.say(changed.result)))


@handles(Action.ASK_TO_RESIGN)
async def ask_to_resign(request: Request, session_id: int, _: None) -> Answer:
    loaded = await request.read(session_id)
    loaded.seat_of(request.caller)
    loaded.require("running")
    question = request.say(
        "ask-resign" if len(loaded.session.people) > 1 else "ask-resign-alone", game=loaded.game.title
    )
    return confirmation(question, request.say("button-resign"), Control(Action.RESIGN, session_id))


async def ask_to_hand_on(request: Request, session_id: int, proposal: SeatProposal, newcomer_name: str) -> Answer:
    """Ask before the caller's own seat goes to a newcomer or to the computer."""
    loaded = await request.read(session_id)
    votes.require_can_propose(loaded, request.caller, loaded.seat_of(request.caller), proposal.newcomer)
    question, label = ("ask-offer", "button-offer") if proposal.newcomer else ("ask-stand-in", "button-stand-in")
    control = Control(Action.STAND_IN, session_id, proposal)
    return confirmation(request.say(question, name=visible(newcomer_name)), request.say(label), control)


@handles(Action.DECLINE_SEAT, Action.WITHDRAW_OFFER)
async def end_offer(request: Request, session_id: int, vote_id: int) -> Answer:
    return await request.change_and_say(session_id, partial(votes.end_offer, vote_id=vote_id))


@handles(Action.STAND_IN)
async def propose(request: Request, session_id: int, proposal: SeatProposal, newcomer_name: str = "") -> Answer:
    loaded = await request.read(session_id)
    loaded.seat_of(request.caller)
    members = await guests.look_up(request, loaded.session.people, loaded.session.place)

    def open_vote(change: Change, caller: Caller) -> Text:
        for seat in change.session.seats:
            if seat.user and seat.user in members:
                seat.left_server = members[seat.user] is None and seat.user != caller.user
        subject = change.seat_of(caller) if proposal.seat is None else proposal.seat
        return votes.propose_absent(change, caller, subject, proposal.newcomer, newcomer_name)

    return await request.change_and_say(session_id, open_vote)


@handles(Action.TAKE_SEAT)
async def take_seat(request: Request, session_id: int, vote_id: int) -> Answer:
    await lobby.require_room(request.sessions, request.caller)
    return await commit_to_panel(request, session_id, partial(votes.take_seat, vote_id=vote_id))


@command("game replace", "cmd-replace")
@app_commands.autocomplete(player=guests.player_choices)
async def replace(request: Request, player: str | None = None, newcomer: discord.User | None = None) -> Answer:
    if request.in_dm or (newcomer and newcomer.bot):
        raise Refusal("replace-in-channel" if request.in_dm else "no-bots")
    session = (await request.read(await session_here(request))).session
    own = session.seat_of(request.caller.user)
    seat = own if player is None else seat_named(session, player)
    proposal = SeatProposal(seat, newcomer.id if newcomer else None)
    proceed = ask_to_hand_on if seat == own else propose
    return await proceed(request, session.id, proposal, newcomer.display_name if newcomer else "")


route(Action.CANCEL_NOW, Request.change_and_say, votes.cancel)
route(Action.RESIGN, Request.change_and_say, seats.resign, "you-resigned")
route(Action.RECLAIM, commit_to_panel, seats.reclaim)
route(Action.CLAIM_WIN, commit_to_panel, seats.claim_win)
route(Action.PLAY_ON, commit_to_panel, seats.play_on)
shortcut("game cancel", "cmd-cancel", Action.CANCEL)
shortcut("game rewind", "cmd-rewind", Action.ASK_TO_REWIND)
shortcut("game resign", "cmd-resign", Action.ASK_TO_RESIGN)
