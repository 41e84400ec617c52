"""Answering with the caller's panel, and finding the place in its menu that a control names."""

from collections.abc import AsyncIterator, Callable
from functools import wraps
from typing import Any, TypeVar

from bot.messages.custom_ids import sent_number, unpacked
from bot.messages.message import Message
from bot.messages.panel.catch_up import CATCH_UP_ENTRIES, SPECTATOR_ENTRIES
from bot.messages.panel.menus import option_value
from bot.messages.panel.panel import Panel
from bot.sessions import presence
from bot.sessions.actions import play
from bot.sessions.change import Change
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.controls import MenuPlace
from bot.sessions.model.history import last_turns
from bot.wording import Refusal, speaker
from cogs.base.request import Answer, Expect, Request
from cogs.base.routing import Handler
from games import IllegalMove
from games.core.tree import Pick, Several
from games.engine.errors import MalformedMove, NotYourTurn
from games.engine.parser import Reader
from games.engine.screens import Entry, Screen, screen_at

A = TypeVar("A")


async def show_panel(request: Request, loaded: LoadedSession, just_moved: bool = False, **options: Any) -> Message:
    """The caller's panel. While `strong` thinks, it says so, and is followed by the panel with the reply."""
    session_id, thinker = loaded.session.id, request.bot.thinker

    async def with_reply() -> AsyncIterator[Message]:
        await thinker.finished(session_id)
        if not thinker.tasks.closed:
            with request.bot.open_requests.answering():
                panel = await _panel(request, await request.read(session_id), just_moved=just_moved)
            yield panel

    # Someone who has a decision of their own meanwhile must not have their menu replaced under their finger.
    seat = loaded.session.seat_of(request.caller.user)
    if loaded.thinking and seat is not None and seat not in loaded.match.waiting_for:
        thinker.attend(session_id, request.caller.user)
        request.attends, request.updates = session_id, with_reply()
    return await _panel(request, loaded, just_moved=just_moved, **options)


async def _panel(request: Request, loaded: LoadedSession, **options: Any) -> Message:
    session = loaded.session
    seat = session.seat_of(request.caller.user)
    panel = Panel(loaded, seat, request.caller.language, request.in_dm, request.caller.preferences.text)
    if seat is None:
        return panel.message(last_turns(await request.sessions.history(session, 0, SPECTATOR_ENTRIES)), **options)
    after = session.seats[seat].last_move - 1
    return panel.message(await request.sessions.history(session, after, CATCH_UP_ENTRIES), **options)


def with_panel(function: Handler[A], of_orders: bool = False) -> Handler[A]:
    """Tell a player why their press was refused on their current panel. The router does so for all of a menu."""

    @wraps(function)
    async def guarded(request: Request, session_id: int, argument: A) -> Answer:
        try:
            return await function(request, session_id, argument)
        except (Refusal, IllegalMove) as error:
            loaded = await request.read(session_id)
            session, language = loaded.session, request.caller.language
            wait = session.seats[loaded.seat_of(request.caller)].wait
            if loaded.dealt is None:
                raise
            if isinstance(error, NotYourTurn) and wait and wait.ahead:
                warning = request.say("answer-ahead-below")
            elif isinstance(error, MalformedMove) and isinstance(argument, MenuPlace):
                # The words came from a button, and would mean nothing to the player.
                warning = request.say("choice-gone")
                if of_orders and (orders := loaded.game.orders):
                    warning = loaded.match.speaker(language, session.names)(orders.why_gone(argument.words))
            elif isinstance(error, IllegalMove):
                warning = error.text(language, session.names)
            else:
                warning = speaker(language, session.names)(error.text)
            return await show_panel(request, loaded, warning=warning)

    return guarded


async def open_panel(request: Request, loaded: LoadedSession, page: str = "") -> Message:
    """The caller's panel, once the computers have made any moves that are due."""
    # Whoever is taken to be present gets no notice, so their panel must be sure to arrive.
    await request.acknowledge(Expect.PANEL)
    if presence.is_outdated(loaded.session, request.caller):
        loaded = (await request.change(loaded.session.id, lambda *_: None, Expect.PANEL)).loaded
    loaded, warning = await request.play_on(loaded, request.caller.user)
    return await show_panel(request, loaded, page=page, warning=warning)


async def commit_to_panel(request: Request, session_id: int, do: Callable[[Change, Caller], None]) -> Message:
    changed = await request.change(session_id, do, Expect.PANEL)
    return await show_panel(request, changed.loaded, warning=changed.warning, just_moved=True)


def spelled_out(loaded: LoadedSession, root: Pick, words: str) -> str:
    before, packed, mask = words.partition("~")
    if not packed:
        return words
    node = Reader(root, before, loaded.match.speaker).read().node
    if not isinstance(node, Several):
        raise Refusal("unknown-control")
    return before + unpacked(node, sent_number(mask))


async def screen_for(request: Request, session_id: int, place: MenuPlace) -> tuple[LoadedSession, Screen]:
    loaded = await request.read(session_id)
    seat = play.acting_seat(loaded, request.caller, place.ticket)
    root = loaded.offered_to(seat).require_moves(seat)
    return loaded, screen_at(root, spelled_out(loaded, root, place.words), loaded.match.speaker)


def picked(request: Request, screen: Screen) -> Entry:
    for index, entry in enumerate(screen.entries):
        if [option_value(index, entry)] == request.values:
            return entry
    raise Refusal("unknown-control")
