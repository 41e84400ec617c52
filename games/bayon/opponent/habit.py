"""The `normal` player's rules of thumb. `strong` imagines that everybody plays on by them."""

from functools import lru_cache

from games.bayon.opponent import crews
from games.bayon.opponent.knowledge import SeatKnowledge
from games.bayon.opponent.lookup import WEIGHTS, joined, without
from games.bayon.opponent.plans import Plan, best_plan
from games.bayon.state import CREW_LIMIT, HIRING_FEE, INCOME

CREW_WANTED = 3
NEARLY_THERE = 5 * INCOME
"""From here, gold wins sooner than a crew that is still to be found."""
ROUNDS_BETWEEN_SWAPS = 2


@lru_cache(maxsize=1024)
def choose(now: SeatKnowledge) -> str:
    if now.uncovered:
        return crews.lean_teams(now, now.uncovered)[0]
    if now.leavers:
        return f"dismiss {crews.least_needed(now)}"
    if now.begun and not now.ready and not now.can_hire(HIRING_FEE):
        return "end"
    # Gold must be taken some time. Taken first, it lets a hire and a dig share a turn when a chance comes.
    fills_purse = len(now.crew) == 1 and not now.sites and now.gold < WEIGHTS["opening purse"]
    if not now.begun and (now.lacking <= INCOME or fills_purse):
        return "gold"
    # Without what no plan depends on, one plan serves several moves from the cache.
    plan = best_plan(now._replace(round=0, ready=(), begun=False, sign_moved=False))
    if move := _step_towards(now, plan) if plan else _change_crew(now):
        return move
    if now.begun and now.ready and (unseen := worth_a_look(now)):
        return scout(now, plan.continent if plan and plan.continent in unseen else unseen[0])
    return "end" if now.begun else "gold"


def _step_towards(now: SeatKnowledge, plan: Plan) -> str | None:
    """The plan's next move, or None if it must wait for gold or for the next turn."""
    saving = plan.gold_short > 0 and not now.begun
    if plan.hires and len(now.crew) == CREW_LIMIT and now.tops_in(plan.continent).bit_count() > 1:
        # Who must make room depends on the site.
        return _look(now, plan.continent)
    if plan.hires and plan.hires[0] in now.poachable:
        return None if plan.gold_short else _poach(now, plan)
    if plan.hires:
        number, fee = max(plan.hires, key=lambda offer: now.lookup.strength(joined(now.crew, offer[0])))
        # The last hire is best left to the turn of the dig, which it then shares.
        can_wait = saving and len(plan.hires) == 1 and not plan.look_first
        return f"hire {number}" if now.can_hire(fee) and not can_wait else None
    if saving or not now.ready:
        return None
    # A hire takes no turn of its own when the turn goes to other things anyway.
    if len(now.crew) < CREW_WANTED and now.camp and now.can_hire(HIRING_FEE + plan.payment.gold):
        return _best_hire(now)
    return _approach(now, plan)


def _poach(now: SeatKnowledge, plan: Plan) -> str | None:
    """Only for a dig in this very turn, because the fee lets the rival buy the explorer back."""
    if plan.continent == now.sign or plan.look_first:
        return _look(now, plan.continent)
    return f"hire {plan.hires[0][0]}" if now.ready == now.crew and not now.has_hired else None


def _approach(now: SeatKnowledge, plan: Plan) -> str | None:
    """Clear the way, look, and dig."""
    continent = plan.continent
    odds, spare = now.odds(continent, now.crew), crews.most_spare(now, continent)
    can_spare = now.odds(continent, without(now.ready, spare)) == odds
    wants_look = continent in now.in_doubt() and (plan.look_first or (can_spare and odds < 1))
    if continent == now.sign or wants_look:
        return _look(now, continent)
    if not plan.gold_short and now.odds(continent, now.ready) == odds:
        return plan.payment.dig_in(continent)
    return None


def scout(now: SeatKnowledge, continent: str) -> str:
    return f"scout {continent} {crews.most_spare(now, continent)}"


def _look(now: SeatKnowledge, continent: str) -> str | None:
    """Scout there, or first move the sign away. Its new place varies, or two players could push it to and fro."""
    if continent != now.sign:
        return scout(now, continent) if now.ready else None
    places = now.places_for_sign()
    return f"customs {places[now.round % len(places)]} {crews.most_spare(now, continent)}" if places else None


def _change_crew(now: SeatKnowledge) -> str | None:
    """What to do when no site in sight is worth a plan."""
    if now.lacking <= NEARLY_THERE or not now.can_hire(HIRING_FEE):
        return None
    if len(now.crew) < CREW_LIMIT:
        return _best_hire(now)
    return "hire deck" if now.deck and now.round % ROUNDS_BETWEEN_SWAPS == 0 else None


def _best_hire(now: SeatKnowledge) -> str | None:
    return f"hire {crews.best_first(now, now.camp)[0]}" if now.camp else None


def worth_a_look(now: SeatKnowledge) -> list[str]:
    """The stacks that are worth a look, the most promising first."""
    return sorted(now.in_doubt(), key=lambda key: -2 * now.haul(key, now.crew) - now.top_value(key))
