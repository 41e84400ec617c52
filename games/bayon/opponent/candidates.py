"""The sensible moves, among which `strong` and hints choose."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from games.bayon.opponent import crews, habit
from games.bayon.opponent.knowledge import SeatKnowledge
from games.bayon.opponent.lookup import joined, without
from games.bayon.opponent.plans import best_plan, ways_to_pay
from games.bayon.state import CREW_LIMIT, HIRING_FEE, POACHING_FEE

POACHES_TRIED = 2


def sensible(now: SeatKnowledge) -> list[str]:
    """The habit's move, then the likeliest of each kind, and so on. For an errand, one explorer stands for all."""
    if now.uncovered:
        return crews.lean_teams(now, now.uncovered)
    if now.leavers:
        kinds = [[f"dismiss {number}" for number in now.leavers]]
    else:
        scouts = [habit.scout(now, continent) for continent in habit.worth_a_look(now) if now.ready]
        kinds = [["end" if now.begun else "gold"], [*_digs(now)], [*_hires(now)], scouts, [*_sign_moves(now)]]
    return list(dict.fromkeys([habit.choose(now), *filter(None, chain(*zip_longest(*kinds)))]))


def candidates(now: SeatKnowledge) -> list[str]:
    return [move for move in sensible(now) if move.startswith("expedition") or not _must_dig(now)]


def _hires(now: SeatKnowledge) -> Iterator[str]:
    useful = [offer for offer in now.poachable if now.can_hire(POACHING_FEE) and _allows_a_dig(now, offer[0])]
    if now.can_hire(HIRING_FEE):
        numbers = crews.best_first(now, useful)[:POACHES_TRIED] + crews.best_first(now, now.camp)
        yield from (f"hire {number}" for number in numbers)
        if now.deck:
            yield "hire deck"


def _allows_a_dig(now: SeatKnowledge, poached: int) -> bool:
    """Without one, the rival buys the explorer back with the fee, and the two could go on so for ever."""
    crew, ready = joined(now.crew, poached), joined(now.ready, poached)
    if len(crew) > CREW_LIMIT:
        leaver = crews.least_needed(now._replace(crew=crew, leavers=crew))
        crew, ready = without(crew, leaver), without(ready, leaver)
    gold, lacking = now.gold - POACHING_FEE, now.lacking + POACHING_FEE
    return _must_dig(now._replace(crew=crew, ready=ready, gold=gold, lacking=lacking, begun=True, has_hired=True))


def _must_dig(now: SeatKnowledge) -> bool:
    """Whether a hire has been made for a sure dig. To put that off would only let a rival undo the hire."""
    words = habit.choose(now).split()
    return now.has_hired and words[0] == "expedition" and now.odds(words[1], now.ready) == 1


def _digs(now: SeatKnowledge) -> Iterator[str]:
    for continent in sorted(now.lookup.price, key=lambda key: -now.haul(key, now.ready)):
        if continent != now.sign and now.odds(continent, now.ready):
            for way in ways_to_pay(now.lookup, now.sites, now.lookup.price[continent]):
                if way.gold <= now.gold and way.value < now.top_value(continent):
                    yield way.dig_in(continent)


def _sign_moves(now: SeatKnowledge) -> Iterator[str]:
    """Never onto the stack that the seat then aims for. Choosing whom to block is worth only a spare action."""
    for continent in reversed(now.places_for_sign()):
        plan, spare = best_plan(now._replace(sign=continent)), crews.most_spare(now, now.sign)
        if not plan or plan.continent != continent:
            yield f"customs {continent} {spare}"
            if not now.begun and not now.odds(now.sign, without(now.ready, spare)):
                return
