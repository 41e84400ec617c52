"""Andromeda's standing orders: hold my mission, and answer an offer before it reaches me."""

import re
from collections.abc import Sequence

from games.andromeda.components import FACES
from games.andromeda.events import Accepted, Declined
from games.andromeda.rules.card_texts import counted_dice
from games.andromeda.state import LAST_ROUND, Board, State
from games.andromeda.view import AndromedaView
from games.core.events import StoredEvent
from games.core.orders import Order, OrderBook, Verdict, instruct, stopped
from games.core.text import Text
from games.core.tree import Option, Pick


def _offer_word(board: Board) -> str:
    """Names this very offer, so that an answer can never go to another."""
    return f"r{board.round}c{board.next_card}d{''.join(str(board.offer.count(face)) for face in FACES)}"


def _ways_to_hold(view: AndromedaView) -> list[str]:
    """The words of the orders to hold a mission that still have a question to answer."""
    board, hand = view.board, view.hand
    if hand.mission is None or hand.answer == "~swap":
        return []
    if board.step == "missions" and hand.answer is None:
        return ["hold", "always"]
    if board.round == LAST_ROUND:
        return []
    return ["always"] if board.step == "missions" else ["hold", "always"]


def _instruct(word: str, order: Order) -> Option:
    """The order's own text must make sense away from its question, and is too long for a button."""
    return instruct(word, order, Text(f"give-{order.kind}", round=order.round or 0, **order.facts))


class AndromedaOrders(OrderBook[AndromedaView]):
    def offered(self, view: AndromedaView, seat: int) -> list[Option]:
        board, options = view.board, []
        if seat in self.asked_ahead(view):
            word = _offer_word(board)

            def answer(kind: str, **facts: str) -> Order:
                offer = {"offer": word, "die": list(board.offer), "order": board.next_card}
                return Order(seat, kind, "answer", self.round(view), {**offer, **facts})

            answers = [_instruct(face, answer("accept-offer", face=face)) for face in dict.fromkeys(board.pool)]
            if seat != board.maker:
                answers.append(_instruct("decline", answer("decline-offer")))
            prompt = Text("ask-ahead", die=counted_dice(board.offer), order=board.next_card)
            options.append(Option(word, Text("orders-answer"), Pick(prompt, answers), inline=True))
        for way in _ways_to_hold(view):
            last = None if way == "always" else self.round(view)
            options.append(_instruct(way, Order(seat, "hold", "hold", last, {"mission": view.hand.mission})))
        return options

    def at_hand(self, view: AndromedaView, seat: int, given: Sequence[Order]) -> list[str]:
        slots, board = {order.slot for order in given}, view.board
        if seat in self.asked_ahead(view):
            return [] if "answer" in slots else [_offer_word(board)]
        if "hold" in slots or not _ways_to_hold(view) or seat not in view.waiting_for:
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

    def bring_forward(self, state: State, seat: int) -> None:
        state.board.active = seat

    def follow(self, view: AndromedaView, order: Order, moves: Pick) -> str | None:
        if view.board.step != ("missions" if order.kind == "hold" else "answer"):
            return None
        if order.kind == "hold":
            return "hold"
        return f"accept {order.facts['face']}" if "face" in order.facts else "decline"

    def review(self, view: AndromedaView, order: Order, events: Sequence[StoredEvent]) -> Verdict:
        if order.kind == "hold":
            mission = order.facts["mission"]
            return None if view.hand.mission == mission else stopped("mission", mission=mission)
        answers = [event for event in events if event.is_a(Accepted, Declined)]
        if any(answer.facts["seat"] == order.seat for answer in answers):
            return "done"
        if taken := next((answer for answer in answers if answer.is_a(Accepted)), None):
            return stopped("taken", rival=taken.facts["seat"])
        if view.board.step != "answer" or _offer_word(view.board) != order.facts["offer"]:
            return stopped("offer")
        return None

    def why_gone(self, words: str) -> Text:
        return Text("offer-changed") if re.match(r"r\d+c\d", words) else super().why_gone(words)
