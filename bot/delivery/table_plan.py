"""Decides whether the table is edited or posted anew, and whom it pings."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.sessions.model.outbox import Post
from bot.sessions.model.session import Session


@dataclass(frozen=True)
class TablePlan:
    edit: bool
    """Try to edit the last post."""
    post: bool
    """Post anew, unless an edit has worked."""
    waits: list[int]
    mentioned: dict[int, int]
    """The wait of each seat that this table or an earlier one fetches."""
    pinged: list[int]
    """The seats that no earlier table has fetched."""
    again: float | None
    """When the first ping that is held back may go out."""


def plan_table(session: Session, last: Post | None, asleep_until: Mapping[int, float]) -> TablePlan:
    waits = {index: seat.wait.id for index, seat in enumerate(session.seats) if seat.wait and seat.wait.notify}
    here = {index: wait for index, wait in waits.items() if not session.by_dm(session.seats[index])}
    fetched = last.mentioned if last else []
    mentioned = {index: wait for index, wait in here.items() if wait in fetched or index not in asleep_until}
    pinged = [index for index, wait in mentioned.items() if wait not in fetched]
    again = min((asleep_until[index] for index in here.keys() - mentioned.keys()), default=None)
    # A lobby that never became a game ends with an edit.
    shown = session.open or session.entries > 0
    if last is None:
        news = shown
    else:
        news = (
            (shown and last.status != session.status)
            or (last.channel, last.reposts) != (session.place.channel, session.reposts)
            or not set(waits.values()) <= set(last.announced)
            or bool(pinged)
        )
    # A new post would reopen the archived thread of a game that has ended, so only news justifies one.
    return TablePlan(
        last is not None and not news, news or session.open, list(waits.values()), mentioned, pinged, again
    )
