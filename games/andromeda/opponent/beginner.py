"""The `easy` player. It counts dice without weighing them, and takes any act that helps, with no eye on missions."""

from games.andromeda.components import FACES, Face
from games.andromeda.opponent import decisions
from games.andromeda.opponent.appraisal import Appraisal, appraiser_for, prospects
from games.andromeda.opponent.knowledge import Decision, SeatKnowledge
from games.andromeda.opponent.sacrifices import best_ending, least_missed
from games.andromeda.opponent.steps import Step, open_powers, ranked_uses
from games.andromeda.rules.commands import largest_offer
from games.andromeda.rules.powers import usable_dice
from games.andromeda.view import AndromedaView
from games.core.chance import Chance
from games.core.foresight import Advice
from games.core.tree import Pick

WORTH_DOING = 0.02
NOTICED_USES = 3


def advise(view: AndromedaView, moves: Pick, chance: Chance) -> Advice:
    return _decide(SeatKnowledge.of_view(view), chance).advice()


def _decide(knowledge: SeatKnowledge, chance: Chance) -> Decision:
    board = knowledge.board
    match board.step:
        case "missions":
            return _choose_mission(knowledge)
        case "offer":
            size = min(largest_offer(board), max(1, len(board.pool) // len(board.without_card) - 1))
            return decisions.offer(knowledge, sorted(chance.shuffled(board.pool)[:size], key=FACES.index))
        case "answer":
            return _answer(knowledge, chance)
    appraisal = Appraisal(appraiser_for(knowledge, []), board)
    if board.step == "contamination":
        return decisions.lose(knowledge, least_missed(appraisal, board.losses))
    if board.step == "actions" and (steps := _helpful_steps(knowledge, appraisal, chance)):
        return decisions.act(knowledge, chance.choice(steps))
    if board.task:
        return decisions.stop(knowledge)
    return decisions.finish(knowledge, best_ending(Appraisal(appraiser_for(knowledge), board))[1])


def _choose_mission(knowledge: SeatKnowledge) -> Decision:
    """Keep the mission with more points, and hold it for as long as it is possible."""
    hand = knowledge.hand
    if hand.mission:
        return decisions.hold(knowledge) if prospects(knowledge, [hand.mission])[0] else decisions.swap(knowledge)
    possible = [key for key, promise in zip(hand.drawn, prospects(knowledge, hand.drawn), strict=True) if promise]
    return decisions.keep(
        knowledge, max(possible or hand.drawn, key=lambda key: knowledge.pack.mission[key].points)
    )


def _answer(knowledge: SeatKnowledge, chance: Chance) -> Decision:
    board = knowledge.board
    extra = chance.choice([face for face in board.pool if face != "contamination"] or board.pool)
    fair = _count([*board.offer, *board.pool]) // len(board.without_card)
    if knowledge.seat == board.maker or _count([*board.offer, extra]) >= fair:
        return decisions.accept(knowledge, extra)
    return decisions.decline(knowledge)


def _count(dice: list[Face]) -> int:
    """The actions among the dice, less one for each contamination."""
    return len(dice) - 2 * dice.count("contamination")


def _helpful_steps(knowledge: SeatKnowledge, appraisal: Appraisal, chance: Chance) -> list[Step]:
    board, steps = knowledge.board, []
    dice = usable_dice(board, knowledge.seat)
    for power in open_powers(knowledge, board):
        if power.takes_any_die and not dice:
            continue
        die = chance.choice(dice) if power.takes_any_die else power.die
        for gain, task, act in ranked_uses(knowledge, board, appraisal, power)[:NOTICED_USES]:
            if gain > WORTH_DOING or (act.kind == "die" and task.face != "contamination"):
                steps.append(Step(power, task, act, die))
    # A die buys a single step only when nothing better is left to do.
    return [step for step in steps if step.power.verb != "step"] or steps
