"""A seat's prospects between turns, as numbers of about 0 to 1. They name no card, so they suit other packs too."""

from games.bayon.opponent.knowledge import SeatKnowledge
from games.bayon.opponent.lookup import Sites, joined
from games.bayon.opponent.plans import best_plan, ways_to_pay
from games.bayon.state import CREW_LIMIT, HIRING_FEE


def features(now: SeatKnowledge, rivals_first: int) -> list[float]:
    """`rivals_first` is the number of turns that come before the seat's next."""
    beaten = now.lookup.beaten_by(now.crew)
    after_hire = [now.lookup.beaten_with(now.crew, number) for number, _ in now.camp] or [beaten]
    found = [1, now.players / 4, rivals_first / 3, *_wealth(now), *_crew(now), *_plan(now)]
    for continent in now.lookup.price:
        found += _stack(now, continent, beaten, after_hire)
    return list(map(float, found))


def _share(amount: float, whole: float) -> float:
    """The cap keeps an outlandish pack within what has been learnt."""
    return amount / whole if amount < whole else 1


def _wealth(now: SeatKnowledge) -> list[float]:
    poorest = [*sorted(now.lookup.value[site] for site in now.sites), 120, 120]
    return [
        *(_share(now.lacking, whole) for whole in (250, 120, 30)),
        *(_share(now.gold, whole) for whole in (40, 15, HIRING_FEE)),
        _share(poorest[0], 120),
        _share(poorest[1], 120),
        now.fares > 0,
        now.fares > 1,
    ]


def _crew(now: SeatKnowledge) -> list[float]:
    lookup, crew = now.lookup, now.crew
    hired = [lookup.strength(joined(crew, number)) for number, _ in now.camp if len(crew) < CREW_LIMIT]
    return [
        *(len(crew) > size for size in range(CREW_LIMIT)),
        lookup.strength(crew),
        max(hired, default=lookup.strength(crew)),
        _share(sum(lookup.pack.skills_of(crew)), 16),
    ]


def _plan(now: SeatKnowledge) -> list[float]:
    plan = best_plan(now)
    if plan is None:
        return [0] * 6
    return [
        1,
        _share(plan.gain_per_turn, 60),
        _share(plan.gold_short, 30),
        len(plan.hires) / 2,
        plan.look_first,
        _share(now.top_value(plan.continent) - plan.payment.value, 130),
    ]


def _stack(now: SeatKnowledge, continent: str, beaten: Sites, after_hire: list[Sites]) -> list[float]:
    lookup, tops = now.lookup, now.tops_in(continent)
    if not tops:
        return [0] * 12
    left, price, count = lookup.sites_in[continent] & ~now.taken, lookup.price[continent], tops.bit_count()
    hired = max([tops & each for each in after_hire], key=int.bit_count)
    ways = ways_to_pay(lookup, now.sites, price)
    fare = ways[1] if len(ways) > 1 else ways[0]
    return [
        _share(price, 40),
        continent == now.sign,
        count == 1,
        _share(lookup.worth(tops) / count, 130),
        (tops & beaten).bit_count() / count,
        hired.bit_count() / count,
        _share(lookup.worth(hired) / count, 130),
        (tops & lookup.worth_at_least(now.lacking + fare.value + fare.gold)).bit_count() / count,
        (tops & lookup.worth_at_least(now.lacking + min(price, now.gold))).bit_count() / count,
        _share(left.bit_count(), 8),
        (left & beaten).bit_count() / left.bit_count(),
        _share(lookup.worth(left) / left.bit_count(), 130),
    ]
