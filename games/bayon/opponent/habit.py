"""The `normal` player's rules of thumb. `strong` imagines that everybody plays on by them."""

from functools import lru_cache

from games.bayon.opponent import crews
from games.bayon.opponent.knowledge import SeatKnowledge
from games.bayon.opponent.lookup import joined, without
from games.bayon.opponent.plans import Plan, best_plan
from games.bayon.rules import expeditions, hiring, travel, turns
from games.bayon.state import CREW_LIMIT, HIRING_FEE, INCOME, Turn

CREW_WANTED = 3
NEARLY_THERE = 5 * INCOME
"""From here, gold wins sooner than a crew that is still to be found."""
ROUNDS_BETWEEN_SWAPS = 2
OPENING_PURSE = 35
"""Gold must be taken some time. Taken first, it lets a hire and a dig share a turn when a chance comes."""


@lru_cache(maxsize=1024)
def choose(now: SeatKnowledge) -> str:
    if now.uncovered:
        return crews.team_words(crews.lean_teams(now)[0])
    if now.leavers:
        return f"dismiss {crews.least_needed(now)}"
    if not now.begun and (now.lacking <= INCOME or fills_purse(now)):
        return "gold"
    plan = best_plan(now)
    if move := _step_towards(now, plan) if plan else _change_crew(now):
        return move
    return _use_up_turn(now, plan) if now.begun else "gold"


def fills_purse(now: SeatKnowledge) -> bool:
    return len(now.crew) == 1 and not now.sites and now.gold < OPENING_PURSE


def _step_towards(now: SeatKnowledge, plan: Plan) -> str | None:
    """The plan's next move, or None if it must wait for gold or for the next turn."""
    saving = plan.gold_short > 0 and not now.begun
    if plan.hires and len(now.crew) == CREW_LIMIT and now.tops_in(plan.continent).bit_count() > 1:
        # Who must make room depends on the site.
        return _look(now, plan.continent) if now.ready else None
    if plan.hires and plan.hires[0] in now.poachable:
        return None if plan.gold_short else _poach(now, plan)
    if plan.hires:
        number, fee = max(plan.hires, key=lambda offer: now.lookup.strength(joined(now.crew, offer[0])))
        # The last hire is best left to the turn of the dig, which it then shares.
        can_wait = saving and len(plan.hires) == 1 and not plan.look_first
        return f"hire {number}" if now.can_hire(fee) and not can_wait else None
    if saving or not now.ready:
        return None
    return _extra_hire(now, plan) or _approach(now, plan)


def _poach(now: SeatKnowledge, plan: Plan) -> str | None:
    """Only for a dig in this very turn, because the fee lets the rival buy the explorer back."""
    if plan.continent == now.sign or plan.look_first:
        return _look(now, plan.continent) if now.ready else None
    return f"hire {plan.hires[0][0]}" if now.ready == now.crew and not now.has_hired else None


def _approach(now: SeatKnowledge, plan: Plan) -> str | None:
    """Clear the way, look, and dig."""
    continent = plan.continent
    odds, spare = now.odds(continent, now.crew), crews.most_spare(now, continent)
    can_spare = now.odds(continent, without(now.ready, spare)) == odds
    wants_look = now.in_doubt(continent) and (plan.look_first or (can_spare and odds < 1))
    if continent == now.sign or wants_look:
        return _look(now, continent)
    if not plan.gold_short and now.odds(continent, now.ready) == odds:
        return f"expedition {continent} {plan.payment.words}"
    return None


def _look(now: SeatKnowledge, continent: str) -> str:
    """Scout there, or first move the sign away."""
    spare = crews.most_spare(now, continent)
    return f"customs {aside(now)} {spare}" if continent == now.sign else f"scout {continent} {spare}"


def aside(now: SeatKnowledge) -> str:
    """Where the sign goes when it is in the way. It varies, or two players could push it to and fro for ever."""
    others = [continent for continent in now.lookup.price if continent != now.sign]
    return others[now.round % len(others)]


def _change_crew(now: SeatKnowledge) -> str | None:
    """What to do when no site in sight is worth a plan."""
    if now.lacking <= NEARLY_THERE or not now.can_hire(HIRING_FEE):
        return None
    if len(now.crew) < CREW_LIMIT:
        return _best_hire(now)
    return "hire deck" if now.deck and now.round % ROUNDS_BETWEEN_SWAPS == 0 else None


def _extra_hire(now: SeatKnowledge, plan: Plan | None) -> str | None:
    """A hire takes no turn of its own when the turn goes to other things anyway."""
    if plan and len(now.crew) < CREW_WANTED and now.can_hire(HIRING_FEE + plan.payment.gold):
        return _best_hire(now)
    return None


def _best_hire(now: SeatKnowledge) -> str | None:
    return f"hire {crews.best_first(now, now.camp)[0]}" if now.camp else None


def _use_up_turn(now: SeatKnowledge, plan: Plan | None) -> str:
    """Whoever is still ready may as well scout."""
    unseen = [continent for continent in now.lookup.price if now.in_doubt(continent)]
    if not (unseen and now.ready):
        return "end"
    if plan and plan.continent in unseen:
        continent = plan.continent
    else:
        continent = max(unseen, key=lambda key: 2 * now.haul(key, now.crew) + now.top_value(key))
    return _look(now, continent)


def play(turn: Turn, words: str) -> None:
    """The words must be a legal move."""
    board = turn.state.board
    match words.split():
        case ["gold"]:
            turns.take_gold(turn)
        case ["end"]:
            turns.end_turn(turn)
        case ["scout", continent, number]:
            travel.scout(turn, continent, int(number))
        case ["customs", continent, number]:
            travel.move_sign(turn, continent, int(number))
        case ["expedition", continent, payment]:
            expeditions.set_out(turn, continent, () if payment == "gold" else payment.split("+"))
        case ["team", team]:
            expeditions.dig(turn, [int(number) for number in team.split("+")])
        case ["dismiss", number] if board.step == "overflow":
            hiring.make_room(turn, int(number))
        case ["dismiss", number]:
            expeditions.release(turn, int(number))
        case ["hire", "deck"]:
            hiring.hire_from_deck(turn)
        case ["hire", number] if int(number) in board.camp:
            hiring.hire_from_camp(turn, int(number))
        case ["hire", number]:
            owner = next(seat for seat, player in enumerate(board.players) if int(number) in player.crew)
            hiring.poach(turn, owner, int(number))
