"""The rules of thumb as one player: `normal`, and everybody in `strong`'s rollouts. It never builds the menu."""

from collections.abc import Callable

from games.poseidon.components import ENDLESS
from games.poseidon.opponent import fleets, investing, navigating, ruling
from games.poseidon.opponent.knowledge import SeatKnowledge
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
from games.poseidon.state import Step, Turn

_DECISIONS: dict[Step, Callable[[SeatKnowledge], str]] = {
    "draft": investing.draft,
    "market": investing.market,
    "crown": investing.crown,
    "raise": investing.raise_cash,
    "explore": navigating.explore,
    "cards": ruling.cards,
    "allowance": ruling.allowance,
    "trade": ruling.trade,
    "issue": ruling.issue,
    "ships": fleets.ships,
    "offer": fleets.answer_offer,
}


def choose(knowledge: SeatKnowledge) -> str:
    return _DECISIONS[knowledge.board.step](knowledge)


def ship_of(word: str) -> int:
    return ENDLESS if word == "endless" else int(word)


def _sell(turn: Turn, nation: str, count: str) -> None:
    rule = rescue.sell if turn.state.board.step == "raise" else market.sell
    rule(turn, nation, int(count))


def _end(turn: Turn) -> None:
    rule = market.end_turn if turn.state.board.step == "market" else flow.end_turn
    rule(turn)


def _allowance(turn: Turn, word: str, nations: str = "") -> None:
    everyone = [nation.id for nation in turn.state.board.ruled_by(turn.seat) if nation.treasury]
    kings.decide_allowance(turn, everyone if word == "all" else nations.split("+"))


_RULES: dict[str, Callable[..., None]] = {
    "card": dealing.buy_card,
    "found": lambda turn, nation, *terms: founding.found(turn, nation, *map(int, terms)),
    "buy": market.buy,
    "sell": _sell,
    "pass": market.pass_turn,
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
    "sail": lambda turn, _: trade.sail(turn, voyages.best(turn).route),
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
    """Play a move that is known to be legal."""
    verb, *rest = words.split()
    _RULES[verb](turn, *rest)
