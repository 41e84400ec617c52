"""One-line strategies for Poseidon. Wherever one says nothing, it plays as `normal`."""

from collections.abc import Callable
from functools import partial

import games
from benchmarks.arena import Strategy
from games.core.chance import Chance
from games.poseidon.opponent import habit, investing, ventures
from games.poseidon.opponent.knowledge import WEIGHTS, SeatKnowledge
from games.poseidon.rules import founding, shipyard
from games.poseidon.state import KINGS_MERCHANTS

Line = Callable[[SeatKnowledge], str | None]


def _may_purchase(knowledge: SeatKnowledge) -> bool:
    return knowledge.board.step == "market" and not knowledge.board.bought


def _found_at(knowledge: SeatKnowledge, price: int) -> str | None:
    if not _may_purchase(knowledge) or not knowledge.board.unfounded:
        return None
    nation = ventures.nations(knowledge, founding.FEWEST_ISSUED)[0]
    if founding.cannot_buy(knowledge.table, knowledge.seat, nation, KINGS_MERCHANTS, price):
        return None
    return f"found {nation} {price} {founding.FEWEST_ISSUED} {KINGS_MERCHANTS}"


def open_at(price: int, knowledge: SeatKnowledge) -> str | None:
    return _found_at(knowledge, price) if knowledge.board.merchant_round == 1 else None


def found_cheaply(knowledge: SeatKnowledge) -> str | None:
    return _found_at(knowledge, knowledge.pack.track[0])


def found_dearly(knowledge: SeatKnowledge) -> str | None:
    if not habit.choose(knowledge).startswith("found"):
        return None
    return next(filter(None, (_found_at(knowledge, price) for price in reversed(knowledge.pack.track))))


def _only_buy(knowledge: SeatKnowledge) -> str:
    affordable = investing.Market(knowledge).affordable()
    return f"buy {affordable[0].id}" if affordable else "end" if knowledge.board.dealt else "pass"


def rule_at_most(nations: int, knowledge: SeatKnowledge) -> str | None:
    return (
        _only_buy(knowledge)
        if _may_purchase(knowledge) and len(knowledge.board.ruled_by(knowledge.seat)) >= nations
        else None
    )


def buy_the_cheapest(knowledge: SeatKnowledge) -> str | None:
    if not _may_purchase(knowledge) or not habit.choose(knowledge).startswith("buy"):
        return None
    return f"buy {min(investing.Market(knowledge).affordable(), key=lambda nation: nation.prestige).id}"


def never_sell(knowledge: SeatKnowledge) -> str | None:
    return _only_buy(knowledge) if _may_purchase(knowledge) and habit.choose(knowledge).startswith("sell") else None


def rush_ships(knowledge: SeatKnowledge) -> str | None:
    return (
        "ship"
        if knowledge.board.step == "ships" and knowledge.board.supply and not shipyard.cannot_buy(knowledge.table)
        else None
    )


def one_ship(knowledge: SeatKnowledge) -> str | None:
    return "end" if knowledge.board.step == "ships" and knowledge.board.nation.ships else None


def always_sail(knowledge: SeatKnowledge) -> str | None:
    return "sail best" if knowledge.board.step == "trade" else None


def take_all(knowledge: SeatKnowledge) -> str | None:
    return "allowance all" if knowledge.board.step == "allowance" else None


def richest_card(knowledge: SeatKnowledge) -> str | None:
    if knowledge.board.step == "draft":
        return f"card {max(knowledge.board.unsold, key=lambda card: knowledge.pack.card[card].income)}"
    return "keep" if knowledge.board.step == "cards" else None


def cheapest_card(knowledge: SeatKnowledge) -> str | None:
    if knowledge.board.step != "draft":
        return None
    return f"card {min(knowledge.board.unsold, key=lambda card: knowledge.pack.card[card].price)}"


LINES: dict[str, Line] = {
    "found at 60 in the first merchant round while cash lasts": partial(open_at, 60),
    "found at 80 in the first merchant round while cash lasts": partial(open_at, 80),
    "found at 100 in the first merchant round while cash lasts": partial(open_at, 100),
    "found at the lowest price whenever possible": found_cheaply,
    "found at the highest price that cash allows": found_dearly,
    "never found": partial(rule_at_most, 0),
    "found one nation, then only buy": partial(rule_at_most, 1),
    "buy the cheapest merchant": buy_the_cheapest,
    "never sell": never_sell,
    "buy every ship that the treasury can pay for": rush_ships,
    "never buy a second ship": one_ship,
    "always sail": always_sail,
    "always take the allowance": take_all,
    "take the card with the best income, and keep it": richest_card,
    "take the cheapest card": cheapest_card,
}


def _follow(line: Line, match: games.Match, seat: int) -> str | None:
    return line(
        SeatKnowledge(match.table, seat, WEIGHTS, Chance(repr(match.position.state.board.unfounded)).choice)
    )


STRATEGIES: dict[str, Strategy] = {name: partial(_follow, line) for name, line in LINES.items()}
