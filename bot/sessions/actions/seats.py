"""Seats that change hands. The game's state knows only seats, so nothing in it changes."""

from bot.sessions import notices, progress, waits
from bot.sessions.change import Change
from bot.sessions.loaded import Caller
from bot.sessions.model.controls import Action
from bot.sessions.model.outbox import Button, Notice
from bot.sessions.model.session import NOBODY, FormerPlayer, Seat, Session
from bot.sessions.store import outbox
from bot.wording import Closed
from games.engine import standing_orders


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
        raise Closed("seat-is-yours")
    seat.stand_in = False
    change.session.votes = [vote for vote in change.session.votes if not (vote.carried and vote.seat == index)]
    change.statements.append(outbox.dropping_notices(change.session.id, index))
    waits.touch(change, index)
    waits.update(change)
    notices.announce(change, "reclaimed", seat=index)


def resign(change: Change, caller: Caller) -> None:
    change.require("running")
    index = change.seat_of(caller)
    name = change.session.seats[index].name
    if len(change.session.people) > 1:
        notices.announce(change, "left-to-computer", name=name)
    change.owe_panel(index)
    hand_over(change, index, Seat(user=None, name=name, resigned=caller.user, resigned_name=name))


def hand_over(change: Change, index: int, newcomer: Seat) -> None:
    """Give a seat to someone else. The old owner's notes, orders and votes go with them."""
    session, old = change.session, change.session.seats[index]
    newcomer.last_move = old.last_move
    if newcomer.resigned is None:
        newcomer.resigned, newcomer.resigned_name = old.resigned, old.resigned_name
    if session.status in ("running", "archived"):
        progress.note_handover(change, index)
        # A seat that was given up still bears its player's name, which must go with their data.
        former = FormerPlayer(seat=index, user=old.user or old.resigned, name=old.shown_name, until=session.entries)
        former.to_computer = newcomer.user is None
        session.former.append(former)
    session.seats[index] = newcomer
    change.amend(standing_orders.cancel(change.match, index))
    change.statements.append(outbox.dropping_notices(session.id, index))
    forget_voter(session, old.user)
    _lapse_votes(change)
    session.votes = [vote for vote in session.votes if vote.proposer != index or vote.carried]
    session.votes = [vote for vote in session.votes if vote.seat != index]
    if session.host == old.user:
        session.host = next(iter(session.people), None)
    session.plays_on = False
    if session.open:
        waits.touch(change)
    if session.people or not session.open:
        waits.update(change)
    else:
        progress.close(change, "cancelled")
    if newcomer.user is None and (last := session.last_person) is not None:
        choice = [Button.of("claim-win", Action.CLAIM_WIN), Button.of("play-on", Action.PLAY_ON)]
        notices.send_to(change, last, Notice(key="all-resigned", buttons=choice))


def claim_win(change: Change, caller: Caller) -> None:
    change.session.claimed_by = _last_person(change, caller)
    progress.close(change, "over")


def play_on(change: Change, caller: Caller) -> None:
    _last_person(change, caller)
    change.session.plays_on = True


def _last_person(change: Change, caller: Caller) -> int:
    change.require("running")
    seat = change.seat_of(caller)
    if change.session.last_person != seat:
        raise Closed("nothing-to-claim")
    return seat


def forget_voter(session: Session, user: int | None) -> None:
    session.votes = [vote for vote in session.votes if user is None or vote.newcomer != user]
    # A carried offer keeps its count, which tells it from one that its owner made.
    for vote in session.votes:
        vote.agreed = [NOBODY if voter == user else voter for voter in vote.agreed if voter != user or vote.carried]
        vote.refused = [voter for voter in vote.refused if voter != user]


def _lapse_votes(change: Change) -> None:
    """End the votes to cancel or rewind, which were put to the people who were at the table then."""
    change.session.votes = [vote for vote in change.session.votes if vote.kind not in ("cancel", "rewind")]
