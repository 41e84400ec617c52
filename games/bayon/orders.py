"""Bayon's standing order: take gold until I have so much."""

from collections.abc import Sequence
from typing import Literal

from games.bayon.events import Poached
from games.bayon.state import INCOME
from games.bayon.view import BayonView
from games.core.events import StoredEvent
from games.core.orders import Order, OrderBook, instruct, stopped
from games.core.text import Text
from games.core.tree import Option, Pick

MOST_TURNS = 20


class BayonOrders(OrderBook[BayonView]):
    def offered(self, view: BayonView, seat: int) -> list[Option]:
        gold, now = view.board.players[seat].gold, view.board.round
        amounts = [
            instruct(
                str(gold + turns * INCOME),
                Order(seat, "gold", "gold", now + turns, {"amount": gold + turns * INCOME}),
            )
            for turns in range(1, MOST_TURNS + 1)
        ]
        return [Option("gold", Text("orders-gold"), Pick(Text("ask-gold-until"), amounts))]

    def at_hand(self, view: BayonView, seat: int, given: Sequence[Order]) -> list[str]:
        return ["gold"] if seat in view.waiting_for and not view.board.begun else []

    def round(self, view: BayonView) -> int:
        return view.board.round

    def follow(self, view: BayonView, order: Order, moves: Pick) -> str | None:
        return None if view.board.begun else "gold"

    def review(self, view: BayonView, order: Order, events: Sequence[StoredEvent]) -> Text | Literal["done"] | None:
        for event in events:
            if event.is_a(Poached) and event.facts["rival"] == order.seat:
                return stopped("poached", seat=event.facts["seat"], explorer=event.facts["card"])
        return "done" if view.board.players[order.seat].gold >= order.facts["amount"] else None
