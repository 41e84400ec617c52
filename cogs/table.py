"""The table: showing and moving it, its log and export, and its clocks."""

from functools import partial

from discord import app_commands

from bot.messages.custom_ids import sent_number
from bot.messages.game_list import which_game
from bot.messages.lobby import closed_lobby
from bot.messages.log import log_message
from bot.messages.message import Message, moment, plain
from bot.sessions import reach
from bot.sessions.actions import lobby, pace
from bot.sessions.model.controls import Action
from bot.sessions.model.history import moves_in_force
from bot.sessions.model.session import PACES
from bot.sessions.story import story_lines
from bot.wording import Refusal
from cogs.base import posting
from cogs.base.options import PACE_CHOICES
from cogs.base.panels import show_panel
from cogs.base.request import Answer, Request
from cogs.base.routing import command, handles, in_session_meant, route, shortcut
from games.engine import export


@handles(Action.SHOW)
async def show(request: Request, session_id: int, _: None) -> Answer:
    """Bring an open game's table down to the end of its channel, for its players; otherwise give a private look."""
    loaded, caller = await request.read(session_id), request.caller
    session = loaded.session
    at_the_table = caller.channel == session.place.channel and caller.user in session.people
    if loaded.dealt and not (session.open and at_the_table):
        return await show_panel(request, loaded)
    if not session.open:
        return closed_lobby(loaded)
    posting.require_permissions(request)
    await request.change(session_id, lambda change, _: change.repost_table())
    attempt = await request.bot.dispatcher.post_table(session_id)
    if (refusal := attempt.refusal) is not None:
        await request.change(session_id, lambda change, _: reach.lose_channel(change, refusal))
    return posting.report(request, attempt, "table-posted")


@handles(Action.MOVE_HERE)
async def move_here(request: Request, session_id: int, _: None) -> Answer:
    if request.in_dm:
        raise Refusal("cannot-move-there")
    posting.require_permissions(request)
    place = posting.place_of(request, request.interaction.channel)
    await request.sessions.open_in(place.channel)
    before = (await request.read(session_id)).session.place
    await request.change(session_id, partial(lobby.move_table, place=place))
    attempt = await request.bot.dispatcher.post_table(session_id)
    if attempt.refusal is not None:
        await request.change(session_id, lambda change, _: lobby.move_back(change, before))
    return posting.report(request, attempt, "table-moved")


@handles(Action.LOG)
async def log(request: Request, session_id: int, until: int | None) -> Answer:
    return await _log_page(request, session_id, until, forwards=False)


@handles(Action.LOG_FROM)
async def log_from(request: Request, session_id: int, first: int | None) -> Answer:
    """Show the log from an entry that a button names, or that was picked as the start of a round."""
    return await _log_page(request, session_id, first or sent_number("".join(request.values)), forwards=True)


async def _log_page(request: Request, session_id: int, anchor: int | None, forwards: bool) -> Answer:
    loaded = await request.read(session_id)
    session, caller = loaded.session, request.caller
    if loaded.dealt is None:
        raise Refusal(f"status-{session.status}")
    history = await request.sessions.whole_history(session)
    if not history:
        raise Refusal("history-damaged")
    return log_message(
        loaded, history, anchor or session.entries, forwards, session.seat_of(caller.user), caller.language
    )


@handles(Action.EXPORT)
async def send_export(request: Request, session_id: int, _: None) -> Answer:
    """Send the export. It holds the seed, so until the game can never resume there is only the log."""
    loaded, sessions = await request.read(session_id), request.sessions
    session, match = loaded.session, loaded.match
    name = f"{session.game}-{match.setup.commitment[:8]}"
    if session.finished:
        moves = [(entry.seat, entry.move) for entry in moves_in_force(await sessions.unbroken_history(session))]
        text = await sessions.workers.on_match(export.write, match, moves, owner=request.caller.user)
        return Message(request.say("record-exported"), download=(f"{name}.json", text.encode()), aside=True)
    seat, language = session.seat_of(request.caller.user), request.caller.language
    history = await sessions.whole_history(session)
    lines = await sessions.workers.on_match(
        story_lines, match, session, history, seat, language, owner=request.caller.user
    )
    content = "\n".join([*lines, ""]).encode()
    return Message(request.say("log-exported"), download=(f"{name}.txt", content), aside=True)


@command("game move", "cmd-move")
async def ask_to_move(request: Request) -> Answer:
    caller = request.caller
    elsewhere = [
        session
        for session in await request.sessions.seated_in(caller.user)
        if not session.finished and not session.solo and session.place.channel != caller.channel
    ]
    if not elsewhere or request.in_dm:
        raise Refusal("cannot-move-there" if elsewhere else "nothing-to-move")
    return which_game(elsewhere, caller, Action.MOVE_HERE, ask="which-game-to-move")


@handles(Action.PACE)
async def set_pace(request: Request, session_id: int, wanted: str) -> Answer:
    """Change the pace or, without one, say what it is."""
    if wanted not in PACES:
        return request.said("pace-line", pace=(await request.read(session_id)).session.pace)
    await request.change(session_id, partial(pace.set_pace, pace=wanted))
    return request.said("pace-line", pace=wanted)


@handles(Action.SNOOZE)
async def snooze(request: Request, session_id: int, wait_id: int) -> Answer:
    changed = await request.change(session_id, partial(pace.snooze, wait_id=wait_id))
    return Message(f"{plain(request.say('snoozed'))} {moment(changed.result)}", aside=True)


@command("game pace", "cmd-pace")
@app_commands.choices(pace=PACE_CHOICES)
async def pace_command(request: Request, pace: str = "") -> Answer:
    return await in_session_meant(request, Action.PACE, pace)


route(Action.PAUSE, Request.change_and_say, pace.pause, "you-paused")
route(Action.RESUME, Request.change_and_say, pace.resume, "you-resumed")
route(Action.NUDGE, Request.change_and_say, pace.nudge, "you-nudged")
shortcut("game show", "cmd-show", Action.SHOW)
shortcut("game log", "cmd-log", Action.LOG)
shortcut("game export", "cmd-export", Action.EXPORT)
shortcut("game nudge", "cmd-nudge", Action.NUDGE)
shortcut("game pause", "cmd-pause", Action.PAUSE)
shortcut("game resume", "cmd-resume", Action.RESUME)
