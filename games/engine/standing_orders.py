"""Giving, cancelling and following the standing orders of a match."""

from collections.abc import Iterable
from dataclasses import replace

from games.core.orders import Instruction, Order
from games.core.text import Text
from games.core.tree import Pick
from games.engine.errors import IllegalMove
from games.engine.match import Match
from games.engine.parser import Reader


def orders_of(match: Match, seat: int) -> list[Order]:
    return [order for order in match.position.orders if order.seat == seat]


def menu(match: Match, seat: int) -> Pick | None:
    """The tree of the orders that the seat could give now; None if there are none."""
    book = match.game.orders
    if book is None or not match.waiting_for:
        return None
    options = book.offered(match.view(seat), seat)
    return Pick(Text("ask-order"), options) if options else None


def at_hand(match: Match, seat: int) -> list[str]:
    """The first words of the orders that belong beside the present question."""
    book = match.game.orders
    if book is None or not match.waiting_for:
        return []
    return book.at_hand(match.view(seat), seat, orders_of(match, seat))


def asked_ahead(match: Match) -> list[int]:
    """The seats that could answer ahead and have not."""
    book = match.game.orders
    if book is None or not match.waiting_for:
        return []
    seats = book.asked_ahead(match.view(None))
    return [seat for seat in seats if seat not in match.waiting_for and at_hand(match, seat)]


def give(match: Match, seat: int, words: str) -> Match:
    """The match with this order in place of the seat's old one in the same slot. Raises `IllegalMove`."""
    root = menu(match, seat)
    if root is None:
        raise IllegalMove(Text("no-orders-now"), match.speaker)
    _, leaf = Reader(root, words, match.speaker).whole_move()
    assert isinstance(leaf, Instruction)
    if isinstance(obstacle := match.answer_of(leaf.order), Text):
        raise IllegalMove(obstacle, match.speaker)
    return _with(match, [*cancel(match, seat, leaf.order.slot).position.orders, leaf.order])


def cancel(match: Match, seat: int, slot: str | None = None) -> Match:
    """The match without the seat's order in this slot, or without any of its orders."""
    return _with(match, (o for o in match.position.orders if not (o.seat == seat and slot in (None, o.slot))))


def next_move(match: Match, seat: int) -> str | None:
    """The move that one of the seat's orders makes now, if any does."""
    answers = (match.answer_of(order) for order in orders_of(match, seat))
    return next((answer for answer in answers if isinstance(answer, str)), None)


def _with(match: Match, orders: Iterable[Order]) -> Match:
    return Match(match.setup, replace(match.position, orders=tuple(orders)))
