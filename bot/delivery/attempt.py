"""One try at one outbox row: sending it, and booking what came of that."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.delivery import errors
from bot.delivery.notice import correct_vote, deliver_notice
from bot.delivery.panel import close_panel, deliver_panel, retire_panel
from bot.delivery.sender import Outcome, Sender
from bot.delivery.table import deliver_table, shrink_table
from bot.runtime import faults
from bot.runtime.background import back_off
from bot.runtime.faults import CannotWrite
from bot.sessions import reach
from bot.sessions.change import PANEL, TABLE, VOTE
from bot.sessions.store import outbox

LONGEST_BACK_OFF = 3600
MOST_REFUSALS = 4
"""How often a message is tried that Discord refuses with a code that we do not know."""


@dataclass(frozen=True)
class Attempt:
    arrived: bool
    refusal: int | None = None
    """Discord's code, if the bot may not post there."""


async def attempt(sender: Sender, watched: Callable[[], bool]) -> Attempt:
    """Try the row once. If it is `watched`, a lost channel is left to whoever waits for the result."""
    session, row = sender.loaded.session, sender.row
    regains = row.target == TABLE and session.place.fault is not None
    if regains:
        # Only this copy: the table is worded as it will stand if it arrives.
        session.place.fault = None
    try:
        outcome = await _deliver(sender)
    except CannotWrite:
        raise
    except Exception as error:
        code = errors.code_of(error)
        if code is not None and code in (errors.CHANNEL_LOST if row.seat is None else errors.DMS_CLOSED):
            faults.log.warning("game %s: %s cannot be sent: %s", session.id, row.target, error)
            await _give_up(sender, None if watched() else code)
            return Attempt(arrived=False, refusal=code)
        await _try_later(sender, error)
        return Attempt(arrived=False)
    if outcome is None:
        await _give_up(sender, None)
        return Attempt(arrived=False)
    await _book(sender, outcome, regains)
    if outcome.replaced and outcome.post and row.target == TABLE:
        await shrink_table(sender, outcome.replaced, outcome.post)
    elif outcome.replaced:
        await retire_panel(sender.client, outcome.replaced)
    return Attempt(arrived=True)


async def _deliver(sender: Sender) -> Outcome | None:
    """None if the row's way is known to be closed."""
    session, row = sender.loaded.session, sender.row
    if row.notice and row.target.startswith(VOTE):
        return await correct_vote(sender, row.notice)
    if row.seat is None:
        if session.place.fault is not None:
            return None
        return await (deliver_notice(sender, row.notice, None) if row.notice else deliver_table(sender))
    seat = session.seats[row.seat] if row.seat < len(session.seats) else None
    if row.target.startswith(PANEL) and row.target != f"{PANEL}{seat and seat.user}":
        return await close_panel(sender)
    if seat is None or seat.user is None or not session.by_dm(seat):
        return None
    return await (deliver_notice(sender, row.notice, seat) if row.notice else deliver_panel(sender, seat))


async def _book(sender: Sender, outcome: Outcome, regains: bool) -> None:
    sessions, session = sender.sessions, sender.loaded.session
    settling = [*outbox.settling(session.id, sender.row, outcome.post, outcome.again), *outcome.statements]
    if not regains and not session.untold & set(outcome.told):
        await sessions.store.commit(*settling)
        return
    async with sessions.edit(session.id) as change:
        change.statements += settling
        if regains and change.session.place.channel == session.place.channel:
            reach.regain_channel(change)
        reach.mark_told(change, outcome.told)


async def _give_up(sender: Sender, code: int | None) -> None:
    """Strike the row off, and reach its readers by the other way. With a code, its own way is closed first."""
    session, row = sender.loaded.session, sender.row
    async with sender.sessions.edit(session.id) as change:
        change.statements += outbox.settling(session.id, row)
        if code and row.seat is not None and row.seat < len(change.session.seats):
            reach.dm_bounced(change, row.seat)
        elif code and row.seat is None and change.session.place.channel == session.place.channel:
            reach.lose_channel(change, code)
        reach.reroute(change, row)


async def _try_later(sender: Sender, error: Exception) -> None:
    sessions, session_id, row = sender.sessions, sender.loaded.session.id, sender.row
    if isinstance(error, errors.UNREACHABLE):
        faults.log.warning("game %s: %s was not sent: %s: %s", session_id, row.target, type(error).__name__, error)
    elif row.notice:
        await sessions.outbox.set_aside(session_id, row, error)
        return
    else:
        faults.report(error, f"sending {row.target} of game {session_id}")
    if not errors.is_passing(error) and row.attempts + 1 >= MOST_REFUSALS:
        async with sessions.edit(session_id) as change:
            change.statements += outbox.settling(session_id, row)
            if row.notice is None:
                reach.ping_plainly(change)
        return
    delay = back_off(row.attempts, LONGEST_BACK_OFF)
    await sessions.outbox.back_off(session_id, row, sessions.clock() + delay)
