"""Giving, reviewing and following the standing orders of a match."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from games.core.events import StoredEvent
from games.core.orders import Instruction, Order
from games.core.text import Text
from games.core.tree import Pick
from games.engine.errors import IllegalMove
from games.engine.parser import Reader

if TYPE_CHECKING:
    from games.engine.match import Match


def orders_of(match: "Match", seat: int) -> list[Order]:
    return [order for order in match.position.orders if order.seat == seat]


def menu(match: "Match", seat: int) -> Pick | None:
    book = match.game.orders
    options = book.offered(match.view(seat), seat) if book and match.waiting_for else []
    return Pick(Text("ask-order"), options) if options else None


def at_hand(match: "Match", seat: int) -> list[str]:
    book = match.game.orders
    return book.at_hand(match.view(seat), seat, orders_of(match, seat)) if book and match.waiting_for else []


def asked_ahead(match: "Match") -> list[int]:
    """Those who could answer ahead and have not."""
    book = match.game.orders
    seats = book.asked_ahead(match.view(None)) if book and match.waiting_for else ()
    return [seat for seat in seats if seat not in match.waiting_for and at_hand(match, seat)]


def give(match: "Match", seat: int, words: str) -> "Match":
    root = menu(match, seat)
    if root is None:
        raise IllegalMove(Text("no-orders-now"), match.speaker)
    _, leaf = Reader(root, words, match.speaker).whole_move()
    assert isinstance(leaf, Instruction)
    if isinstance(obstacle := _follow(match, leaf.order), Text):
        raise IllegalMove(obstacle, match.speaker)
    return _with(match, [*cancel(match, seat, leaf.order.slot).position.orders, leaf.order])


def cancel(match: "Match", seat: int, slot: str | None = None) -> "Match":
    """One of the seat's orders, or all of them."""
    return _with(match, (o for o in match.position.orders if not (o.seat == seat and slot in (None, o.slot))))


def next_move(match: "Match", seat: int) -> str | None:
    return next((move for order in orders_of(match, seat) if isinstance(move := _follow(match, order), str)), None)


def reviewed(match: "Match", undone_by: int | None = None) -> "Match":
    """The match without the orders that its last move has ended. An owner is told why, unless it simply ran out."""
    book, position = match.game.orders, match.position
    if book is None or not position.orders:
        return match
    kept, told = [], []
    for order in position.orders if match.waiting_for else ():
        view = match.view(order.seat)
        if order.round is not None and book.round(view) > order.round:
            continue
        verdict = book.review(view, order, [event for event in position.events if event.reaches(order.seat)])
        answer = verdict or _follow(match, order)
        # An order that would at once repeat what its owner has just taken back must give way.
        if order.seat == undone_by and answer and not verdict:
            answer = Text("order-stopped-undo")
        if isinstance(answer, Text):
            told.append(StoredEvent.order_stopped(answer, order.seat))
        elif verdict is None:
            kept.append(order)
    return type(match)(match.setup, replace(position, orders=tuple(kept), events=(*position.events, *told)))


def _follow(match: "Match", order: Order) -> str | Text | None:
    book, seat = match.game.orders, order.seat
    return (
        book.follow(match.view(seat), order, match.require_moves(seat))
        if book and seat in match.waiting_for
        else None
    )


def _with(match: "Match", orders: Iterable[Order]) -> "Match":
    return type(match)(match.setup, replace(match.position, orders=tuple(orders)))
