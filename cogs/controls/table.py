"""What the table's controls do, apart from opening a panel."""

from bot.messages.custom_ids import number
from bot.messages.lobby import closed_lobby
from bot.messages.log import LOG_ENTRIES, log_message
from bot.messages.message import Message
from bot.sessions import reach
from bot.sessions.actions.rewind import standing_moves
from bot.wording import Refusal
from bot.workers import told
from cogs.base import posting
from cogs.base.dispatch import action
from cogs.base.request import Answer, Visit
from cogs.controls import panel
from games.engine import export


@action("show")
async def show(visit: Visit, game: int, argument: str) -> Answer:
    """Players bring an open game's table down to the end of its channel; otherwise it is a private look."""
    sitting, caller = await visit.read(game), visit.caller
    session = sitting.session
    if sitting.dealt and not (
        session.open and caller.channel == session.place.channel and caller.user in session.people
    ):
        return await panel.show(visit, sitting)
    if not session.open:
        return closed_lobby(sitting)
    posting.require_permissions(visit)
    async with visit.edit(game) as change:
        change.repost_table()
    attempt = await posting.post_table(visit, game)
    if attempt.refusal is not None:
        async with visit.edit(game) as change:
            reach.lose_channel(change, attempt.refusal)
    return posting.report(visit, attempt, "table-posted")


@action("log")
async def log(visit: Visit, game: int, until: str) -> Answer:
    sitting = await visit.read(game)
    session = sitting.session
    if sitting.dealt is None:
        raise Refusal(f"status-{session.status}")
    last = max(1, min(number(until), session.entries)) if until else session.entries
    entries = await visit.sessions.history(session, 0, LOG_ENTRIES, last)
    if not entries:
        raise Refusal("history-damaged")
    return log_message(sitting, entries, session.seat_of(visit.caller.user), visit.caller.language)


@action("export")
async def send_export(visit: Visit, game: int, argument: str) -> Answer:
    """The full record holds the seed, so there is none until the game can never resume."""
    sitting = await visit.read(game)
    session, match = sitting.session, sitting.match
    name = f"{session.game}-{match.setup.commitment[:8]}"
    if session.status in ("over", "cancelled"):
        history = await visit.sessions.unbroken_history(session)
        moves = [(entry.seat, entry.move) for entry in standing_moves(history)]
        text = await visit.sessions.workers.on_match(export.write, match, moves)
        return Message(visit.say("record-exported"), download=(f"{name}.json", text.encode()), aside=True)
    seat, language = session.seat_of(visit.caller.user), visit.caller.language
    history = await visit.sessions.whole_history(session)
    lines = await visit.sessions.workers.on_match(told, match, history, seat, language, session.names)
    return Message(
        visit.say("log-exported"), download=(f"{name}.txt", "\n".join([*lines, ""]).encode()), aside=True
    )
