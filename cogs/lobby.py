"""Opening a lobby, sitting down and starting."""

import re
from collections.abc import Callable
from functools import partial
from inspect import unwrap
from typing import cast

import discord
from discord import app_commands

from bot.messages.custom_ids import sent_number
from bot.messages.message import Message
from bot.messages.panel.pages import dm_switch, to_panel
from bot.messages.rules import which_new_game
from bot.sessions import naming, servers
from bot.sessions.actions import lobby
from bot.sessions.change import Change
from bot.sessions.loaded import Caller
from bot.sessions.model.controls import Action
from bot.sessions.model.session import Pace, Preferences
from bot.wording import Closed, Refusal
from cogs.base import guests, options, posting
from cogs.base.finding import session_here
from cogs.base.request import Answer, Choices, Expect, Request, caller_of
from cogs.base.routing import command, handles, route, shortcut
from cogs.base.serving import suggesting
from games.core.contract import AnyGame
from games.core.text import fold, shorten
from games.engine.levels import SEAT_LEVELS, Level
from games.engine.parser import LABEL_SEPARATOR
from games.registry import GAMES

LONGEST_NAME = 60
_MENTION = re.compile(r"<@!?([0-9]{1,19})>")


@command("game new", "cmd-new", language="opt-table-language")
@app_commands.autocomplete(pack=options.pack_choices)
@app_commands.choices(game=options.GAME_CHOICES, pace=options.PACE_CHOICES, language=options.LANGUAGE_CHOICES)
async def new(
    request: Request,
    game: str,
    pace: str | None = None,
    thread: bool | None = None,
    language: str | None = None,
    variant: str | None = None,
    pack: str | None = None,
    name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
    players: app_commands.Range[str, 1, 300] | None = None,
    rated: bool = True,
) -> Answer:
    rules, sessions, server, caller = GAMES[game], request.sessions, request.server, request.caller
    plan = lobby.Plan(
        game,
        await (
            servers.find_pack(sessions, caller.pack_owner, rules, pack)
            if pack
            else servers.default_pack(sessions, caller.guild, rules)
        ),
        language or server.language or caller.language,
        [variant_named(rules, variant)] if variant else [],
        cast(Pace, pace or server.pace),
        name=naming.visible(name or "", LONGEST_NAME),
        invited=_guests(request, rules, players) if players else [],
        friendly=not rated,
    )
    return await _open(request, plan, thread)


async def _open(request: Request, plan: lobby.Plan, thread: bool | None) -> Answer:
    channel, caller = request.interaction.channel, request.caller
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
        channel = await posting.new_thread(request, plan.name or GAMES[plan.game_id].title)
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


@new.autocomplete("variant")
@suggesting
async def variants(request: Request, typed: str) -> Choices:
    language = caller_of(request.interaction, Preferences()).language
    chosen = GAMES.get(request.interaction.namespace.game)
    offered = [
        (f"{variant}{LABEL_SEPARATOR}{game.speaker(language)(f'variant-{variant}')}", variant)
        for game in ([chosen] if chosen else GAMES.values())
        for variant in game.variants
    ]
    return options.matching(offered, typed)


def variant_named(game: AnyGame, typed: str) -> str:
    for variant in game.variants:
        if fold(variant) == fold(typed.partition(LABEL_SEPARATOR)[0]):
            return variant
    raise Refusal("no-such-variant", game=game.title, typed=shorten(typed, 40), variants=game.variants)


def mentioned(typed: str) -> list[int]:
    """The people who are mentioned in an option's text. Anything else in it is refused, rather than left out."""
    users = list(dict.fromkeys(int(user) for user in _MENTION.findall(typed)))
    rest = [word for word in _MENTION.sub(" ", typed).split() if fold(word) not in ("", "and", "und")]
    if rest or not users or max(users) >= 2**63:
        raise Refusal("mention-people", typed=shorten(" ".join(rest) or typed, 40))
    return users


async def _change_lobby(
    request: Request, session_id: int, do: Callable[[Change, Caller], None], done: str
) -> Answer:
    await request.change(session_id, do, Expect.NOTHING)
    # Whoever pressed a button sees the lobby change under their finger.
    return request.said(done) if request.interaction.type is discord.InteractionType.application_command else None


@handles(Action.JOIN)
async def join(request: Request, session_id: int, _: None) -> Answer:
    await lobby.require_room(request.sessions, request.caller)
    return await _change_lobby(request, session_id, lobby.join, "joined")


