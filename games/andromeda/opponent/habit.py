"""The `normal` player, which also plays all rollouts: it takes one act at a time, the one that gains most."""

from statistics import fmean

from games.andromeda.opponent.appraisal import Appraisal, appraise, prospects
from games.andromeda.opponent.dice import DicePrices
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.sacrifices import best_ending, closing_moves, least_missed, named
from games.andromeda.opponent.steps import Step, ranked_uses
from games.andromeda.rules.powers import usable_dice
from games.andromeda.state import TRAINED
from games.andromeda.view import AndromedaView
from games.core.chance import Chance
from games.core.foresight import Advice
from games.core.tree import Pick

WORTH_DOING = 0.01


def advise(view: AndromedaView, moves: Pick, chance: Chance) -> Advice:
    return Advice(decide(SeatKnowledge.of_view(view)))


def decide(knowledge: SeatKnowledge) -> str:
    board = knowledge.board
    match board.step:
        case "missions":
            return _choose_mission(knowledge)
        case "offer":
            return DicePrices(knowledge).even_offers(1)[0]
        case "answer":
            return DicePrices(knowledge).answers()[0]
    appraisal = appraise(knowledge)
    if board.step == "contamination":
        return f"lose {named(board, least_missed(appraisal, board.losses))}"
    if board.step == "actions" and (step := _best_step(knowledge, appraisal)):
        return step.words(board)
    return "done" if board.task else closing_moves(board, best_ending(appraisal)[1])[0]


def _choose_mission(knowledge: SeatKnowledge) -> str:
    hand = knowledge.hand
    if hand.mission is None:
        promises = prospects(knowledge, hand.drawn)
        return f"keep {hand.drawn[promises.index(max(promises))]}"
    own, *others = prospects(knowledge, [hand.mission, *knowledge.unseen_missions()])
    return "swap" if others and own < fmean(others) else "hold"


def _best_step(knowledge: SeatKnowledge, appraisal: Appraisal) -> Step | None:
    """The act that gains most beyond what its die would bring otherwise; None if nothing gains."""
    board, weights, bests = knowledge.board, knowledge.weights, []
    own_gain = dict.fromkeys(usable_dice(board, knowledge.seat), 0.0)
    for power, uses in ranked_uses(knowledge, board, appraisal):
        gain, task, act = uses[0]
        if act.kind == "die" and task.face != "contamination":
            gain += act.count * weights[f"{task.face}_die"]
        if gain > WORTH_DOING:
            bests.append((gain, power, task, act))
            if power.die:
                own_gain[power.die] = max(own_gain[power.die], gain)
    costs = {face: (weights[f"{face}_die"] + min(gain, 2)) / 2 for face, gain in own_gain.items()}
    feeds_support = board.crew[TRAINED][knowledge.seat] < 2 * board.player.dice.count("support")
    ranked = []
    for gain, power, task, act in bests:
        die = min(costs, key=costs.__getitem__) if power.takes_any_die else power.die
        # Free actions tend to come before dice, since acting may cost the room that gives them.
        rank = gain - costs[die] if die else gain + weights["free_first"]
        rank += weights["training_first"] if act.kind == "train" and feeds_support else 0
        ranked.append((rank, Step(power, task, act, die)))
    return max(ranked, key=lambda each: each[0])[1] if ranked else None
