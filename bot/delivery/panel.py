"""Brings a player's panel in their DMs up to date."""

from bot.delivery.sender import Outcome, Sender
from bot.messages.panel.panel import CATCH_UP_ENTRIES, Panel
from bot.models.outbox import Post
from bot.models.session import Seat, Session


async def deliver_panel(sender: Sender, seat: Seat) -> Outcome:
    """A new wait, the game's end or a restored backup is a new DM. Anything else corrects the last one."""
    loaded, session, last = sender.loaded, sender.loaded.session, await sender.last_post()
    waits = [seat.wait.id] if seat.wait and seat.wait.notify else []
    fresh = _is_news(session, waits, last)
    if loaded.dealt is None or not (fresh or last):
        return Outcome()
    if fresh and (held := sender.held_until(seat)):
        return Outcome(again=held)
    entries = await sender.sessions.history(session, seat.last_move - 1, CATCH_UP_ENTRIES)
    message = Panel(loaded, sender.row.seat, seat.language, in_dm=True).message(entries)
    if last and not fresh:
        await sender.edit(last, message)
        return Outcome(told=waits)
    sent = await sender.post(await sender.dm_channel(seat), message, waits, last and last.message)
    sent.announced = waits
    return Outcome(sent, told=waits)


def _is_news(session: Session, waits: list[int], last: Post | None) -> bool:
    if session.restored != (last.restored if last else 0):
        return True
    ended = session.status != "running" and not session.solo
    return bool(waits or ended) and (last is None or (last.announced, last.status) != (waits, session.status))
