"""One-line strategies for Bayon. Each sees a `SeatKnowledge`, which holds only what its seat knows."""

from collections.abc import Callable
from functools import partial

import games
from benchmarks.arena import Strategy
from games.bayon.opponent import crews, habit
from games.bayon.opponent.knowledge import SeatKnowledge, knowledge_of
from games.bayon.opponent.plans import ways_to_pay
from games.bayon.state import CREW_LIMIT, HIRING_FEE, POACHING_FEE

Rule = Callable[[SeatKnowledge], str | None]


def _strategy(rule: Rule) -> Strategy:
    def choose(match: games.Match, seat: int) -> str | None:
        now = knowledge_of(match.table, seat)
        return None if now.uncovered or now.leavers else rule(now)

    return choose


def _rest(now: SeatKnowledge) -> str:
    return "end" if now.begun else "gold"


def _never(now: SeatKnowledge, opening: str) -> str | None:
    return _rest(now) if habit.choose(now).startswith(opening) else None


def _dearest_first(now: SeatKnowledge) -> list[str]:
    return [continent for continent in reversed(now.lookup.price) if continent != now.sign]


def _dig(now: SeatKnowledge, odds: float) -> str | None:
    for continent in _dearest_first(now):
        for way in ways_to_pay(now.lookup, now.sites, now.lookup.price[continent]):
            pays = way.gold <= now.gold and way.value + way.gold < now.top_value(continent)
            if pays and now.odds(continent, now.ready) >= odds:
                return way.dig_in(continent)
    return None


def _gold_only(now: SeatKnowledge) -> str | None:
    words = habit.choose(now).split()
    if words[0] != "expedition":
        return None
    return f"expedition {words[1]} gold" if now.gold >= now.lookup.price[words[1]] else _rest(now)


def _hire(now: SeatKnowledge) -> str | None:
    if len(now.crew) < CREW_LIMIT and now.camp and now.can_hire(HIRING_FEE):
        return f"hire {crews.best_first(now, now.camp)[0]}"
    return None


def _poach(now: SeatKnowledge) -> str | None:
    if len(now.crew) < CREW_LIMIT and now.poachable and now.can_hire(POACHING_FEE):
        return f"hire {crews.best_first(now, now.poachable)[0]}"
    return None


def _block(now: SeatKnowledge) -> str | None:
    if not now.ready or now.sign == max(now.lookup.price, key=now.lookup.price.__getitem__):
        return None
    return f"customs {_dearest_first(now)[0]} {now.ready[0]}"


def _scout(now: SeatKnowledge) -> str | None:
    unseen = [continent for continent in _dearest_first(now) if continent in now.in_doubt()]
    return f"scout {unseen[0]} {now.ready[0]}" if unseen and now.ready else None


def _instead_of(now: SeatKnowledge, openings: tuple[str, ...], rule: Rule) -> str | None:
    return rule(now) if habit.choose(now).startswith(openings) else None


_RULES: dict[str, Rule] = {
    "only take gold": _rest,
    "take gold for six rounds first": lambda now: _rest(now) if now.round <= 6 else None,
    "never scout": lambda now: _instead_of(now, ("scout",), lambda now: _dig(now, 0.3) or _rest(now)),
    "scout in place of taking gold": partial(_instead_of, openings=("gold",), rule=_scout),
    "never pay with sites": _gold_only,
    "never move the sign": partial(_never, opening="customs"),
    "dig whenever it is sure": partial(_dig, odds=1),
    "dig at even odds": partial(_dig, odds=0.5),
    "hire up to four at once": _hire,
    "poach whenever there is room": _poach,
    "poach in place of hiring": partial(_instead_of, openings=("hire",), rule=_poach),
    "hire before ending a turn": partial(_instead_of, openings=("end",), rule=_hire),
    "block the dearest stack with a spare explorer": lambda now: (
        _instead_of(now, ("scout", "end"), _block) if now.begun else None
    ),
    "block the dearest stack in place of taking gold": partial(_instead_of, openings=("gold",), rule=_block),
}
STRATEGIES = {name: _strategy(rule) for name, rule in _RULES.items()}
