"""Where a move's words find their rule: for real moves, previews and rollouts alike."""

from collections.abc import Callable

from games.poseidon.components import ship_of
from games.poseidon.rules import (
    cards,
    dealing,
    exploring,
    flow,
    founding,
    kings,
    market,
    offers,
    rescue,
    shipyard,
    trade,
    voyages,
)
from games.poseidon.state import Turn


def _sell(turn: Turn, nation: str, count: str) -> None:
    rule = rescue.sell if turn.state.board.step == "raise" else market.sell
    rule(turn, nation, int(count))


def _end(turn: Turn) -> None:
    rule = market.end_turn if turn.state.board.step == "market" else flow.end_turn
    rule(turn)


def _allowance(turn: Turn, word: str, *listed: str) -> None:
    named = [nation for nations in listed for nation in nations.split("+")]
    kings.decide_allowance(turn, list(kings.allowances(turn.state.board, turn.seat)) if word == "all" else named)


def _sail(turn: Turn, *route: str) -> None:
    """Without a route, the plotted one is meant."""
    trade.sail(turn, voyages.best(turn).route if route == ("best",) else route or tuple(turn.state.board.route))


_RULES: dict[str, Callable[..., None]] = {
    "card": dealing.buy_card,
    "found": lambda turn, nation, *terms: founding.found(turn, nation, *map(int, terms)),
    "buy": market.buy,
    "sell": _sell,
    "pass": market.end_turn,
    "end": _end,
    "take": market.take_crown,
    "leave": market.leave_crown,
    "keep": cards.keep,
    "use": cards.use,
    "allowance": _allowance,
    "go": exploring.go,
    "settle": exploring.settle,
    "post": exploring.post,
    "home": exploring.make_home,
    "donate": exploring.donate,
    "done": exploring.finish,
    "sail": _sail,
    "route": trade.plot,
    "via": trade.plot,
    "stay": trade.stay,
    "drop": trade.drop,
    "ship": shipyard.buy,
    "tradein": lambda turn, ship: shipyard.buy(turn, ship_of(ship)),
    "rescue": rescue.rescue,
    "offer": lambda turn, seller, ship, price: offers.propose(turn, seller, ship_of(ship), int(price)),
    "accept": offers.accept,
    "refuse": offers.refuse,
    "withdraw": offers.withdraw,
    "counter": lambda turn, price: offers.counter(turn, int(price)),
    "issue": lambda turn, nation, count: kings.decide_issue(turn, nation, int(count)),
}


def perform(turn: Turn, words: str) -> None:
    verb, *rest = words.split()
    _RULES[verb](turn, *rest)
