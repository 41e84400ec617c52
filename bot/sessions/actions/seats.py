"""Seats that change hands. The game's state knows only seats, so nothing in it changes."""

from bot.models.controls import Action
from bot.models.outbox import Button
from bot.models.session import Seat, Session
from bot.sessions import notices, progress, waits
from bot.sessions.change import Change
from bot.sessions.clocks import OVERDUE
from bot.sessions.loaded import Caller
from bot.storage import outbox
from bot.wording import Refusal
from games.engine import standing_orders


def is_absent(seat: Seat) -> bool:
    return seat.computer or seat.left_server or (seat.wait is not None and seat.wait.stage > OVERDUE)


def hold(change: Change, seat: int) -> None:
    change.session.seats[seat].stand_in = True
    _lapse_votes(change)
    waits.update(change)
    notices.announce(change, "stand-in", [seat], [Button.of("reclaim", Action.RECLAIM)], seat=seat)


def reclaim(change: Change, caller: Caller) -> None:
    change.require("running")
    index = change.seat_of(caller)
    seat = change.session.seats[index]
    if not seat.stand_in:
        raise Refusal("seat-is-yours")
    seat.stand_in = False
    change.statements.append(outbox.dropping_notices(change.session.id, index))
    waits.touch(change)
    waits.update(change)
    notices.announce(change, "reclaimed", seat=index)


def resign(change: Change, caller: Caller) -> None:
    change.require("running")
    index = change.seat_of(caller)
    name = change.session.seats[index].name
    notices.announce(change, "resigned", seat=index)
    hand_over(change, index, Seat(user=None, name=f"{name} 🤖", resigned=caller.user, resigned_name=name))


def hand_over(change: Change, index: int, newcomer: Seat) -> None:
    """Give a seat to someone else. The old owner's notes, orders and votes go with them."""
    session, old = change.session, change.session.seats[index]
    newcomer.last_move = old.last_move
    if newcomer.resigned is None:
        newcomer.resigned, newcomer.resigned_name = old.resigned, old.resigned_name
    session.seats[index] = newcomer
    change.amend(standing_orders.cancel(change.match, index))
    change.statements.append(outbox.dropping_notices(session.id, index))
    forget_voter(session, old.user)
    _lapse_votes(change)
    session.votes = [vote for vote in session.votes if vote.seat != index]
    if session.host == old.user:
        session.host = next(iter(session.people), None)
    waits.touch(change)
    if session.people or not session.open:
        waits.update(change)
    else:
        progress.close(change, "cancelled")


def forget_voter(session: Session, user: int | None) -> None:
    session.votes = [vote for vote in session.votes if user is None or vote.newcomer != user]
    for vote in session.votes:
        vote.agreed, vote.refused = (
            [voter for voter in side if voter != user] for side in (vote.agreed, vote.refused)
        )


def _lapse_votes(change: Change) -> None:
    """End the votes to cancel or rewind, which were put to the people who were at the table then."""
    session = change.session
    if lapsed := [vote for vote in session.votes if vote.kind in ("cancel", "rewind")]:
        session.votes = [vote for vote in session.votes if vote not in lapsed]
        notices.announce(change, "vote-lapsed")
