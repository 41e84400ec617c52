"""One-line strategies for Poseidon. Wherever one says nothing, it plays as `normal`."""

from collections.abc import Callable
from functools import partial

import games
from benchmarks.arena import Strategy
from games.core.chance import Chance
from games.poseidon.opponent import habit, investing, ventures
from games.poseidon.opponent.mind import Mind
from games.poseidon.opponent.style import NORMAL
from games.poseidon.rules import founding, shipyard
from games.poseidon.state import KINGS_MERCHANTS

Line = Callable[[Mind], str | None]


def _may_purchase(mind: Mind) -> bool:
    return mind.board.step == "market" and not mind.board.bought


def _found_at(mind: Mind, price: int) -> str | None:
    if not _may_purchase(mind) or not mind.board.unfounded:
        return None
    nation = ventures.nations(mind, founding.FEWEST_ISSUED)[0]
    if founding.cannot_buy(mind.table, mind.seat, nation, KINGS_MERCHANTS, price):
        return None
    return f"found {nation} {price} {founding.FEWEST_ISSUED} {KINGS_MERCHANTS}"


def open_at(price: int, mind: Mind) -> str | None:
    return _found_at(mind, price) if mind.board.merchant_round == 1 else None


def found_cheaply(mind: Mind) -> str | None:
    return _found_at(mind, mind.pack.track[0])


def found_dearly(mind: Mind) -> str | None:
    if not habit.choose(mind).startswith("found"):
        return None
    return next(filter(None, (_found_at(mind, price) for price in reversed(mind.pack.track))))


def _only_buy(mind: Mind) -> str:
    affordable = investing.Market(mind).affordable()
    return f"buy {affordable[0].id}" if affordable else "end" if mind.board.dealt else "pass"


def rule_at_most(nations: int, mind: Mind) -> str | None:
    return _only_buy(mind) if _may_purchase(mind) and len(mind.board.ruled_by(mind.seat)) >= nations else None


def buy_the_cheapest(mind: Mind) -> str | None:
    if not _may_purchase(mind) or not habit.choose(mind).startswith("buy"):
        return None
    return f"buy {min(investing.Market(mind).affordable(), key=lambda nation: nation.prestige).id}"


def never_sell(mind: Mind) -> str | None:
    return _only_buy(mind) if _may_purchase(mind) and habit.choose(mind).startswith("sell") else None


def rush_ships(mind: Mind) -> str | None:
    return (
        "ship" if mind.board.step == "ships" and mind.board.supply and not shipyard.cannot_buy(mind.table) else None
    )


def one_ship(mind: Mind) -> str | None:
    return "end" if mind.board.step == "ships" and mind.board.nation.ships else None


def always_sail(mind: Mind) -> str | None:
    return "sail best" if mind.board.step == "trade" else None


def take_all(mind: Mind) -> str | None:
    return "allowance all" if mind.board.step == "allowance" else None


def richest_card(mind: Mind) -> str | None:
    if mind.board.step == "draft":
        return f"card {max(mind.board.unsold, key=lambda card: mind.pack.card[card].income)}"
    return "keep" if mind.board.step == "cards" else None


def cheapest_card(mind: Mind) -> str | None:
    if mind.board.step != "draft":
        return None
    return f"card {min(mind.board.unsold, key=lambda card: mind.pack.card[card].price)}"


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
    return line(Mind(match.table, seat, NORMAL, Chance(repr(match.position.state.board.unfounded)).choice))


STRATEGIES: dict[str, Strategy] = {name: partial(_follow, line) for name, line in LINES.items()}
