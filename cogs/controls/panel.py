"""What the controls of a panel do."""

from collections.abc import Awaitable, Callable
from functools import partial, wraps
from typing import Any, TypeAlias, TypeVar

from bot.messages.captions import GRAVE
from bot.messages.custom_ids import Control, sent_number, unpacked
from bot.messages.embeds import channel_url
from bot.messages.lobby import closed_lobby
from bot.messages.message import Message, Question
from bot.messages.panel.catch_up import CATCH_UP_ENTRIES, SPECTATOR_ENTRIES
from bot.messages.panel.confirmations import preview_lines
from bot.messages.panel.menus import option_value
from bot.messages.panel.pages import more_message
from bot.messages.panel.panel import Panel
from bot.sessions import presence
from bot.sessions.actions import play
from bot.sessions.change import Change
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.controls import Action, MenuPlace
from bot.sessions.model.history import last_turns
from bot.wording import Refusal, speaker
from cogs.base.request import Answer, Expect, Request, Sequel
from games import IllegalMove
from games.core.tree import Number, Pick, Several
from games.engine.errors import MalformedMove, NotYourTurn
from games.engine.parser import Reader
from games.engine.screens import Entry, Screen, screen_at

LONGEST_ON_A_BUTTON = 50
A = TypeVar("A")
Handler: TypeAlias = Callable[[Request, int, A], Awaitable[Answer]]


async def show(request: Request, loaded: LoadedSession, **options: Any) -> Message:
    """The caller's panel. While `strong` thinks, it says so, and is followed by the panel with the reply."""
    session_id = loaded.session.id

    async def with_reply() -> Message:
        return await _panel(request, await request.read(session_id), just_moved=options.get("just_moved", False))

    # Someone who has a decision of their own meanwhile must not have their menu replaced under their finger.
    seat = loaded.session.seat_of(request.caller.user)
    if loaded.thinking and seat is not None and seat not in loaded.match.waiting_for:
        request.thinker.attend(session_id, request.caller.user)
        request.sequel = Sequel(session_id, with_reply)
    return await _panel(request, loaded, **options)


async def _panel(request: Request, loaded: LoadedSession, **options: Any) -> Message:
    session = loaded.session
    seat = session.seat_of(request.caller.user)
    panel = Panel(loaded, seat, request.caller.language, request.in_dm, request.caller.preferences.text)
    if seat is None:
        return panel.message(last_turns(await request.sessions.history(session, 0, SPECTATOR_ENTRIES)), **options)
    after = session.seats[seat].last_move - 1
    return panel.message(await request.sessions.history(session, after, CATCH_UP_ENTRIES), **options)


def with_panel(function: Handler[A]) -> Handler[A]:
    """Tell a player why their press was refused on their current panel."""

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
                return await show(request, loaded, warning=request.say("answer-ahead-below"))
            if isinstance(error, MalformedMove) and isinstance(argument, MenuPlace):
                # The words came from a button, and would mean nothing to the player.
                return await show(request, loaded, warning=request.say("choice-gone"))
            if isinstance(error, IllegalMove):
                return await show(request, loaded, warning=error.text(language, session.names))
            return await show(request, loaded, warning=speaker(language, session.names)(error.text))

    return guarded


async def commit(request: Request, session_id: int, do: Callable[[Change, Caller], None]) -> Message:
    changed = await request.change(session_id, do, Expect.PANEL)
    return await show(request, changed.loaded, warning=changed.warning, just_moved=True)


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
    root = loaded.match.require_moves(play.acting_seat(loaded, request.caller, place.ticket))
    return loaded, screen_at(root, spelled_out(loaded, root, place.words), loaded.match.speaker)


def picked(request: Request, screen: Screen) -> Entry:
    for index, entry in enumerate(screen.entries):
        if [option_value(index, entry)] == request.values:
            return entry
    raise Refusal("unknown-control")


async def _open(request: Request, loaded: LoadedSession, page: str = "") -> Message:
    # Whoever is taken to be present gets no notice, so their panel must be sure to arrive.
    await request.acknowledge(Expect.PANEL)
    if presence.is_outdated(loaded.session, request.caller):
        loaded = (await request.change(loaded.session.id, lambda *_: None, Expect.PANEL)).loaded
    loaded, warning = await request.play_on(loaded, request.caller.user)
    return await show(request, loaded, page=page, warning=warning)


