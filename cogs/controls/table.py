"""What the table's controls do, apart from opening a panel."""

from bot.messages.custom_ids import number
from bot.messages.lobby import closed_lobby
from bot.messages.log import LOG_ENTRIES, log_message
from bot.messages.message import Message
from bot.sessions import reach
from bot.sessions.actions.rewind import moves_in_force
from bot.wording import Refusal
from bot.workers import told
from cogs.base import posting
from cogs.base.dispatch import action
from cogs.base.request import Answer, Request
from cogs.controls import panel
from games.engine import export


@action("show")
async def show(request: Request, session_id: int, argument: str) -> Answer:
    """Players bring an open game's table down to the end of its channel; otherwise it is a private look."""
    loaded, caller = await request.read(session_id), request.caller
    session = loaded.session
    if loaded.dealt and not (
        session.open and caller.channel == session.place.channel and caller.user in session.people
    ):
        return await panel.show(request, loaded)
    if not session.open:
        return closed_lobby(loaded)
    posting.require_permissions(request)
    async with request.edit(session_id) as change:
        change.repost_table()
    attempt = await posting.post_table(request, session_id)
    if attempt.refusal is not None:
        async with request.edit(session_id) as change:
            reach.lose_channel(change, attempt.refusal)
    return posting.report(request, attempt, "table-posted")


@action("log")
async def log(request: Request, session_id: int, until: str) -> Answer:
    loaded = await request.read(session_id)
    session = loaded.session
    if loaded.dealt is None:
        raise Refusal(f"status-{session.status}")
    last = max(1, min(number(until), session.entries)) if until else session.entries
    entries = await request.sessions.history(session, 0, LOG_ENTRIES, last)
    if not entries:
        raise Refusal("history-damaged")
    return log_message(loaded, entries, session.seat_of(request.caller.user), request.caller.language)


@action("export")
async def send_export(request: Request, session_id: int, argument: str) -> Answer:
    """The full record holds the seed, so there is none until the game can never resume."""
    loaded = await request.read(session_id)
    session, match = loaded.session, loaded.match
    name = f"{session.game}-{match.setup.commitment[:8]}"
    if session.status in ("over", "cancelled"):
        history = await request.sessions.unbroken_history(session)
        moves = [(entry.seat, entry.move) for entry in moves_in_force(history)]
        text = await request.sessions.workers.on_match(export.write, match, moves)
        return Message(request.say("record-exported"), download=(f"{name}.json", text.encode()), aside=True)
    seat, language = session.seat_of(request.caller.user), request.caller.language
    history = await request.sessions.whole_history(session)
    lines = await request.sessions.workers.on_match(told, match, history, seat, language, session.names)
    return Message(
        request.say("log-exported"), download=(f"{name}.txt", "\n".join([*lines, ""]).encode()), aside=True
    )
