"""What `/game new` does."""

from dataclasses import dataclass
from functools import partial

import discord

from bot.sessions import naming
from bot.sessions.actions import lobby
from bot.sessions.model.session import Pace
from bot.wording import Refusal
from cogs.base import guests, posting
from cogs.base.options import mentioned, variant_named
from cogs.base.request import Answer, Request
from games.core.contract import AnyGame

LONGEST_NAME = 60


@dataclass(frozen=True)
class Wishes:
    """The command's options. What is None follows the server's defaults."""

    game: AnyGame
    pace: Pace | None
    thread: bool | None
    language: str | None
    variant: str | None
    pack: str | None
    name: str
    players: str | None
    rated: bool


async def open_lobby(request: Request, wishes: Wishes) -> Answer:
    channel, caller, plan = request.interaction.channel, request.caller, await _plan(request, wishes)
    thread = wishes.thread
    if thread is None:
        thread = request.server.threads and isinstance(channel, discord.TextChannel)
    if thread and request.in_dm:
        raise Refusal("no-thread-here")
    posting.require_permissions(request, thread)
    await posting.require_welcome(request)
    await lobby.require_room(request.sessions, caller)
    await request.acknowledge()
    members = await guests.look_up(request, plan.invited)
    if any(member and member.bot for member in members.values()):
        raise Refusal("invite-no-bot")
    if thread:
        channel = await posting.new_thread(request, plan.name or wishes.game.title)
    place = posting.place_of(request, channel)
    opened = await lobby.open_lobby(request.sessions, caller, place, plan)
    answer = await posting.post_lobby(request, opened, "lobby-open-solo" if request.in_dm else "lobby-open")
    if thread:
        answer.content += f" <#{place.channel}>"
    if plan.invited and await request.sessions.open_in(place.channel):
        await request.change(opened.session.id, partial(lobby.call_guests, into_thread=thread))
        if shut_out := guests.shut_out(request.interaction.guild, place, members):
            answer.content += "\n" + request.say("guests-shut-out", who=[f"<@{user}>" for user in shut_out])
    return answer


async def _plan(request: Request, wishes: Wishes) -> lobby.Plan:
    game, server, caller = wishes.game, request.server, request.caller
    packs = request.interaction.client.server_packs
    return lobby.Plan(
        game.id,
        await (
            packs.find(caller.guild, game, wishes.pack)
            if wishes.pack
            else packs.default(caller.guild, game, server)
        ),
        wishes.language or server.language or caller.language,
        [variant_named(game, wishes.variant)] if wishes.variant else [],
        wishes.pace or server.pace,
        name=naming.visible(wishes.name, LONGEST_NAME),
        invited=_guests(request, game, wishes.players) if wishes.players else [],
        friendly=not wishes.rated,
    )


def _guests(request: Request, game: AnyGame, typed: str) -> list[int]:
    caller = request.caller
    if request.in_dm:
        raise Refusal("invite-on-a-server")
    invited = mentioned(typed)
    if invited == [caller.user]:
        raise Refusal("invite-others")
    # An organiser may give up their own seat.
    most = game.player_counts[-1] if caller.manages_channel else game.player_counts[-1] - 1
    if len(set(invited) - {caller.user}) > most:
        raise Refusal("too-many-guests", game=game.title, most=game.player_counts[-1])
    return invited
