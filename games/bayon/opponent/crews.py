"""Which explorer is the one to hire, to send or to let go."""

from collections.abc import Iterable
from itertools import groupby

from games.bayon.opponent.knowledge import Offer, SeatKnowledge
from games.bayon.opponent.lookup import WEIGHTS, joined, without
from games.bayon.opponent.plans import best_plan
from games.bayon.rules.expeditions import teams
from games.bayon.state import CREW_LIMIT


def lean_teams(now: SeatKnowledge, site: str) -> list[str]:
    """The moves that send the smallest teams, the weakest first."""
    _, smallest = next(groupby(teams(now.lookup.pack, now.ready, site), len))
    return ["team " + "+".join(map(str, team)) for team in sorted(smallest, key=now.lookup.strength)]


def least_needed(now: SeatKnowledge) -> int:
    def prospects_without(leaver: int) -> float:
        rest = without(now.crew, leaver)
        in_sight = now.best_haul(rest) / now.lookup.fare_value
        return now.lookup.strength(rest) + WEIGHTS["share of the site in sight"] * in_sight

    def plan_without(leaver: int) -> float:
        plan = best_plan(now._replace(crew=without(now.crew, leaver), camp=(), poachable=()))
        return plan.gain_per_turn if plan else 0

    if len(now.crew) <= CREW_LIMIT:
        return max(now.leavers, key=prospects_without)
    # A fifth explorer was hired for a plan. Judged by strength alone they might leave, and be hired again for ever.
    return max(now.leavers, key=lambda leaver: (plan_without(leaver), prospects_without(leaver)))


def most_spare(now: SeatKnowledge, continent: str) -> int:
    """The ready explorer whom a dig there would miss the least."""
    return max(now.ready, key=lambda number: now.haul(continent, without(now.ready, number)))


def best_first(now: SeatKnowledge, offers: Iterable[Offer]) -> list[int]:
    """The explorers on offer, by how strong they would make the crew."""
    return sorted((number for number, _ in offers), key=lambda n: -now.lookup.strength(joined(now.crew, n)))
