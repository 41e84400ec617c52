"""What the controls of a panel do."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from bot import faults
from bot.messages.custom_ids import Control, Path, number, unpacked
from bot.messages.embeds import channel_url
from bot.messages.lobby import closed_lobby
from bot.messages.message import Message, Question
from bot.messages.panel.menus import option_value
from bot.messages.panel.pages import more_message
from bot.messages.panel.panel import CATCH_UP_ENTRIES, Panel
from bot.sessions.actions import play
from bot.sessions.change import Change
from bot.sessions.loaded import LoadedSession
from bot.wording import Refusal, speaker
from cogs.base.dispatch import Action, action
from cogs.base.request import Answer, Expect, Request
from games import IllegalMove
from games.core.tree import Number, Pick, Several
from games.engine.parser import Reader
from games.engine.screens import Entry, Screen, screen_at


async def show(request: Request, loaded: LoadedSession, **options: Any) -> Message:
    session = loaded.session
    seat = session.seat_of(request.caller.user)
    panel = Panel(loaded, seat, request.caller.language, request.in_dm)
    after = session.entries - 3 if seat is None else session.seats[seat].last_move - 1
    return panel.message(await request.sessions.history(session, after, CATCH_UP_ENTRIES), **options)


async def advanced(request: Request, loaded: LoadedSession, **options: Any) -> Message:
    """The panel once the computer has replied. If it cannot, the player's own move still stands."""
    # Whoever is taken to be present gets no notice, so their panel must be sure to arrive.
    await request.acknowledge(Expect.VIEW)
    try:
        loaded = await request.sessions.advance(loaded, present=request.caller.user)
    except Exception as error:
        reference = faults.report(error, f"playing on in game {loaded.session.id}")
        options["warning"] = request.say("computer-fault", reference=reference)
    return await show(request, loaded, **options)


def with_panel(function: Action) -> Action:
    """A player whose press is refused is told why, on their current panel."""

    @wraps(function)
    async def guarded(request: Request, session_id: int, argument: str) -> Answer:
        try:
            return await function(request, session_id, argument)
        except (Refusal, IllegalMove) as error:
            loaded = await request.read(session_id)
            session, language = loaded.session, request.caller.language
            loaded.seat_of(request.caller)
            if loaded.dealt is None:
                raise
            wait = session.seats[loaded.seat_of(request.caller)].wait
            if isinstance(error, IllegalMove) and wait and wait.ahead and error.reason.key == "not-your-turn":
                return await show(request, loaded, warning=request.say("answer-ahead-below"))
            if isinstance(error, IllegalMove):
                return await show(request, loaded, warning=error.text(language, session.names))
            return await show(request, loaded, warning=speaker(language, session.names)(error.text))

    return guarded


async def commit(request: Request, session_id: int, do: Callable[[Change], None]) -> Message:
    async with request.edit(session_id, Expect.VIEW, present=True) as change:
        do(change)
    return await advanced(request, change, just_moved=True)


def spelled_out(loaded: LoadedSession, root: Pick, words: str) -> str:
    before, packed, mask = words.partition("~")
    if not packed:
        return words
    node = Reader(root, before, loaded.match.speaker).read().node
    if not isinstance(node, Several):
        raise Refusal("unknown-control")
    return before + unpacked(node, number(mask))


async def _screen(request: Request, session_id: int, argument: str) -> tuple[LoadedSession, Path, Screen]:
    path, loaded = Path.parse(argument), await request.read(session_id)
    root = loaded.match.require_moves(play.acting_seat(loaded, request.caller, path.ticket))
    return loaded, path, screen_at(root, spelled_out(loaded, root, path.words), loaded.match.speaker)


def picked(request: Request, screen: Screen) -> Entry:
    for index, entry in enumerate(screen.entries):
        if [option_value(index, entry)] == request.values:
            return entry
    raise Refusal("unknown-control")


@action("turn")
async def turn(request: Request, session_id: int, argument: str) -> Answer:
    loaded = await request.read(session_id)
    if loaded.dealt is None:
        waiting = Message(f"{request.say('not-started')} {channel_url(loaded.session)}", aside=True)
        return waiting if loaded.session.open else closed_lobby(loaded)
    if request.caller.user not in loaded.session.people:
        return await show(request, loaded, warning=request.say("watching"))
    return await advanced(request, loaded)


@action("view")
async def view(request: Request, session_id: int, page: str) -> Answer:
    return await advanced(request, await request.read(session_id), page=page)


@action("more")
async def more(request: Request, session_id: int, argument: str) -> Answer:
    loaded = await request.read(session_id)
    return more_message(loaded, loaded.seat_of(request.caller), request.caller.language, argument)


@action("move")
@with_panel
async def move(request: Request, session_id: int, argument: str) -> Answer:
    path = Path.parse(argument)

    def play_it(change: Change) -> None:
        root = change.match.require_moves(play.acting_seat(change, request.caller, path.ticket))
        play.play(change, request.caller, spelled_out(change, root, path.words), path.ticket)

    return await commit(request, session_id, play_it)


@with_panel
async def typed_move(request: Request, session_id: int, text: str) -> Answer:
    return await commit(request, session_id, lambda change: play.play(change, request.caller, text, None))


@action("undo")
@with_panel
async def undo(request: Request, session_id: int, argument: str) -> Answer:
    ticket = Path.parse(argument).ticket if argument else None
    return await commit(request, session_id, lambda change: play.undo(change, request.caller, ticket))


@action("browse")
@action("back")
@action("page")
@with_panel
async def browse(request: Request, session_id: int, argument: str) -> Answer:
    loaded, path, screen = await _screen(request, session_id, argument)
    return await show(request, loaded, words=" ".join(screen.words), menu_page=path.page)


@action("pick")
@with_panel
async def pick(request: Request, session_id: int, argument: str) -> Answer:
    loaded, path, screen = await _screen(request, session_id, argument)
    entry = picked(request, screen)
    words = " ".join(entry.words)
    if entry.plays:
        return await commit(
            request, session_id, lambda change: play.play(change, request.caller, words, path.ticket)
        )
    return await show(request, loaded, words=words)


@action("several")
@with_panel
async def several(request: Request, session_id: int, argument: str) -> Answer:
    loaded, _, screen = await _screen(request, session_id, argument)
    items = screen.node.items if isinstance(screen.node, Several) else []
    picked = [item.word for index, item in enumerate(items) if f"{index}:{item.word}" in request.values]
    if not picked or len(picked) != len(request.values):
        raise Refusal("unknown-control")
    return await show(request, loaded, words=" ".join([*screen.words, "+".join(picked)]))


@action("ask")
@with_panel
async def ask(request: Request, session_id: int, argument: str) -> Answer:
    loaded, _, screen = await _screen(request, session_id, argument)
    return number_question(request, loaded, screen, Control("number", session_id, argument))


def number_question(request: Request, loaded: LoadedSession, screen: Screen, control: Control) -> Question:
    if not isinstance(screen.node, Number):
        raise Refusal("unknown-control")
    prompt = loaded.match.speaker(request.caller.language, loaded.session.names)(screen.prompt)
    label = request.say("button-number", min=screen.node.min, max=screen.node.max)
    return Question(loaded.game.title, label, control, hint=prompt)


@action("number")
@with_panel
async def entered(request: Request, session_id: int, argument: str) -> Answer:
    loaded, _, screen = await _screen(request, session_id, argument)
    if not isinstance(screen.node, Number):
        raise Refusal("unknown-control")
    return await show(request, loaded, words=" ".join([*screen.words, request.typed]))
