"""Keeping a long game going: its pace, its pauses, its seats and its mistakes."""

import contextlib
from collections.abc import Callable

import discord

from bot.delivery.errors import UNKNOWN_MEMBER, UNREACHABLE
from bot.messages.custom_ids import Control, number
from bot.messages.message import Message, moment, plain
from bot.messages.panel.confirmations import confirmation
from bot.messages.panel.pages import rewind_message
from bot.models.session import PACES
from bot.sessions.actions import pace, rewind, seats, votes
from bot.sessions.actions.lobby import require_room
from bot.sessions.change import Change
from bot.sessions.loaded import Caller
from bot.wording import Refusal
from cogs.base.dispatch import action
from cogs.base.request import Answer, Expect, Request
from cogs.controls import panel
from games.core.text import Text


async def change_table(
    request: Request, session_id: int, do: Callable[[Change], Text | None], done: str = "done"
) -> Message:
    async with request.edit(session_id) as change:
        result = do(change) or Text(done)
    await request.play_on(change)
    return request.said(result.key, **result.arguments)


def _simple_action(name: str, do: Callable[[Change, Caller], None], done: str) -> None:
    @action(name)
    async def act(request: Request, session_id: int, argument: str) -> Answer:
        return await change_table(request, session_id, lambda change: do(change, request.caller), done)


_simple_action("pause", pace.pause, "you-paused")
_simple_action("resume", pace.resume, "you-resumed")
_simple_action("give-up", seats.resign, "you-resigned")


@action("pace")
async def set_pace(request: Request, session_id: int, wanted: str) -> Answer:
    if wanted not in PACES:
        return request.said("pace-line", pace=(await request.read(session_id)).session.pace)
    await change_table(request, session_id, lambda change: pace.set_pace(change, request.caller, wanted))
    return request.said("pace-line", pace=wanted)


@action("nudge")
async def nudge(request: Request, session_id: int, argument: str) -> Answer:
    return await change_table(request, session_id, lambda change: pace.nudge(change, request.caller), "you-nudged")


@action("snooze")
async def snooze(request: Request, session_id: int, wait: str) -> Answer:
    async with request.edit(session_id) as change:
        until = pace.snooze(change, request.caller, number(wait))
    return Message(f"{plain(request.say('snoozed'))} {moment(until)}", aside=True)


@action("resign")
async def resign(request: Request, session_id: int, argument: str) -> Answer:
    loaded = await request.read(session_id)
    loaded.seat_of(request.caller)
    loaded.require("running")
    return confirmation(
        request.say("ask-resign", game=loaded.game.title),
        request.say("button-resign"),
        Control("give-up", session_id),
    )


@action("reclaim")
async def reclaim(request: Request, session_id: int, argument: str) -> Answer:
    async with request.edit(session_id, Expect.VIEW, present=True) as change:
        seats.reclaim(change, request.caller)
    return await panel.advanced(request, change)


async def _gone(request: Request, session_id: int) -> dict[int, bool]:
    """Who has left the server. Without the members intent, the only way to know is to ask."""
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


@action("stand-in")
async def about_a_seat(request: Request, session_id: int, argument: str) -> Answer:
    """The argument is the seat, or nothing for one's own; after a dot may come the newcomer."""
    seat, _, newcomer = argument.partition(".")
    gone = await _gone(request, session_id)

    def propose(change: Change) -> Text:
        for each in change.session.seats:
            each.left_server = gone.get(each.user or 0, each.left_server)
        subject = number(seat) if seat else change.seat_of(request.caller)
        return votes.propose_absent(change, request.caller, subject, number(newcomer) if newcomer else None)

    return await change_table(request, session_id, propose)


@action("take-seat")
async def take_seat(request: Request, session_id: int, vote: str) -> Answer:
    await require_room(request.sessions, request.caller)
    async with request.edit(session_id, Expect.VIEW, present=True) as change:
        votes.take_seat(change, request.caller, number(vote))
    return await panel.advanced(request, change)


@action("agree")
async def agree(request: Request, session_id: int, vote_id: str) -> Answer:
    loaded = await request.read(session_id)
    vote = votes.find(loaded.session, number(vote_id))
    if vote.kind != "rewind":
        return await change_table(
            request, session_id, lambda change: votes.answer(change, request.caller, vote.id, agree=True)
        )
    await request.acknowledge()
    change, result = await rewind.agree(request.sessions, request.caller, loaded, vote)
    await request.play_on(change)
    return request.said(result.key, **result.arguments)


@action("refuse")
async def refuse(request: Request, session_id: int, vote_id: str) -> Answer:
    return await change_table(
        request, session_id, lambda change: votes.answer(change, request.caller, number(vote_id), agree=False)
    )


@action("rewind")
async def ask_to_rewind(request: Request, session_id: int, argument: str) -> Answer:
    loaded = await request.read(session_id)
    loaded.seat_of(request.caller)
    loaded.require("running")
    starts = rewind.turn_starts(await request.sessions.unbroken_history(loaded.session))
    if not starts:
        raise Refusal("nothing-to-rewind")
    return rewind_message(loaded, starts, request.caller.language)


@action("rewind-to")
async def rewind_to(request: Request, session_id: int, argument: str) -> Answer:
    await request.acknowledge(Expect.VIEW)
    change, result = await rewind.propose(
        request.sessions, request.caller, await request.read(session_id), number("".join(request.values))
    )
    await request.play_on(change)
    return Message(plain(request.say(result)))
