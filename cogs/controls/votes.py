"""What the controls do that open a vote or answer one."""

from functools import partial

from bot.messages.custom_ids import Control, sent_number
from bot.messages.message import Message, plain
from bot.messages.panel.confirmations import confirmation
from bot.messages.panel.pages import rewind_message
from bot.sessions.actions import rewind, votes
from bot.sessions.model.controls import Action
from bot.wording import Refusal
from cogs.base.request import Answer, Expect, Request


async def ask_to_cancel(request: Request, session_id: int, _: None) -> Answer:
    """Cancel, or propose it. Someone who needs nobody else's word to end a running game is asked first."""
    loaded = await request.read(session_id)
    organises = loaded.session.status == "running" and loaded.manages(request.caller)
    if not (organises or votes.cancels_alone(loaded, request.caller)):
        return await cancel(request, session_id, None)
    may_claim = loaded.session.last_person is not None and request.caller.user in loaded.session.people
    question = "ask-cancel-not-claim" if may_claim else "ask-cancel"
    label, control = request.say("button-cancel-now"), Control(Action.CANCEL_NOW, session_id)
    return confirmation(request.say(question, game=loaded.game.title), label, control)


async def cancel(request: Request, session_id: int, _: None) -> Answer:
    return request.said((await request.change(session_id, votes.cancel)).result)


async def agree(request: Request, session_id: int, vote_id: int) -> Answer:
    loaded = await request.read(session_id)
    vote = votes.find(loaded.session, vote_id)
    if vote.kind == "rewind":
        target = await rewind.find_target(request.sessions, request.caller, loaded, vote.entry)
        changed = await request.change(session_id, partial(rewind.agree, target=target, vote_id=vote_id))
    else:
        changed = await request.change(session_id, partial(votes.answer, vote_id=vote_id, agree=True))
    return request.said(changed.result)


async def refuse(request: Request, session_id: int, vote_id: int) -> Answer:
    changed = await request.change(session_id, partial(votes.answer, vote_id=vote_id, agree=False))
    return request.said(changed.result)


async def ask_to_rewind(request: Request, session_id: int, _: None) -> Answer:
    loaded = await request.read(session_id)
    loaded.seat_of(request.caller)
    loaded.require("running")
    history = await request.sessions.unbroken_history(loaded.session)
    starts = rewind.turn_starts(history)
    if not starts:
        raise Refusal("nothing-to-rewind")
    return rewind_message(loaded, history, starts, request.caller.language)


async def propose_rewind(request: Request, session_id: int, _: None) -> Answer:
    loaded, entry_id = await request.read(session_id), sent_number("".join(request.values))
    target = await rewind.find_target(request.sessions, request.caller, loaded, entry_id)
    changed = await request.change(session_id, partial(rewind.propose, target=target), Expect.VIEW)
    return Message(plain(request.say(changed.result)))
