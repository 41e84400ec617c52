"""The `easy` player. It counts dice without weighing them, and takes any act that helps, with no eye on missions."""

from games.andromeda.components import FACES, Face
from games.andromeda.opponent.appraisal import appraise, prospects
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.sacrifices import best_ending, closing_moves, least_missed, named
from games.andromeda.opponent.steps import Step, ranked_uses
from games.andromeda.rules.commands import largest_offer
from games.andromeda.rules.powers import usable_dice
from games.andromeda.view import AndromedaView
from games.core.chance import Chance
from games.core.foresight import Advice
from games.core.tree import Pick

WORTH_DOING = 0.02
NOTICED_USES = 3


def advise(view: AndromedaView, moves: Pick, chance: Chance) -> Advice:
    return Advice(_decide(SeatKnowledge.of_view(view), chance))


def _decide(knowledge: SeatKnowledge, chance: Chance) -> str:
    board = knowledge.board
    match board.step:
        case "missions":
            return _choose_mission(knowledge)
        case "offer":
            size = min(largest_offer(board), max(1, len(board.pool) // len(board.without_card) - 1))
            return f"offer {'+'.join(sorted(chance.shuffled(board.pool)[:size], key=FACES.index))}"
        case "answer":
            return _answer(knowledge, chance)
        case "contamination":
            return f"lose {named(board, least_missed(appraise(knowledge, []), board.losses))}"
        case "actions" if steps := _helpful_steps(knowledge, chance):
            return chance.choice(steps).words(board)
    return closing_moves(board, best_ending(appraise(knowledge))[1])[0]


def _choose_mission(knowledge: SeatKnowledge) -> str:
    """Keep the mission with more points, and hold it for as long as it is possible."""
    hand = knowledge.hand
    if hand.mission:
        return "hold" if prospects(knowledge, [hand.mission])[0] else "swap"
    possible = [key for key, promise in zip(hand.drawn, prospects(knowledge, hand.drawn), strict=True) if promise]
    return f"keep {max(possible or hand.drawn, key=lambda key: knowledge.pack.mission[key].points)}"


def _answer(knowledge: SeatKnowledge, chance: Chance) -> str:
    board = knowledge.board
    extra = chance.choice([face for face in board.pool if face != "contamination"] or board.pool)
    fair = _count([*board.offer, *board.pool]) // len(board.without_card)
    accepts = knowledge.seat == board.maker or _count([*board.offer, extra]) >= fair
    return f"accept {extra}" if accepts else "decline"


def _count(dice: list[Face]) -> int:
    """The actions among the dice, less one for each contamination."""
    return len(dice) - 2 * dice.count("contamination")


def _helpful_steps(knowledge: SeatKnowledge, chance: Chance) -> list[Step]:
    board, steps = knowledge.board, []
    for power, uses in ranked_uses(knowledge, board, appraise(knowledge, [])):
        die = chance.choice(usable_dice(board, knowledge.seat)) if power.takes_any_die else power.die
        for gain, task, act in uses[:NOTICED_USES]:
            if gain > WORTH_DOING or (act.kind == "die" and task.face != "contamination"):
                steps.append(Step(power, task, act, die))
    # A die buys a single step only when nothing better is left to do.
    return [step for step in steps if step.power.verb != "step"] or steps