@command("game remove", "cmd-remove", player="opt-removed")
@app_commands.autocomplete(player=guests.player_choices)
async def remove(request: Request, player: str) -> Answer:
    """Take someone out of the lobby, or withdraw their invitation, by name or mention."""
    session_id = await session_here(request)
    session = (await request.read(session_id)).session
    user = next((user for user in session.awaited_guests if player.strip() in (f"<@{user}>", f"<@!{user}>")), None)
    try:
        user = user or session.seats[options.seat_named(session, player)].user
    except Refusal:
        names = await guests.awaited_names(request, session)
        named = [guest for guest, name in names.items() if fold(name) == (fold(player) or None)]
        if len(named) != 1:
            raise
        [user] = named
    if user is None:
        return await remove_computer(request, session_id, None)
    return await request.change_and_say(session_id, partial(lobby.remove, user=user), "person-removed")


@handles(Action.ADD_COMPUTER)
async def add_computer(request: Request, session_id: int, seen: int | None) -> Answer:
    return await _change_lobby(request, session_id, partial(lobby.add_computer, seen=seen), "computer-added")


@command("game computer", "cmd-computer")
@app_commands.choices(level=options.LEVEL_CHOICES)
async def add_computer_at(request: Request, level: str = "normal") -> Answer:
    add = partial(lobby.add_computer, level=cast(Level, level))
    return await _change_lobby(request, await session_here(request), add, "computer-added")


@handles(Action.SET_LEVEL)
async def set_level(request: Request, session_id: int, _: None) -> Answer:
    computer, _colon, level = "".join(request.values).partition(":")
    if level not in SEAT_LEVELS:
        raise Refusal("unknown-control")
    setting = partial(lobby.set_level, computer=sent_number(computer), level=level)
    return await _change_lobby(request, session_id, setting, "done")


@handles(Action.SET_RATED)
async def set_rated(request: Request, session_id: int, rated: bool) -> Answer:
    return await _change_lobby(request, session_id, partial(lobby.set_rated, rated=rated), "done")


@handles(Action.REMOVE_COMPUTER)
async def remove_computer(request: Request, session_id: int, seen: int | None) -> Answer:
    return await _change_lobby(request, session_id, partial(lobby.remove_computer, seen=seen), "computer-removed")


@handles(Action.SWITCH_DM)
async def switch_dm(request: Request, session_id: int, on: bool) -> Answer:
    """Switch the caller's DMs, and answer with the switch that turns them back."""
    caller, session = request.caller, (await request.read(session_id)).session
    if session.status == "lobby" and caller.user not in session.people:
        await lobby.require_room(request.sessions, caller)
    loaded = (await request.change(session_id, partial(lobby.choose_dm, on=on), Expect.VIEW)).loaded
    row = dm_switch(session_id, on, caller.language)
    if loaded.dealt:
        row += to_panel(session_id, caller.language)
    off = "dm-off" if loaded.session.place.fault is None else "dm-off-lost"
    return Message(request.say("dm-on" if on else off), rows=[row])


@handles(Action.REMATCH)
async def rematch(request: Request, session_id: int, _: None) -> Answer:
    """Open the rematch and fetch the other players; once it is open, take a seat in it."""
    sessions, caller, finished = request.sessions, request.caller, await request.read(session_id)
    await request.acknowledge()
    current = await sessions.open_in(finished.session.place.channel)
    if current and current.session.rematch_of == session_id:
        await lobby.require_room(sessions, caller)
        await request.change(current.session.id, lobby.join, invited=True)
        return request.said("joined")
    if request.on_notice:
        raise Closed("rematch-closed")
    opened = await lobby.rematch(sessions, caller, finished)
    answer = await posting.post_lobby(request, opened, "rematch-open")
    if await sessions.open_in(finished.session.place.channel):
        await request.change(session_id, lobby.announce_rematch)
    return answer


route(Action.LEAVE, _change_lobby, lobby.leave, "left")
route(Action.START, _change_lobby, lobby.start, "started")
shortcut("game join", "cmd-join", Action.JOIN, here=True)
shortcut("game leave", "cmd-leave", Action.LEAVE, here=True)
shortcut("game start", "cmd-start", Action.START, here=True)


@handles(Action.NEW_GAME)
async def new_by_button(request: Request, _: int, game_id: str) -> Answer:
    if game_id not in GAMES:
        return which_new_game(request.caller.language)
    answer: Answer = await unwrap(new.callback)(request, game_id)
    return answer
