"""What the table's controls do, apart from opening a panel."""

from bot.messages.ids import number
from bot.messages.message import Message
from bot.messages.reading import LOG_ENTRIES, log_message
from bot.sessions.rewinding import standing_moves
from bot.sessions.workers import told
from bot.wording import Refusal
from cogs import panel
from cogs.actions import action
from cogs.lobby import require_permissions
from cogs.visit import Answer, Visit
from games.core import record


@action("show")
async def show(visit: Visit, game: int, argument: str) -> Answer:
    """Players bring the table down to the end of its channel; anyone else gets a private look."""
    sitting, caller = await visit.read(game), visit.caller
    if sitting.dealt and (
        caller.channel != sitting.session.place.channel or caller.user not in sitting.session.people
    ):
        return await panel.show(visit, sitting)
    require_permissions(visit)
    async with visit.sessions.edit(game) as change:
        change.session.place.fault = None
        change.session.reposts += 1
        change.refresh_table()
    return visit.said("table-posted")


@action("log")
async def log(visit: Visit, game: int, until: str) -> Answer:
    sitting = await visit.read(game)
    session = sitting.session
    if sitting.dealt is None:
        raise Refusal(f"status-{session.status}")
    last = max(1, min(number(until), session.entries)) if until else session.entries
    entries = await visit.sessions.history(session, 0, LOG_ENTRIES, last)
    return log_message(sitting, entries, session.seat_of(visit.caller.user), visit.caller.language)


@action("export")
async def export(visit: Visit, game: int, argument: str) -> Answer:
    """The full record holds the seed, so there is none until the game can never resume."""
    sitting = await visit.read(game)
    session, match = sitting.session, sitting.match
    history, name = await visit.sessions.whole_history(session), f"{session.game}-{match.setup.commitment[:8]}"
    if session.status in ("over", "cancelled"):
        moves = [(entry.seat, entry.move) for entry in standing_moves(history)]
        text = await visit.sessions.workers.on_match(record.write, match, moves)
        return Message(visit.say("record-exported"), download=(f"{name}.json", text.encode()), aside=True)
    seat, language = session.seat_of(visit.caller.user), visit.caller.language
    lines = await visit.sessions.workers.on_match(told, match, history, seat, language, session.names)
    return Message(
        visit.say("log-exported"), download=(f"{name}.txt", "\n".join([*lines, ""]).encode()), aside=True
    )
