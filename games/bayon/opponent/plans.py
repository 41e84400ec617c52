"""The next expedition to aim for: the one that gains the most for each turn that it takes."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from games.bayon.opponent.knowledge import Offer, SeatKnowledge
from games.bayon.opponent.lookup import WEIGHTS, PackLookup, Sites, joined
from games.bayon.rules.expeditions import payments
from games.bayon.state import CAMP_SIZE, CREW_LIMIT, HIRING_FEE, INCOME, Player


class Payment(NamedTuple):
    sites: tuple[str, ...]
    value: int
    gold: int

    def dig_in(self, continent: str) -> str:
        return f"expedition {continent} {'+'.join(self.sites) or 'gold'}"


class Lineup(NamedTuple):
    """The crew after some hires."""

    beaten: Sites
    hires: tuple[Offer, ...] = ()
    fees: int = 0
    delay: float = 0


class Plan(NamedTuple):
    gain_per_turn: float
    continent: str
    hires: tuple[Offer, ...]
    payment: Payment
    gold_short: int
    look_first: bool


@lru_cache(maxsize=4096)
def best_plan(now: SeatKnowledge) -> Plan | None:
    """None if nothing is better than taking gold to the end."""
    best, to_beat = None, (now.lacking + WEIGHTS["points for winning"]) / max(1, ceil(now.lacking / INCOME))
    lineups = list(_lineups(now))
    for continent, price in now.lookup.price.items():
        tops, most, ways = now.tops_in(continent), 0, ways_to_pay(now.lookup, now.sites, price)
        for lineup in lineups:
            count = (lineup.beaten & tops).bit_count()
            if count <= most:
                continue
            most = count
            for payment in ways:
                if not lineup.beaten & tops & now.lookup.worth_at_least(payment.value):
                    break
                plan = _plan(now, continent, tops, lineup, payment)
                if plan.gain_per_turn > to_beat:
                    best, to_beat = plan, plan.gain_per_turn
    return best


@lru_cache(maxsize=4096)
def ways_to_pay(lookup: PackLookup, sites: tuple[str, ...], price: int) -> tuple[Payment, ...]:
    """Gold alone and the two ways that give up the least in sites, whether or not the gold is there yet."""
    ways = payments(lookup.pack, Player(price, [], list(sites)), price)
    priced = (Payment(paid, sum(lookup.value[site] for site in paid), gold) for paid, gold in ways)
    return tuple(sorted(priced, key=lambda way: way.value)[:3])


def _lineups(now: SeatKnowledge) -> Iterator[Lineup]:
    """The crew as it is, with any one hire, and with the whole camp. The cheapest comes first."""
    lookup, crew = now.lookup, now.crew
    delay = WEIGHTS["turns for a hire"] + WEIGHTS["turns for replacing"] * (len(crew) == CREW_LIMIT) + now.has_hired
    yield Lineup(lookup.beaten_by(crew))
    for number, fee in now.camp:
        yield Lineup(lookup.beaten_with(crew, number), ((number, fee),), fee, delay)
    if len(now.camp) == CAMP_SIZE and len(crew) < CREW_LIMIT:
        (first, _), (second, _) = now.camp
        yield Lineup(lookup.beaten_with(joined(crew, first), second), now.camp, 2 * HIRING_FEE, 2 * delay + 1)
    for number, fee in now.poachable:
        yield Lineup(lookup.beaten_with(crew, number), ((number, fee),), fee, delay + WEIGHTS["turns for poaching"])


def _plan(now: SeatKnowledge, continent: str, tops: Sites, lineup: Lineup, payment: Payment) -> Plan:
    lookup, won, count = now.lookup, lineup.beaten & tops, tops.bit_count()
    odds = won.bit_count() / count
    gold_short = max(0, payment.gold + lineup.fees - now.gold)
    turns = WEIGHTS["turns for a dig"] + payment.gold / INCOME

    # One poor site in hand is worth more than its value, as the fare for a dear expedition.
    fares_kept = now.fares - len(payment.sites)
    prize = lookup.worth(won, 0 if fares_kept > 0 else lookup.fare_value)
    stake = max(payment.value, lookup.fare_value if payment.sites and fares_kept <= 0 else 0)

    lacking = now.lacking + payment.value
    if winning := won & lookup.worth_at_least(lacking + payment.gold + lineup.fees - gold_short):
        # The last dig needs no replacement, and neither a fare nor gold is worth keeping.
        prize = lookup.worth(won & ~winning) + winning.bit_count() * (lacking + WEIGHTS["points for winning"])
        stake = payment.value
        turns += (1 + gold_short / INCOME - turns) * winning.bit_count() / won.bit_count()

    delay = lineup.delay + (WEIGHTS["turns for the sign"] if continent == now.sign else 0)
    look_first = (1 - odds) * (turns + stake / lookup.gain_per_turn) > WEIGHTS["turns risked unseen"]
    if look_first:
        gain_per_turn = (prize / count - odds * stake) / (delay + WEIGHTS["turns for scouting"] + odds * turns)
    else:
        gain_per_turn = (prize / count - stake) / (delay + turns)
    return Plan(gain_per_turn, continent, lineup.hires, payment, gold_short, look_first)
