"""Which explorer is the one to hire, to send or to let go."""

from collections.abc import Iterable
from itertools import combinations

from games.bayon.opponent.knowledge import Offer, SeatKnowledge
from games.bayon.opponent.lookup import Crew, joined, without
from games.bayon.opponent.plans import best_plan
from games.bayon.state import CREW_LIMIT

SITE_IN_SIGHT = 0.1
"""How much the best site in sight counts, beside a crew's strength for the whole pack."""


def team_words(team: Crew) -> str:
    return "team " + "+".join(map(str, team))


def lean_teams(now: SeatKnowledge) -> list[Crew]:
    """The smallest teams that win the uncovered site, the weakest first."""
    assert now.uncovered is not None
    lookup, site = now.lookup, now.lookup.bit[now.uncovered]
    for size in range(1, len(now.ready) + 1):
        if teams := [team for team in combinations(now.ready, size) if lookup.beaten_by(team) & site]:
            return sorted(teams, key=lookup.strength)
    raise AssertionError("a team is asked for only if there is one")


def least_needed(now: SeatKnowledge) -> int:
    def prospects_without(leaver: int) -> float:
        rest = without(now.crew, leaver)
        best_haul = max(now.haul(continent, rest) for continent in now.lookup.price)
        return now.lookup.strength(rest) + SITE_IN_SIGHT * best_haul / now.lookup.fare_value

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
