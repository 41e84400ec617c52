"""A player's standing orders and notepad."""

from bot.sessions import waits
from bot.sessions.actions.play import acting_seat, aided_seat
from bot.sessions.change import Change
from bot.sessions.loaded import Caller
from bot.sessions.model.controls import Ticket
from bot.wording import Refusal
from games.core.text import Text
from games.engine import standing_orders

LONGEST_NOTES = 1000


def give(change: Change, caller: Caller, words: str, ticket: Ticket) -> Text:
    seat = aided_seat(change, caller, ticket)
    order = standing_orders.read(change.match, seat, words)
    change.amend(standing_orders.give(change.match, seat, words))
    change.session.seats[seat].alerts = []
    waits.touch(change, seat)
    waits.update(change, mover=seat)
    return order.text


def cancel(change: Change, caller: Caller, slots: list[str]) -> None:
    seat = acting_seat(change, caller, None)
    for slot in slots:
        change.amend(standing_orders.cancel(change.match, seat, slot))
    waits.update(change, mover=seat)


def write_notes(change: Change, caller: Caller, text: str) -> None:
    if len(text) > LONGEST_NOTES:
        raise Refusal("notes-too-long", limit=LONGEST_NOTES, length=len(text))
    change.session.seats[change.seat_of(caller)].notes = text.strip()
