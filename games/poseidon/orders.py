"""Poseidon's standing orders: pass or buy in a merchant round, the allowance, and keeping a card."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from games.core.events import StoredEvent
from games.core.orders import Order, OrderBook, instruct, stopped
from games.core.text import Text, noun
from games.core.tree import Option, Pick, holds
from games.poseidon.events import Bought, Sold
from games.poseidon.state import FIRST_NATION_ROUNDS, Nation
from games.poseidon.view import PoseidonView


class PoseidonOrders(OrderBook[PoseidonView]):
    def offered(self, view: PoseidonView, seat: int) -> list[Option]:
        board, now = view.board, self.round(view)
        rounds = [
            number
            for number in (now, now + 1)[: 1 + (board.step == "market")]
            if number <= len(FIRST_NATION_ROUNDS)
        ]
        options = []
        for number in rounds:
            ways = [instruct(kind, Order(seat, kind, f"market{number}", number)) for kind in ("watch", "sit")]
            options.append(
                Option(f"pass{number}", Text("orders-pass", round=number), Pick(Text("ask-pass-how"), ways))
            )
        pools = [nation for nation in board.nations.values() if nation.pool]
        if rounds and pools:
            nations = [Option(n.id, noun(nation=n.id), partial(self._buying, view, seat, n)) for n in pools]
            options.append(Option(f"buy{now}", Text("orders-buy"), Pick(Text("ask-buy"), nations)))
        options += [instruct(word, Order(seat, word, "allowance", None)) for word in ("always", "never")]
        return options + [
            instruct(card, Order(seat, "keep", card, None, {"card": card})) for card in board.players[seat].cards
        ]

    def _buying(self, view: PoseidonView, seat: int, nation: Nation) -> Pick:
        now, held, counts = self.round(view), view.board.players[seat].held(nation.id), []
        for count in range(held + 1, held + nation.pool + 1):
            facts = {"nation": nation.id, "count": count}
            ways = [
                instruct(then, Order(seat, f"buy-{then}", f"market{now}", now, facts)) for then in ("pass", "ask")
            ]
            counts.append(Option(str(count), Text("up-to", count=count), Pick(Text("ask-then"), ways)))
        return Pick(Text("ask-up-to", nation=nation.id, held=held), counts)

    def at_hand(self, view: PoseidonView, seat: int, given: Sequence[Order]) -> list[str]:
        board, now = view.board, self.round(view)
        if seat not in view.waiting_for:
            return []
        undecided = all(order.slot != "allowance" for order in given)
        just_founded = (
            board.step == "market"
            and board.bought
            and board.players[seat].founded
            and len(board.ruled_by(seat)) == 1
        )
        words = ["always", "never"] if undecided and (just_founded or board.step == "allowance") else []
        return words + {"market": [f"pass{now}", f"buy{now}"], "cards": board.queue[:1]}.get(board.step, [])

    def round(self, view: PoseidonView) -> int:
        """The merchant round that is under way, or else the coming one."""
        return view.board.merchant_round + (view.board.step != "market")

    def follow(self, view: PoseidonView, order: Order, moves: Pick) -> str | Text | None:
        board = view.board
        if order.slot == "allowance":
            if board.step != "allowance":
                return None
            return "allowance all" if order.kind == "always" else "allowance none"
        if order.kind == "keep":
            return "keep" if board.step == "cards" and board.queue[0] == order.slot else None
        if board.step != "market" or order.round != board.merchant_round:
            return None
        nation = order.facts.get("nation")
        if nation and not board.bought:
            if board.players[order.seat].held(nation) < order.facts["count"]:
                return (
                    f"buy {nation}" if holds(moves, f"buy {nation}") else self._obstacle(view, order.seat, nation)
                )
            if order.kind == "buy-ask":
                return stopped("bought", nation=nation, count=order.facts["count"])
        return "end" if board.dealt else "pass"

    @staticmethod
    def _obstacle(view: PoseidonView, seat: int, key: str) -> Text:
        nation, player = view.board.nations[key], view.board.players[seat]
        if not nation.pool:
            return stopped("pool", nation=key)
        if player.cash < nation.prestige:
            return stopped("cash", nation=key, price=nation.prestige, cash=player.cash)
        return stopped("barred" if key in (*player.sold, *player.founded) else "limit", nation=key)

    def review(
        self, view: PoseidonView, order: Order, events: Sequence[StoredEvent]
    ) -> Text | Literal["done"] | None:
        board = view.board
        player = board.players[order.seat]
        if order.kind == "keep":
            return None if order.slot in player.cards else "done"
        if order.kind not in ("watch", "buy-pass", "buy-ask"):
            return None
        for event in (event for event in events if event.is_a(Sold, Bought) and event.facts["seat"] != order.seat):
            rival, nation = event.facts["seat"], event.facts["nation"]
            if event.is_a(Sold) and player.held(nation):
                return stopped("sale", rival=rival, nation=nation)
            if board.nations[nation].king == order.seat and board.players[rival].held(nation) >= player.held(
                nation
            ):
                return stopped("crown", rival=rival, nation=nation)
        return None
