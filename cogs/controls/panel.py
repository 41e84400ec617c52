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
from bot.sessions.loaded import Sitting
from bot.wording import Refusal, speaker
from cogs.base.dispatch import Action, action
from cogs.base.request import Answer, Expect, Visit
from games import IllegalMove
from games.core.tree import Number, Pick, Several
from games.engine.parser import Reader
from games.engine.screens import Entry, Screen, screen_at


async def show(visit: Visit, sitting: Sitting, **options: Any) -> Message:
    session = sitting.session
    seat = session.seat_of(visit.caller.user)
    panel = Panel(sitting, seat, visit.caller.language, visit.in_dm)
    after = session.entries - 3 if seat is None else session.seats[seat].last_move - 1
    return panel.message(await visit.sessions.history(session, after, CATCH_UP_ENTRIES), **options)


async def advanced(visit: Visit, sitting: Sitting, **options: Any) -> Message:
    """The panel once the computer has replied. If it cannot, the player's own move still stands."""
    # Whoever is taken to be present gets no notice, so their panel must be sure to arrive.
    await visit.acknowledge(Expect.VIEW)
    try:
        sitting = await visit.sessions.advance(sitting, present=visit.caller.user)
    except Exception as error:
        reference = faults.report(error, f"playing on in game {sitting.session.id}")
        options["warning"] = visit.say("computer-fault", reference=reference)
    return await show(visit, sitting, **options)


def with_panel(function: Action) -> Action:
    """A player whose press is refused is told why, on their current panel."""

    @wraps(function)
    async def guarded(visit: Visit, game: int, argument: str) -> Answer:
        try:
            return await function(visit, game, argument)
        except (Refusal, IllegalMove) as error:
            sitting = await visit.read(game)
            session, language = sitting.session, visit.caller.language
            sitting.seat_of(visit.caller)
            if sitting.dealt is None:
                raise
            wait = session.seats[sitting.seat_of(visit.caller)].wait
            if isinstance(error, IllegalMove) and wait and wait.ahead and error.reason.key == "not-your-turn":
                return await show(visit, sitting, warning=visit.say("answer-ahead-below"))
            if isinstance(error, IllegalMove):
                return await show(visit, sitting, warning=error.text(language, session.names))
            return await show(visit, sitting, warning=speaker(language, session.names)(error.text))

    return guarded


async def commit(visit: Visit, game: int, do: Callable[[Change], None]) -> Message:
    async with visit.edit(game, Expect.VIEW, present=True) as change:
        do(change)
    return await advanced(visit, change, just_moved=True)


def spelled_out(sitting: Sitting, root: Pick, words: str) -> str:
    before, packed, mask = words.partition("~")
    if not packed:
        return words
    node = Reader(root, before, sitting.match.speaker).read().node
    if not isinstance(node, Several):
        raise Refusal("unknown-control")
    return before + unpacked(node, number(mask))


async def _screen(visit: Visit, game: int, argument: str) -> tuple[Sitting, Path, Screen]:
    path, sitting = Path.parse(argument), await visit.read(game)
    root = sitting.match.require_moves(play.acting_seat(sitting, visit.caller, path.ticket))
    return sitting, path, screen_at(root, spelled_out(sitting, root, path.words), sitting.match.speaker)


def picked(visit: Visit, screen: Screen) -> Entry:
    for index, entry in enumerate(screen.entries):
        if [option_value(index, entry)] == visit.values:
            return entry
    raise Refusal("unknown-control")


@action("turn")
async def turn(visit: Visit, game: int, argument: str) -> Answer:
    sitting = await visit.read(game)
    if sitting.dealt is None:
        waiting = Message(f"{visit.say('not-started')} {channel_url(sitting.session)}", aside=True)
        return waiting if sitting.session.open else closed_lobby(sitting)
    if visit.caller.user not in sitting.session.people:
        return await show(visit, sitting, warning=visit.say("watching"))
    return await advanced(visit, sitting)


@action("view")
async def view(visit: Visit, game: int, page: str) -> Answer:
    return await advanced(visit, await visit.read(game), page=page)


@action("more")
async def more(visit: Visit, game: int, argument: str) -> Answer:
    sitting = await visit.read(game)
    return more_message(sitting, sitting.seat_of(visit.caller), visit.caller.language, argument)


@action("move")
@with_panel
async def move(visit: Visit, game: int, argument: str) -> Answer:
    path = Path.parse(argument)

    def play_it(change: Change) -> None:
        root = change.match.require_moves(play.acting_seat(change, visit.caller, path.ticket))
        play.play(change, visit.caller, spelled_out(change, root, path.words), path.ticket)

    return await commit(visit, game, play_it)


@with_panel
async def typed_move(visit: Visit, game: int, text: str) -> Answer:
    return await commit(visit, game, lambda change: play.play(change, visit.caller, text, None))


@action("undo")
@with_panel
async def undo(visit: Visit, game: int, argument: str) -> Answer:
    ticket = Path.parse(argument).ticket if argument else None
    return await commit(visit, game, lambda change: play.undo(change, visit.caller, ticket))


@action("browse")
@action("back")
@action("page")
@with_panel
async def browse(visit: Visit, game: int, argument: str) -> Answer:
    sitting, path, screen = await _screen(visit, game, argument)
    return await show(visit, sitting, words=" ".join(screen.words), menu_page=path.page)


@action("pick")
@with_panel
async def pick(visit: Visit, game: int, argument: str) -> Answer:
    sitting, path, screen = await _screen(visit, game, argument)
    entry = picked(visit, screen)
    words = " ".join(entry.words)
    if entry.plays:
        return await commit(visit, game, lambda change: play.play(change, visit.caller, words, path.ticket))
    return await show(visit, sitting, words=words)


@action("several")
@with_panel
async def several(visit: Visit, game: int, argument: str) -> Answer:
    sitting, _, screen = await _screen(visit, game, argument)
    items = screen.node.items if isinstance(screen.node, Several) else []
    picked = [item.word for index, item in enumerate(items) if f"{index}:{item.word}" in visit.values]
    if not picked or len(picked) != len(visit.values):
        raise Refusal("unknown-control")
    return await show(visit, sitting, words=" ".join([*screen.words, "+".join(picked)]))


@action("ask")
@with_panel
async def ask(visit: Visit, game: int, argument: str) -> Answer:
    sitting, _, screen = await _screen(visit, game, argument)
    return number_question(visit, sitting, screen, Control("number", game, argument))


def number_question(visit: Visit, sitting: Sitting, screen: Screen, control: Control) -> Question:
    if not isinstance(screen.node, Number):
        raise Refusal("unknown-control")
    prompt = sitting.match.speaker(visit.caller.language, sitting.session.names)(screen.prompt)
    label = visit.say("button-number", min=screen.node.min, max=screen.node.max)
    return Question(sitting.game.title, label, control, hint=prompt)


@action("number")
@with_panel
async def entered(visit: Visit, game: int, argument: str) -> Answer:
    sitting, _, screen = await _screen(visit, game, argument)
    if not isinstance(screen.node, Number):
        raise Refusal("unknown-control")
    return await show(visit, sitting, words=" ".join([*screen.words, visit.typed]))
