"""Giving, cancelling and following the standing orders of a match."""

from collections.abc import Iterable
from dataclasses import replace

from games.core.orders import Instruction, Order
from games.core.text import Text
from games.core.tree import Pick
from games.core.turn import clone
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
    order = read(match, seat, words)
    if isinstance(obstacle := match.answer_of(order), Text):
        raise IllegalMove(obstacle, match.speaker)
    return _with(match, [*cancel(match, seat, order.slot).position.orders, order])


def read(match: Match, seat: int, words: str) -> Order:
    """The order that these words give. Raises `IllegalMove`."""
    root = menu(match, seat)
    if root is None:
        raise IllegalMove(Text("no-orders-now"), match.speaker)
    _, leaf = Reader(root, words, match.speaker).whole_move()
    assert isinstance(leaf, Instruction)
    return leaf.order


def warnings(match: Match, order: Order) -> tuple[Text, ...]:
    """What is grave about the move that this order makes now, or once the present question has reached its owner."""
    book = match.game.orders
    assert book is not None
    if order.seat not in match.waiting_for and order.seat in book.asked_ahead(match.view(None)):
        match = Match(match.setup, replace(match.position, state=clone(match.position.state)))
        book.bring_forward(match.position.state, order.seat)
    move = match.answer_of(order)
    return match.foresee(order.seat, move).warnings if isinstance(move, str) else ()


def cancel(match: Match, seat: int, slot: str | None = None) -> Match:
    """The match without the seat's order in this slot, or without any of its orders."""
    return _with(match, (o for o in match.position.orders if not (o.seat == seat and slot in (None, o.slot))))


def next_move(match: Match, seat: int) -> str | None:
    """The move that one of the seat's orders makes now, if any does."""
    answers = (match.answer_of(order) for order in orders_of(match, seat))
    return next((answer for answer in answers if isinstance(answer, str)), None)


def _with(match: Match, orders: Iterable[Order]) -> Match:
    return Match(match.setup, replace(match.position, orders=tuple(orders)))
