"""The `normal` player, which also plays `strong`'s rollouts: it takes one act at a time, the one that gains most."""

from statistics import fmean

from games.andromeda.opponent import decisions
from games.andromeda.opponent.appraisal import Appraisal, appraiser_for, prospects
from games.andromeda.opponent.dice import DicePrices
from games.andromeda.opponent.sacrifices import best_ending, least_missed
from games.andromeda.opponent.sight import Decision, Sight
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
    return decide(Sight.of_view(view)).advice()


def decide(sight: Sight) -> Decision:
    board = sight.board
    match board.step:
        case "missions":
            return _choose_mission(sight)
        case "offer":
            return decisions.offer(sight, DicePrices(sight).even_offers(1)[0])
        case "answer":
            advantage, extra = DicePrices(sight).takings(board.offer, board.pool)[0]
            if advantage >= 0 or sight.seat == board.maker:
                return decisions.accept(sight, extra)
            return decisions.decline(sight)
    appraisal = Appraisal(appraiser_for(sight), board)
    if board.step == "contamination":
        return decisions.lose(sight, least_missed(appraisal, board.losses))
    if board.step == "actions" and (step := best_step(sight, appraisal)):
        return decisions.act(sight, step)
    if board.task:
        return decisions.stop(sight)
    return decisions.finish(sight, best_ending(appraisal)[1])


def _choose_mission(sight: Sight) -> Decision:
    hand = sight.hand
    if hand.mission is None:
        promises = prospects(sight, hand.drawn)
        return decisions.keep(sight, hand.drawn[promises.index(max(promises))])
    own, *others = prospects(sight, [hand.mission, *sight.unseen_missions()])
    return decisions.swap(sight) if others and own < fmean(others) else decisions.hold(sight)


def best_step(sight: Sight, appraisal: Appraisal) -> Step | None:
    """The act that gains most beyond what its die would bring otherwise; None if nothing gains."""
    board, usual = sight.board, usual_worth(sight.weights)
    dice = board.player.dice
    own_gain = dict.fromkeys(dice, 0.0)
    bests = []
    for power in open_powers(sight, board):
        if uses := ranked_uses(sight, board, appraisal, power):
            gain, task, act = uses[0]
            if act.kind == "die" and task.face in usual:
                gain += act.count * usual[task.face]
            if gain > WORTH_DOING:
                bests.append((gain, power, task, act))
                if power.die:
                    own_gain[power.die] = max(own_gain[power.die], gain)
    costs = {face: (usual[face] + min(gain, 2)) / 2 for face, gain in own_gain.items() if face in usual}
    feeds_support = board.crew[TRAINED][sight.seat] < 2 * dice.count("support")
    ranked = []
    for gain, power, task, act in bests:
        die = min(costs, key=costs.__getitem__, default=None) if power.takes_any_die else power.die
        if die or not power.takes_any_die:
            rank = gain - (costs[die] if die else -FREE_FIRST)
            rank += TRAINING_FIRST if act.kind == "train" and feeds_support else 0
            ranked.append((rank, Step(power, task, act, die)))
    return max(ranked, key=lambda each: each[0])[1] if ranked else None
