"""A seat follows its player's name and language."""

from bot.sessions.change import Change
from bot.sessions.loaded import Caller
from bot.sessions.model.session import Session


def is_outdated(session: Session, caller: Caller) -> bool:
    index = session.seat_of(caller.user)
    if index is None or not session.open:
        return False
    seat = session.seats[index]
    return (seat.name, seat.language) != (_name(session, caller, seat.name), caller.language)


def follow(change: Change, caller: Caller) -> None:
    """Take over the caller's present name and language. A solo game changes its language with them."""
    session = change.session
    if not is_outdated(session, caller):
        return
    seat = session.seats[change.seat_of(caller)]
    name = _name(session, caller, seat.name)
    if name != seat.name:
        seat.name = name
        change.refresh_table()
    if session.solo and seat.language != caller.language:
        session.language = caller.language
        change.refresh_table()
    seat.language = caller.language


def _name(session: Session, caller: Caller, known: str) -> str:
    """A nickname belongs to one server, so a request from elsewhere says nothing about it."""
    return caller.name_at(session) if caller.guild == session.place.guild else known
