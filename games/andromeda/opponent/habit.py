"""The `normal` player, which also plays `strong`'s rollouts: it takes one act at a time, the one that gains most."""

from statistics import fmean

from games.andromeda.opponent import decisions
from games.andromeda.opponent.appraisal import Appraisal, appraiser_for, prospects
from games.andromeda.opponent.dice import DicePrices
from games.andromeda.opponent.knowledge import Decision, SeatKnowledge
from games.andromeda.opponent.sacrifices import best_ending, least_missed
from games.andromeda.opponent.steps import Step, open_powers, ranked_uses, usual_worth
from games.andromeda.state import TRAINED
from games.andromeda.view import AndromedaView
from games.core.chance import Chance
from games.core.foresight import Advice
from games.core.tree import Pick

WORTH_DOING = 0.01
FREE_FIRST = 0.5
"""Free actions tend to come before dice, since acting may cost the room that gives them."""
TRAINING_FIRST = 1.0


def advise(view: AndromedaView, moves: Pick, chance: Chance) -> Advice:
    return decide(SeatKnowledge.of_view(view)).advice()


def decide(knowledge: SeatKnowledge) -> Decision:
    board = knowledge.board
    match board.step:
        case "missions":
            return _choose_mission(knowledge)
        case "offer":
            return decisions.offer(knowledge, DicePrices(knowledge).even_offers(1)[0])
        case "answer":
            advantage, extra = DicePrices(knowledge).takings(board.offer, board.pool)[0]
            if advantage >= 0 or knowledge.seat == board.maker:
                return decisions.accept(knowledge, extra)
            return decisions.decline(knowledge)
    appraisal = Appraisal(appraiser_for(knowledge), board)
    if board.step == "contamination":
        return decisions.lose(knowledge, least_missed(appraisal, board.losses))
    if board.step == "actions" and (step := best_step(knowledge, appraisal)):
        return decisions.act(knowledge, step)
    if board.task:
        return decisions.stop(knowledge)
    return decisions.finish(knowledge, best_ending(appraisal)[1])


def _choose_mission(knowledge: SeatKnowledge) -> Decision:
    hand = knowledge.hand
    if hand.mission is None:
        promises = prospects(knowledge, hand.drawn)
        return decisions.keep(knowledge, hand.drawn[promises.index(max(promises))])
    own, *others = prospects(knowledge, [hand.mission, *knowledge.unseen_missions()])
    return decisions.swap(knowledge) if others and own < fmean(others) else decisions.hold(knowledge)


def best_step(knowledge: SeatKnowledge, appraisal: Appraisal) -> Step | None:
    """The act that gains most beyond what its die would bring otherwise; None if nothing gains."""
    board, usual = knowledge.board, usual_worth(knowledge.weights)
    dice = board.player.dice
    own_gain = dict.fromkeys(dice, 0.0)
    bests = []
    for power in open_powers(knowledge, board):
        if uses := ranked_uses(knowledge, board, appraisal, power):
            gain, task, act = uses[0]
            if act.kind == "die" and task.face in usual:
                gain += act.count * usual[task.face]
            if gain > WORTH_DOING:
                bests.append((gain, power, task, act))
                if power.die:
                    own_gain[power.die] = max(own_gain[power.die], gain)
    costs = {face: (usual[face] + min(gain, 2)) / 2 for face, gain in own_gain.items() if face in usual}
    feeds_support = board.crew[TRAINED][knowledge.seat] < 2 * dice.count("support")
    ranked = []
    for gain, power, task, act in bests:
        die = min(costs, key=costs.__getitem__, default=None) if power.takes_any_die else power.die
        if die or not power.takes_any_die:
            rank = gain - (costs[die] if die else -FREE_FIRST)
            rank += TRAINING_FIRST if act.kind == "train" and feeds_support else 0
            ranked.append((rank, Step(power, task, act, die)))
    return max(ranked, key=lambda each: each[0])[1] if ranked else None
