"""Which standing orders outlast a move."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from games.core.events import StoredEvent
from games.core.orders import Order, OrderBook, stopped
from games.core.text import Text
from games.core.view import View
from games.engine.position import Position


def reviewed(
    position: Position[Any],
    book: OrderBook[Any],
    view_of: Callable[[int], View[Any]],
    follow: Callable[[Order], str | Text | None],
    undone_by: int | None,
) -> Position[Any]:
    """The position without the orders that its last move has ended. An owner is told why, unless it ran out."""
    kept, alerts = [], []
    for order in position.orders:
        view = view_of(order.seat)
        if order.round is not None and book.round(view) > order.round:
            continue
        verdict = book.review(view, order, [event for event in position.events if event.reaches(order.seat)])
        answer = verdict or follow(order)
        # An order that would at once repeat what its owner has just taken back must give way.
        if order.seat == undone_by and answer and not verdict:
            answer = stopped("undo")
        if isinstance(answer, Text):
            alerts.append(StoredEvent.order_stopped(answer, order.seat, order.text))
        elif verdict is None:
            kept.append(order)
    return replace(position, orders=tuple(kept), events=(*position.events, *alerts))
