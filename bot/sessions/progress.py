"""A session moves on: a new position enters its history, or it closes."""

from bot.sessions import waits
from bot.sessions.change import Change
from bot.sessions.model.history import Entry, Mover
from bot.sessions.model.session import Status
from games import Match


def record(change: Change, match: Match, seat: int | None, by: Mover) -> None:
    """Make this the session's match, with an entry in its history."""
    session, position = change.session, match.position
    change.amend(match)
    session.entries += 1
    revealed = position.revealed and by != "undo"
    change.entries.append(
        Entry(
            session.entries, position.number, seat, by, position.last_move, position.events, match.scores, revealed
        )
    )
    if seat is not None and by in ("hand", "undo"):
        person = session.seats[seat]
        person.last_move, person.scores_then, person.alerts = session.entries, list(match.scores), []
    if by not in ("computer", "order"):
        waits.touch(change, seat)
    for event in position.events:
        if event.stops_order and event.audience is not None:
            session.seats[event.audience].alerts.append(event)
    if match.waiting_for:
        waits.update(change, mover=seat)
    else:
        close(change, "over")


def note_handover(change: Change, seat: int) -> None:
    """Add an entry that moves nothing, and marks where this seat changes hands."""
    session, match = change.session, change.match
    session.entries += 1
    change.entries.append(
        Entry(session.entries, match.position.number, seat, "handover", "", (), match.scores, False)
    )


def close(change: Change, status: Status) -> None:
    change.session.status, change.session.votes, change.ends = status, [], status == "over"
    for index, seat in enumerate(change.session.seats):
        seat.wait = None
        if change.dealt and seat.user != change.present:
            change.refresh_panel(index)
    change.refresh_table()
