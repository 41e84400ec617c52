"""Poseidon's standing orders: pass or buy in a merchant round, the allowance, and keeping a card."""

from collections.abc import Sequence
from functools import partial

from games.core.events import StoredEvent
from games.core.orders import Order, OrderBook, Verdict, instruct, stopped
from games.core.text import Text, noun
from games.core.tree import Option, Pick, holds
from games.poseidon.events import Bought, Sold
from games.poseidon.rules import founding, market
from games.poseidon.state import FIRST_NATION_ROUNDS, Board, Nation
from games.poseidon.view import PoseidonView, table_of


def _way(word: str, order: Order) -> Option:
    """One of the ways to give an order. Its whole text is too long for a button, but may be typed."""
    return instruct(word, order, Text(f"way-{order.kind}", **order.facts))


def _merchant_rounds(board: Board, now: int) -> list[int]:
    """List the merchant rounds for which an order can be given: this one, and the next if there will be one."""
    if not board.rounds_left:
        return []
    numbers = (now, now + 1) if board.step == "market" else (now,)
    return [number for number in numbers if number <= len(FIRST_NATION_ROUNDS)]


def _out_of_reach(view: PoseidonView, seat: int, nation: Nation, count: int) -> Text | None:
    """Why an order for this many merchants could not start, or would pass the holding limit."""
    table = table_of(view)
    if view.board.step == "market" and (barred := market.cannot_buy(table, seat, nation)):
        return barred
    if not nation.pool:
        return Text("pool-empty", nation=nation.id)
    return founding.cannot_buy(table, seat, nation.id, count, price=0)


class PoseidonOrders(OrderBook[PoseidonView]):
    def offered(self, view: PoseidonView, seat: int) -> list[Option]:
        board, now = view.board, self.round(view)
        rounds, options = _merchant_rounds(board, now), []
        for number in rounds:
            ways = [_way(kind, Order(seat, kind, f"market{number}", number)) for kind in ("watch", "sit")]
            options.append(
                Option(f"pass{number}", Text("orders-pass", round=number), Pick(Text("ask-pass-how"), ways))
            )
        nations = [
            Option(n.id, noun(nation=n.id), partial(self._buying, view, seat, n), _out_of_reach(view, seat, n, 1))
            for n in board.nations.values()
        ]
        if rounds and any(not nation.barred for nation in nations):
            options.append(Option(f"buy{now}", Text("orders-buy"), Pick(Text("ask-buy"), nations)))
        more_rounds = board.rounds_left > 0
        if (more_rounds or board.step in ("cards", "allowance")) and (rounds or board.ruled_by(seat)):
            options += [instruct(word, Order(seat, word, "allowance", None)) for word in ("always", "never")]
        to_come = board.queue if board.step == "cards" else []
        usable = (card for card in board.players[seat].cards if view.pack.card[card].power)
        cards = [card for card in usable if more_rounds or card in to_come]
        return options + [instruct(card, Order(seat, "keep", card, None, {"card": card})) for card in cards]

    def _buying(self, view: PoseidonView, seat: int, nation: Nation) -> Pick:
        now, held, counts = self.round(view), view.board.players[seat].held(nation.id), []
        for count in range(held + 1, held + nation.pool + 1):
            facts = {"nation": nation.id, "count": count}
            ways = [_way(then, Order(seat, f"buy-{then}", f"market{now}", now, facts)) for then in ("pass", "ask")]
            label = Text("up-to", count=count, cost=(count - held) * nation.prestige)
            barred = _out_of_reach(view, seat, nation, count - held)
            counts.append(Option(str(count), label, Pick(Text("ask-then"), ways), barred))
        return Pick(Text("ask-up-to", nation=nation.id, held=held), counts)

    def why_gone(self, words: str) -> Text:
        kind = words.partition(" ")[0].rstrip("0123456789")
        return Text(f"gone-{kind}") if kind in ("pass", "buy", "p") else Text("gone-allowance")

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
        words += {"market": [f"pass{now}", f"buy{now}"], "cards": board.queue[:1]}.get(board.step, [])
        offered = {option.word for option in self.offered(view, seat)}
        return [word for word in words if word in offered]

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

    def review(self, view: PoseidonView, order: Order, events: Sequence[StoredEvent]) -> Verdict:
        board = view.board
        player = board.players[order.seat]
        if order.kind == "keep":
            return None if order.slot in player.cards else "done"
        if order.kind not in ("watch", "buy-pass", "buy-ask") or order.round != board.merchant_round:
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
