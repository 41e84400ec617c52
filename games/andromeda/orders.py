"""Andromeda's standing orders: hold my mission, and answer an offer before it reaches me."""

from collections.abc import Sequence
from typing import Literal

from games.andromeda.card_types import FACES
from games.andromeda.state import Board
from games.andromeda.view import AndromedaView
from games.core.events import StoredEvent
from games.core.orders import Order, OrderBook, instruct, stopped
from games.core.text import Text
from games.core.tree import Option, Pick


def _offer_word(board: Board) -> str:
    """Names this very offer, so that an answer can never go to another."""
    return f"r{board.round}c{board.next_card}d{''.join(str(board.offer.count(face)) for face in FACES)}"


class AndromedaOrders(OrderBook[AndromedaView]):
    def offered(self, view: AndromedaView, seat: int) -> list[Option]:
        board, options = view.board, []
        if seat in self.asked_ahead(view):
            word = _offer_word(board)

            def answer(kind: str, **facts: str) -> Order:
                return Order(seat, kind, "answer", self.round(view), {"offer": word, **facts})

            answers = [instruct(face, answer("accept", face=face)) for face in dict.fromkeys(board.pool)]
            if seat != board.maker:
                answers.append(instruct("decline", answer("decline")))
            prompt = Text("ask-ahead", die=board.offer, order=board.next_card)
            options.append(Option(word, Text("orders-answer"), Pick(prompt, answers), inline=True))
        if mission := view.hand.mission:
            rounds = (("hold", self.round(view)), ("always", None))
            options += [
                instruct(word, Order(seat, "hold", "hold", last, {"mission": mission})) for word, last in rounds
            ]
        return options

    def at_hand(self, view: AndromedaView, seat: int, given: Sequence[Order]) -> list[str]:
        slots, board = {order.slot for order in given}, view.board
        if seat in self.asked_ahead(view):
            return [] if "answer" in slots else [_offer_word(board)]
        if "hold" in slots or not view.hand.mission or seat not in view.waiting_for:
            return []
        if board.step == "missions":
            return ["always"]
        if not board.player.dice and board.player.order:
            return ["hold"]
        return []

    def round(self, view: AndromedaView) -> int:
        """The current round, counting the clean-up as part of the round that it ends."""
        return view.board.round - (view.board.step == "missions")

    def asked_ahead(self, view: AndromedaView) -> tuple[int, ...]:
        board, players = view.board, len(view.board.players)
        if board.step != "answer":
            return ()
        return tuple(
            s
            for s in board.without_card
            if 0 < (s - board.active) % players <= (board.maker - board.active) % players
        )

    def follow(self, view: AndromedaView, order: Order, moves: Pick) -> str | None:
        if view.board.step != ("missions" if order.kind == "hold" else "answer"):
            return None
        return f"accept {order.facts['face']}" if order.kind == "accept" else order.kind

    def review(
        self, view: AndromedaView, order: Order, events: Sequence[StoredEvent]
    ) -> Text | Literal["done"] | None:
        if order.kind == "hold":
            return (
                None
                if view.hand.mission == order.facts["mission"]
                else stopped("mission", mission=order.facts["mission"])
            )
        return None if view.board.step == "answer" and _offer_word(view.board) == order.facts["offer"] else "done"