async def turn(request: Request, session_id: int, _: None) -> Answer:
    loaded = await request.read(session_id)
    if loaded.dealt is None:
        waiting = Message(f"{request.say('not-started')} {channel_url(loaded.session)}", aside=True)
        return waiting if loaded.session.open else closed_lobby(loaded)
    if request.caller.user not in loaded.session.people:
        return await show(request, loaded, warning=request.say("watching"))
    return await _open(request, loaded)


async def view(request: Request, session_id: int, page: str) -> Answer:
    return await _open(request, await request.read(session_id), page)


async def more(request: Request, session_id: int, topic: str) -> Answer:
    loaded = await request.read(session_id)
    return more_message(loaded, loaded.seat_of(request.caller), request.caller.language, topic)


@with_panel
async def move(request: Request, session_id: int, place: MenuPlace) -> Answer:
    def play_it(change: Change, caller: Caller) -> None:
        root = change.match.require_moves(play.acting_seat(change, caller, place.ticket))
        play.play(change, caller, spelled_out(change, root, place.words), place.ticket)

    return await commit(request, session_id, play_it)


@with_panel
async def typed_move(request: Request, session_id: int, text: str) -> Answer:
    changed = await request.change(session_id, partial(play.play_typed, move=text), Expect.PANEL)
    if (grave := changed.result) is None:
        return await show(request, changed.loaded, warning=changed.warning, just_moved=True)
    loaded, again = changed.loaded, request.say("type-again")
    seat = loaded.seat_of(request.caller)
    if len(words := loaded.match.spelled(seat, text, loaded.session.names)) <= LONGEST_ON_A_BUTTON:
        return await show(request, loaded, words=words, warning=again)
    tell = loaded.match.speaker(request.caller.language, loaded.session.names)
    lines = preview_lines(loaded, seat, grave, request.caller.language)
    lines += [f"{GRAVE} {tell(warning)}" for warning in grave.warnings]
    return await show(request, loaded, warning="\n".join([again, *lines]))


@with_panel
async def undo(request: Request, session_id: int, place: MenuPlace | None) -> Answer:
    return await commit(request, session_id, partial(play.undo, ticket=place.ticket if place else None))


@with_panel
async def browse(request: Request, session_id: int, place: MenuPlace) -> Answer:
    loaded, screen = await screen_for(request, session_id, place)
    return await show(request, loaded, words=" ".join(screen.words), menu_page=place.page, page=place.view)


@with_panel
async def pick(request: Request, session_id: int, place: MenuPlace) -> Answer:
    loaded, screen = await screen_for(request, session_id, place)
    entry = picked(request, screen)
    words = " ".join(entry.words)
    if (
        entry.plays
        and not loaded.match.foresee(place.ticket.seat, words, loaded.session.computers).needs_confirming
    ):
        return await commit(request, session_id, partial(play.play, move=words, ticket=place.ticket))
    return await show(request, loaded, words=words)


@with_panel
async def several(request: Request, session_id: int, place: MenuPlace) -> Answer:
    loaded, screen = await screen_for(request, session_id, place)
    items = screen.node.items if isinstance(screen.node, Several) else []
    chosen = [item.word for index, item in enumerate(items) if f"{index}:{item.word}" in request.values]
    if not chosen or len(chosen) != len(request.values):
        raise Refusal("unknown-control")
    return await show(request, loaded, words=" ".join([*screen.words, "+".join(chosen)]))


@with_panel
async def ask_number(request: Request, session_id: int, place: MenuPlace) -> Answer:
    loaded, screen = await screen_for(request, session_id, place)
    if not isinstance(screen.node, Number):
        raise Refusal("unknown-control")
    prompt = loaded.match.speaker(request.caller.language, loaded.session.names)(screen.prompt)
    label = request.say("button-number", min=screen.node.min, max=screen.node.max)
    return Question(loaded.game.title, label, Control(Action.NUMBER, session_id, place), hint=prompt)


@with_panel
async def number(request: Request, session_id: int, place: MenuPlace) -> Answer:
    loaded, screen = await screen_for(request, session_id, place)
    if not isinstance(screen.node, Number):
        raise Refusal("unknown-control")
    try:
        return await show(request, loaded, words=" ".join([*screen.words, request.typed]))
    except IllegalMove as error:
        warning = error.text(request.caller.language, loaded.session.names)
        return await show(request, loaded, words=" ".join(screen.words), warning=warning)
