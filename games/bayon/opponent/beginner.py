"""The `easy` player digs for what it can afford with gold, and plans nothing."""

from collections.abc import Callable, Sequence

from games.bayon.opponent import habit
from games.bayon.opponent.knowledge import SeatKnowledge
from games.bayon.state import CREW_LIMIT, HIRING_FEE, INCOME

GOOD_ODDS = 0.6
RICH = 30
"""With this much gold and nothing to dig, the crew must be too weak."""


def choose(now: SeatKnowledge, any_of: Callable[[Sequence[str]], str]) -> str:
    if now.uncovered or now.leavers or (not now.begun and now.lacking <= INCOME):
        return habit.choose(now)
    if dig := _dig(now):
        return dig
    wanted = CREW_LIMIT if now.gold >= RICH else habit.CREW_WANTED
    if len(now.crew) < wanted and now.camp and now.can_hire(2 * HIRING_FEE) and now.lacking > habit.NEARLY_THERE:
        return any_of([f"hire {number}" for number, _ in now.camp])
    if (now.begun or now.gold >= RICH) and now.ready and now.in_doubt():
        return habit.scout(now, any_of(now.in_doubt()))
    return "end" if now.begun else "gold"


def _dig(now: SeatKnowledge) -> str | None:
    gains = {
        continent: now.haul(continent, now.ready) - price
        for continent, price in now.lookup.price.items()
        if continent != now.sign and price <= now.gold and now.odds(continent, now.ready) >= GOOD_ODDS
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return f"expedition {best} gold" if best and gains[best] > HIRING_FEE else None
