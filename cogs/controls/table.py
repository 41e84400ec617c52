"""What the table's controls do, apart from opening a panel."""

from functools import partial

from bot.messages.custom_ids import sent_number
from bot.messages.lobby import closed_lobby
from bot.messages.log import log_message
from bot.messages.message import Message
from bot.sessions import reach
from bot.sessions.actions import lobby
from bot.sessions.model.history import moves_in_force
from bot.sessions.story import story_lines
from bot.wording import Refusal
from cogs.base import posting
from cogs.base.request import Answer, Request
from cogs.controls import panel
from games.engine import export


async def show(request: Request, session_id: int, _: None) -> Answer:
    """Bring an open game's table down to the end of its channel, for its players; otherwise give a private look."""
    loaded, caller = await request.read(session_id), request.caller
    session = loaded.session
    at_the_table = caller.channel == session.place.channel and caller.user in session.people
    if loaded.dealt and not (session.open and at_the_table):
        return await panel.show(request, loaded)
    if not session.open:
        return closed_lobby(loaded)
    posting.require_permissions(request)
    await request.change(session_id, lambda change, _: change.repost_table())
    attempt = await posting.post_table(request, session_id)
    if (refusal := attempt.refusal) is not None:
        await request.change(session_id, lambda change, _: reach.lose_channel(change, refusal))
    return posting.report(request, attempt, "table-posted")


async def move_here(request: Request, session_id: int, _: None) -> Answer:
    if request.in_dm:
        raise Refusal("cannot-move-there")
    posting.require_permissions(request)
    place = posting.place_of(request, request.interaction.channel)
    await request.sessions.open_in(place.channel)
    before = (await request.read(session_id)).session.place
    await request.change(session_id, partial(lobby.move_table, place=place))
    attempt = await posting.post_table(request, session_id)
    if attempt.refusal is not None:
        await request.change(session_id, lambda change, _: lobby.move_back(change, before))
    return posting.report(request, attempt, "table-moved")


async def log(request: Request, session_id: int, until: int | None) -> Answer:
    return await _log_page(request, session_id, until, forwards=False)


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


async def send_export(request: Request, session_id: int, _: None) -> Answer:
    """Send the export. It holds the seed, so until the game can never resume there is only the log."""
    loaded, sessions = await request.read(session_id), request.sessions
    session, match = loaded.session, loaded.match
    name = f"{session.game}-{match.setup.commitment[:8]}"
    if session.status in ("over", "cancelled"):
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
