"""A person's own moves and switches."""

from bot.sessions import progress
from bot.sessions.change import Change
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.controls import Ticket
from bot.sessions.store import people
from bot.wording import Refusal
from games.core.tree import topics_along
from games.engine.preview import Preview

TIMES_KEPT = 40


def acting_seat(loaded: LoadedSession, caller: Caller, ticket: Ticket | None) -> int:
    seat = loaded.seat_of(caller)
    loaded.require("running")
    if loaded.session.seats[seat].stand_in:
        raise Refusal("seat-held")
    if loaded.session.halted:
        raise Refusal("exercise-halted")
    if ticket and ticket.seat != seat:
        raise Refusal("not-your-control")
    if ticket and ticket.number != loaded.match.position.tickets[seat]:
        raise Refusal("stale-control")
    return seat


def aided_seat(loaded: LoadedSession, caller: Caller, ticket: Ticket | None) -> int:
    """The acting seat, for undo and standing orders."""
    if loaded.session.lean:
        raise Refusal("not-in-exercise")
    return acting_seat(loaded, caller, ticket)


def play(change: Change, caller: Caller, move: str, ticket: Ticket | None) -> None:
    before = change.offered_to(index := acting_seat(change, caller, ticket))
    after, seat = before.play(index, move), change.session.seats[index]
    topics = ("goal", *topics_along(before.require_moves(index), after.position.last_move))
    seat.explained = sorted({*caller.preferences.explained, *(f"{before.game.id}:{topic}" for topic in topics)})
    if change.session.lean:
        # Its panel shows no tips, so they are still to come.
        seat.explained = caller.preferences.explained
    if seat.explained != caller.preferences.explained:
        change.statements.append(people.noting_explained(caller.user, seat.explained))
    if (wait := seat.wait) and wait.notify and not wait.answered:
        change.clocks.settle(change.now)
        wait.answered, seat.answer_times = True, [*seat.answer_times, round(wait.used)][-TIMES_KEPT:]
    progress.record(change, after, index, "hand")


def play_typed(change: Change, caller: Caller, move: str) -> Preview | None:
    """Play a typed move. A grave one that cannot be undone is only previewed, until it is typed a second time."""
    match = change.offered_to(index := acting_seat(change, caller, None))
    move = match.spelled(index, move, change.session.names)
    seat, preview = change.session.seats[index], change.foresee(index, move)
    if preview.needs_confirming:
        typed = (match.position.tickets[index], move)
        if seat.warned != typed:
            seat.warned = typed
            return preview
    seat.warned = None
    play(change, caller, move, None)
    return None


def undo(change: Change, caller: Caller, ticket: Ticket | None) -> None:
    seat = aided_seat(change, caller, ticket)
    progress.record(change, change.match.undo(seat), seat, "undo")
