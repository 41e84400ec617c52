"""The panel: opening it, and playing by its controls or by typing."""

from functools import partial

from discord import app_commands

from bot.messages.captions import GRAVE
from bot.messages.custom_ids import Control
from bot.messages.embeds import channel_url
from bot.messages.game_list import which_game
from bot.messages.lobby import closed_lobby
from bot.messages.message import Message, label_of, text_modal
from bot.messages.panel.menus import choice_of, preview_lines
from bot.messages.panel.pages import more_message
from bot.sessions.actions import play
from bot.sessions.change import Change
from bot.sessions.loaded import Caller
from bot.sessions.model.controls import Action, MenuPlace
from bot.wording import Refusal
from cogs.base.finding import session_meant
from cogs.base.options import MOST_CHOICES
from cogs.base.panels import commit_to_panel, open_panel, picked, screen_for, show_panel, spelled_out, with_panel
from cogs.base.request import Answer, Choices, Expect, Request
from cogs.base.routing import command, handles, shortcut
from cogs.base.serving import suggesting
from games import IllegalMove
from games.core.tree import Number, Several
from games.engine.parser import LABEL_SEPARATOR, spoken
from games.engine.screens import completions

LONGEST_ON_A_BUTTON = 50


@handles(Action.TURN)
async def turn(request: Request, session_id: int, _: None) -> Answer:
    loaded = await request.read(session_id)
    if loaded.dealt is None:
        waiting = Message(f"{request.say('not-started')} {channel_url(loaded.session)}", aside=True)
        return waiting if loaded.session.open else closed_lobby(loaded)
    if request.caller.user not in loaded.session.people:
        return await show_panel(request, loaded, warning=request.say("watching"))
    return await open_panel(request, loaded)


@handles(Action.VIEW)
async def view(request: Request, session_id: int, page: str) -> Answer:
    return await open_panel(request, await request.read(session_id), page)


@handles(Action.MORE)
async def more(request: Request, session_id: int, topic: str) -> Answer:
    loaded = await request.read(session_id)
    return more_message(loaded, loaded.seat_of(request.caller), request.caller.language, topic)


@handles(Action.MOVE)
async def move(request: Request, session_id: int, place: MenuPlace) -> Answer:
    def play_it(change: Change, caller: Caller) -> None:
        seat = play.acting_seat(change, caller, place.ticket)
        root = change.offered_to(seat).require_moves(seat)
        play.play(change, caller, spelled_out(change, root, place.words), place.ticket)

    return await commit_to_panel(request, session_id, play_it)


@with_panel
async def typed_move(request: Request, session_id: int, text: str) -> Answer:
    changed = await request.change(session_id, partial(play.play_typed, move=text), Expect.PANEL)
    if (grave := changed.result) is None:
        return await show_panel(request, changed.loaded, warning=changed.warning, just_moved=True)
    loaded, again = changed.loaded, request.say("type-again")
    seat = loaded.seat_of(request.caller)
    if len(words := loaded.match.spelled(seat, text, loaded.session.names)) <= LONGEST_ON_A_BUTTON:
        return await show_panel(request, loaded, words=words, warning=again)
    tell = loaded.match.speaker(request.caller.language, loaded.session.names)
    lines = preview_lines(loaded, seat, grave, request.caller.language)
    lines += [f"{GRAVE} {tell(warning)}" for warning in grave.warnings]
    return await show_panel(request, loaded, warning="\n".join([again, *lines]))


@handles(Action.UNDO)
@with_panel
async def undo(request: Request, session_id: int, place: MenuPlace | None) -> Answer:
    return await commit_to_panel(request, session_id, partial(play.undo, ticket=place.ticket if place else None))


@handles(Action.BROWSE, Action.BACK, Action.PAGE, Action.LOOK)
async def browse(request: Request, session_id: int, place: MenuPlace) -> Answer:
    loaded, screen = await screen_for(request, session_id, place)
    return await show_panel(request, loaded, words=" ".join(screen.words), menu_page=place.page, page=place.view)


@handles(Action.PICK)
async def pick(request: Request, session_id: int, place: MenuPlace) -> Answer:
    loaded, screen = await screen_for(request, session_id, place)
    entry = picked(request, screen)
    words = " ".join(entry.words)
    if entry.plays and not loaded.foresee(place.ticket.seat, words).needs_confirming:
        return await commit_to_panel(request, session_id, partial(play.play, move=words, ticket=place.ticket))
    return await show_panel(request, loaded, words=words)


@handles(Action.SEVERAL)
async def several(request: Request, session_id: int, place: MenuPlace) -> Answer:
    loaded, screen = await screen_for(request, session_id, place)
    items = screen.node.items if isinstance(screen.node, Several) else []
    chosen = [item.word for index, item in enumerate(items) if f"{index}:{item.word}" in request.values]
    if not chosen or len(chosen) != len(request.values):
        raise Refusal("unknown-control")
    return await show_panel(request, loaded, words=" ".join([*screen.words, "+".join(chosen)]))


@handles(Action.ASK_NUMBER)
async def ask_number(request: Request, session_id: int, place: MenuPlace) -> Answer:
    loaded, screen = await screen_for(request, session_id, place)
    if not isinstance(screen.node, Number):
        raise Refusal("unknown-control")
    prompt = loaded.match.speaker(request.caller.language, loaded.session.names)(screen.prompt)
    label = request.say("button-number", min=screen.node.min, max=screen.node.max)
    return text_modal(loaded.game.title, label, Control(Action.NUMBER, session_id, place), hint=prompt)


@handles(Action.NUMBER)
async def number(request: Request, session_id: int, place: MenuPlace) -> Answer:
    loaded, screen = await screen_for(request, session_id, place)
    try:
        return await show_panel(request, loaded, words=" ".join([*screen.words, request.typed]))
    except IllegalMove as error:
        warning = error.text(request.caller.language, loaded.session.names)
        return await show_panel(request, loaded, words=" ".join(screen.words), warning=warning)


@command("play", "cmd-play")
async def play_command(request: Request, move: str) -> Answer:
    meant = await session_meant(request, prefer_waiting=True)
    if isinstance(meant, list):
        return which_game(meant, request.caller, Action.TURN, ask="which-game-to-play")
    return await typed_move(request, meant, move)


@play_command.autocomplete("move")
@suggesting
async def _completions(request: Request, typed: str) -> Choices:
    meant = await session_meant(request, prefer_waiting=True)
    if isinstance(meant, list):
        return []
    loaded = await request.read(meant)
    loaded.require("running")
    match = loaded.offered_to(seat := loaded.seat_of(request.caller))
    tell, choices = match.speaker(request.caller.language, loaded.session.names), []
    voice = match.voice(loaded.session.names)
    for entry in completions(match.require_moves(seat), typed, voice)[:MOST_CHOICES]:
        words = " ".join(entry.words)
        preview = match.foresee(seat, words, loaded.session.computers) if entry.plays else None
        choice = choice_of(tell, entry, preview)
        words_on_it = " · ".join(filter(None, [choice.name, *choice.warnings, choice.detail]))
        label = f"{choice.emoji} {words_on_it}" if choice.emoji else words_on_it
        typed_as = spoken(match.require_moves(seat), entry.words, voice, tell.language)
        if len(words) <= 100:
            name = label_of(f"{typed_as}{LABEL_SEPARATOR}{label}{choice.suffix}", 100)
            choices.append(app_commands.Choice(name=name, value=words))
    return choices


shortcut("turn", "cmd-turn", Action.TURN)
shortcut("undo", "cmd-undo", Action.UNDO)
