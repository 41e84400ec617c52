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
from cogs.base.request import Answer, Expect, Visit
from cogs.controls import panel
from games.core.text import Text


async def change_table(visit: Visit, game: int, do: Callable[[Change], Text | None], done: str = "done") -> Message:
    async with visit.edit(game) as change:
        result = do(change) or Text(done)
    await visit.play_on(change)
    return visit.said(result.key, **result.arguments)


def _simple_action(name: str, do: Callable[[Change, Caller], None], done: str) -> None:
    @action(name)
    async def act(visit: Visit, game: int, argument: str) -> Answer:
        return await change_table(visit, game, lambda change: do(change, visit.caller), done)


_simple_action("pause", pace.pause, "you-paused")
_simple_action("resume", pace.resume, "you-resumed")
_simple_action("give-up", seats.resign, "you-resigned")


@action("pace")
async def set_pace(visit: Visit, game: int, wanted: str) -> Answer:
    if wanted not in PACES:
        return visit.said("pace-line", pace=(await visit.read(game)).session.pace)
    await change_table(visit, game, lambda change: pace.set_pace(change, visit.caller, wanted))
    return visit.said("pace-line", pace=wanted)


@action("nudge")
async def nudge(visit: Visit, game: int, argument: str) -> Answer:
    return await change_table(visit, game, lambda change: pace.nudge(change, visit.caller), "you-nudged")


@action("snooze")
async def snooze(visit: Visit, game: int, wait: str) -> Answer:
    async with visit.edit(game) as change:
        until = pace.snooze(change, visit.caller, number(wait))
    return Message(f"{plain(visit.say('snoozed'))} {moment(until)}", aside=True)


@action("resign")
async def resign(visit: Visit, game: int, argument: str) -> Answer:
    sitting = await visit.read(game)
    sitting.seat_of(visit.caller)
    sitting.require("running")
    return confirmation(
        visit.say("ask-resign", game=sitting.game.title), visit.say("button-resign"), Control("give-up", game)
    )


@action("reclaim")
async def reclaim(visit: Visit, game: int, argument: str) -> Answer:
    async with visit.edit(game, Expect.VIEW, present=True) as change:
        seats.reclaim(change, visit.caller)
    return await panel.advanced(visit, change)


async def _gone(visit: Visit, game: int) -> dict[int, bool]:
    """Who has left the server. Without the members intent, the only way to know is to ask."""
    sitting, gone = await visit.read(game), {}
    sitting.seat_of(visit.caller)
    guild = visit.interaction.client.get_guild(sitting.session.place.guild or 0)
    for user in sitting.session.people:
        with contextlib.suppress(*UNREACHABLE):
            try:
                gone[user] = bool(guild and user != visit.caller.user and not await guild.fetch_member(user))
            except discord.NotFound as error:
                gone[user] = error.code == UNKNOWN_MEMBER
    return gone


@action("stand-in")
async def about_a_seat(visit: Visit, game: int, argument: str) -> Answer:
    """The argument is the seat, or nothing for one's own; after a dot may come the newcomer."""
    seat, _, newcomer = argument.partition(".")
    gone = await _gone(visit, game)

    def propose(change: Change) -> Text:
        for each in change.session.seats:
            each.left_server = gone.get(each.user or 0, each.left_server)
        subject = number(seat) if seat else change.seat_of(visit.caller)
        return votes.propose_absent(change, visit.caller, subject, number(newcomer) if newcomer else None)

    return await change_table(visit, game, propose)


@action("take-seat")
async def take_seat(visit: Visit, game: int, vote: str) -> Answer:
    await require_room(visit.sessions, visit.caller)
    async with visit.edit(game, Expect.VIEW, present=True) as change:
        votes.take_seat(change, visit.caller, number(vote))
    return await panel.advanced(visit, change)


@action("agree")
async def agree(visit: Visit, game: int, vote_id: str) -> Answer:
    sitting = await visit.read(game)
    vote = votes.find(sitting.session, number(vote_id))
    if vote.kind != "rewind":
        return await change_table(
            visit, game, lambda change: votes.answer(change, visit.caller, vote.id, agree=True)
        )
    await visit.acknowledge()
    change, result = await rewind.agree(visit.sessions, visit.caller, sitting, vote)
    await visit.play_on(change)
    return visit.said(result.key, **result.arguments)


@action("refuse")
async def refuse(visit: Visit, game: int, vote_id: str) -> Answer:
    return await change_table(
        visit, game, lambda change: votes.answer(change, visit.caller, number(vote_id), agree=False)
    )


@action("rewind")
async def ask_to_rewind(visit: Visit, game: int, argument: str) -> Answer:
    sitting = await visit.read(game)
    sitting.seat_of(visit.caller)
    sitting.require("running")
    starts = rewind.turn_starts(await visit.sessions.unbroken_history(sitting.session))
    if not starts:
        raise Refusal("nothing-to-rewind")
    return rewind_message(sitting, starts, visit.caller.language)


@action("rewind-to")
async def rewind_to(visit: Visit, game: int, argument: str) -> Answer:
    await visit.acknowledge(Expect.VIEW)
    change, result = await rewind.propose(
        visit.sessions, visit.caller, await visit.read(game), number("".join(visit.values))
    )
    await visit.play_on(change)
    return Message(plain(visit.say(result)))
