"""Who is waited for: a wait begins, turns from "ahead" to real, starts afresh, or ends."""

from bot.sessions.change import Change
from bot.sessions.model.session import Wait
from games.engine import standing_orders
from games.engine.computer import autopilot


def touch(change: Change, seat: int | None = None) -> None:
    """Note that a person has acted. If it was for their seat, they are not absent."""
    session = change.session
    session.active, session.warned_idle, session.offered_slower = change.now, None, False
    if seat is None:
        return
    person = session.seats[seat]
    person.left_server = False
    if session.solo:
        # They have just used the DMs that had been closed.
        session.place.fault, person.dm_closed = None, False
    if person.wait:
        person.wait.restart(change.now)
        person.wait.told = session.reaches(person)


def update(change: Change, mover: int | None = None) -> None:
    """Bring every seat's wait in line with the match."""
    session, match = change.session, change.match
    awaited = set(match.waiting_for) - set(autopilot.unattended(match, session.computers))
    ahead = standing_orders.asked_ahead(match) if session.pace != "live" and awaited else []
    before = _waits(change)
    for index, seat in enumerate(session.seats):
        wait = seat.wait
        if session.status != "running" or seat.computer or index not in (*awaited, *ahead):
            seat.wait = None
            if wait and index != mover:
                change.refresh_panel(index)
        elif wait is None:
            _begin(change, index, index in ahead)
        elif wait.ahead != (index in ahead):
            # They have had their notice; it is only brought up to date.
            wait.ahead, wait.began = index in ahead, change.now
            wait.restart(change.now)
            change.refresh_panel(index)
    fetches = any(seat.wait and not seat.wait.told for seat in session.seats)
    if mover is not None and not fetches and (session.pace == "live" or _waits(change) == before):
        change.refresh_table_later()
    else:
        change.refresh_table()


def _waits(change: Change) -> list[tuple[int, bool]]:
    return [(seat.wait.id, seat.wait.ahead) for seat in change.session.seats if seat.wait]


def _begin(change: Change, index: int, ahead: bool) -> None:
    seat = change.session.seats[index]
    there = seat.user == change.present and change.session.reaches(seat)
    seat.wait = Wait(
        id=change.next_id(), notify=not there, told=there, ahead=ahead, began=change.now, counted=change.now
    )
    if not there:
        change.refresh_panel(index)
