"""Bayon's standing order: take gold until I have so much."""

from collections.abc import Sequence
from math import ceil

from games.bayon.events import Poached
from games.bayon.state import INCOME, LAST_ROUND
from games.bayon.view import BayonView
from games.core.events import StoredEvent
from games.core.orders import Order, OrderBook, Verdict, instruct, stopped
from games.core.text import Text
from games.core.tree import Option, Pick

MOST_TURNS = 20


def _turns_of_gold(view: BayonView, seat: int) -> int:
    """How often the seat can still take gold before the game ends, up to what a menu holds."""
    board = view.board
    left = LAST_ROUND - board.round
    if seat > board.active or (seat == board.active and not board.begun):
        left += 1
    return min(MOST_TURNS, left, ceil((board.target - view.scores[seat]) / INCOME))


class BayonOrders(OrderBook[BayonView]):
    def offered(self, view: BayonView, seat: int) -> list[Option]:
        gold = view.board.players[seat].gold
        amounts = [gold + turns * INCOME for turns in range(1, _turns_of_gold(view, seat) + 1)]
        options = [instruct(str(n), Order(seat, "gold", "gold", LAST_ROUND, {"amount": n})) for n in amounts]
        return [Option("gold", Text("orders-gold"), Pick(Text("ask-gold-until"), options))] if options else []

    def why_gone(self, words: str) -> Text:
        return Text("order-gold-gone")

    def at_hand(self, view: BayonView, seat: int, given: Sequence[Order]) -> list[str]:
        return ["gold"] if seat in view.waiting_for and not view.board.begun else []

    def round(self, view: BayonView) -> int:
        return view.board.round

    def follow(self, view: BayonView, order: Order, moves: Pick) -> str | None:
        return None if view.board.begun else "gold"

    def review(self, view: BayonView, order: Order, events: Sequence[StoredEvent]) -> Verdict:
        for event in events:
            if event.is_a(Poached) and event.facts["rival"] == order.seat:
                return stopped("poached", seat=event.facts["seat"], explorer=event.facts["card"])
        return "done" if view.board.players[order.seat].gold >= order.facts["amount"] else None
