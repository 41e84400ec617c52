"""What the table's controls do, apart from opening a panel."""

from bot.messages.ids import number
from bot.messages.reading import LOG_ENTRIES, log_message, rules_message
from bot.wording import Refusal
from cogs import panel
from cogs.actions import action
from cogs.lobby import require_permissions
from cogs.visit import Answer, Visit
from games.registry import GAMES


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
        raise Refusal("not-started")
    last = max(1, min(number(until), session.entries)) if until else session.entries
    entries = await visit.sessions.history(session, 0, LOG_ENTRIES, last)
    return log_message(sitting, entries, session.seat_of(visit.caller.user), visit.caller.language)


@action("rules")
async def rules(visit: Visit, game: int, topic: str) -> Answer:
    sitting = await visit.read(game)
    return rules_message(sitting.game, topic, visit.caller.language, sitting)


@action("topic")
async def topic(visit: Visit, game: int, name: str) -> Answer:
    if name not in GAMES or len(visit.values) != 1:
        raise Refusal("unknown-control")
    return rules_message(
        GAMES[name], visit.values[0], visit.caller.language, await visit.read(game) if game else None
    )
