"""The `easy` player digs for what it can afford with gold, and plans nothing."""

from games.bayon.opponent import crews, habit
from games.bayon.opponent.knowledge import SeatKnowledge
from games.bayon.state import CREW_LIMIT, HIRING_FEE, INCOME
from games.core.chance import Chance

CREW_WANTED = 3
GOOD_ODDS = 0.6
RICH = 30
"""With this much gold and nothing to dig, the crew must be too weak."""


def choose(now: SeatKnowledge, chance: Chance) -> str:
    if now.uncovered or now.leavers:
        return habit.choose(now)
    if not now.begun and now.lacking <= INCOME:
        return "gold"
    return _dig(now) or _hire(now, chance) or _scout(now, chance) or ("end" if now.begun else "gold")


def _dig(now: SeatKnowledge) -> str | None:
    gains = {
        continent: now.haul(continent, now.ready) - price
        for continent, price in now.lookup.price.items()
        if continent != now.sign and price <= now.gold and now.odds(continent, now.ready) >= GOOD_ODDS
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return f"expedition {best} gold" if best and gains[best] > HIRING_FEE else None


def _hire(now: SeatKnowledge, chance: Chance) -> str | None:
    wanted = CREW_LIMIT if now.gold >= RICH else CREW_WANTED
    if len(now.crew) >= wanted or not now.camp or not now.can_hire(2 * HIRING_FEE):
        return None
    return None if now.lacking <= habit.NEARLY_THERE else f"hire {chance.choice(now.camp)[0]}"


def _scout(now: SeatKnowledge, chance: Chance) -> str | None:
    """Look only in a turn that has begun anyway, or when the gold piles up."""
    unseen = [continent for continent in now.lookup.price if now.in_doubt(continent)]
    if not (unseen and now.ready and (now.begun or now.gold >= RICH)):
        return None
    continent = chance.choice(unseen)
    return f"scout {continent} {crews.most_spare(now, continent)}"
