"""The moves that `strong` thinks about."""

from collections.abc import Iterator

from games.bayon.opponent import crews, habit
from games.bayon.opponent.knowledge import SeatKnowledge
from games.bayon.opponent.lookup import joined, without
from games.bayon.opponent.plans import ways_to_pay
from games.bayon.state import CREW_LIMIT, HIRING_FEE, POACHING_FEE

POACHES_TRIED = 2


def candidates(now: SeatKnowledge) -> list[str]:
    """Legal moves, the habit's first. Of those that differ only in who goes, one stands for all."""
    return list(dict.fromkeys([habit.choose(now), *_alternatives(now)]))


def _alternatives(now: SeatKnowledge) -> Iterator[str]:
    if now.uncovered:
        yield from map(crews.team_words, crews.lean_teams(now))
    elif now.leavers:
        yield from (f"dismiss {number}" for number in now.leavers)
    elif _must_dig(now):
        yield from _digs(now)
    else:
        yield "end" if now.begun else "gold"
        yield from _hires(now)
        if now.ready:
            yield from _digs(now)
            yield from _scouts(now)
            yield from _sign_moves(now)


def _hires(now: SeatKnowledge) -> Iterator[str]:
    if now.can_hire(HIRING_FEE):
        yield from (f"hire {number}" for number, _ in now.camp)
        if now.deck:
            yield "hire deck"
    if now.can_hire(POACHING_FEE):
        useful = [offer for offer in now.poachable if _allows_a_dig(now, offer[0])]
        yield from (f"hire {number}" for number in crews.best_first(now, useful)[:POACHES_TRIED])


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
    for continent, price in now.lookup.price.items():
        if continent != now.sign and now.odds(continent, now.ready):
            for way in ways_to_pay(now.lookup, now.sites, price):
                if way.gold <= now.gold and way.value < now.top_value(continent):
                    yield f"expedition {continent} {way.words}"


def _scouts(now: SeatKnowledge) -> Iterator[str]:
    for continent in now.lookup.price:
        if now.in_doubt(continent):
            yield f"scout {continent} {crews.most_spare(now, continent)}"


def _sign_moves(now: SeatKnowledge) -> Iterator[str]:
    """Opening a stack may be worth a turn. Choosing whom to block is worth only a spare action."""
    spare = crews.most_spare(now, now.sign)
    if now.begun or now.odds(now.sign, without(now.ready, spare)):
        yield from (f"customs {continent} {spare}" for continent in now.lookup.price if continent != now.sign)
    else:
        yield f"customs {habit.aside(now)} {spare}"
