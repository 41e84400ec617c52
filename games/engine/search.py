"""The `strong` player: it plays each candidate on in imagined deals, and drops the worse half until one is left."""

from itertools import islice
from math import ceil, log2
from typing import Any

from games.core.chance import Chance
from games.core.contract import AnyGame
from games.core.foresight import Advice, Study
from games.core.tree import Pick, listed_moves
from games.core.turn import Table
from games.core.view import View
from games.engine.imagining import Deals, roll_out

MOST_LISTED = 8
THINKING = 0.3
"""Seconds, roughly, for a game that does not say what to study."""


def think(game: AnyGame, view: View[Any], moves: Pick, chance: Chance) -> Advice:
    """Choose from the view alone. The effort is counted in moves, so the same view gives the same answer."""
    if game.foresight is None:
        return game.advise(view, moves, chance)
    study = study_of(game, view, moves, chance)
    if len(study.candidates) == 1:
        return study.candidates[0]
    return _halve(Deals(game, view, chance.below(2**64)), study)


def study_of(game: AnyGame, view: View[Any], moves: Pick, chance: Chance) -> Study[Any, Any]:
    assert game.foresight is not None
    if study := game.foresight.study(view, moves, chance):
        return study

    def share_of_the_win(table: Table[Any, Any]) -> float:
        winners = game.winners(table.state)
        return (view.seat in winners) / max(1, len(winners))

    budget = round(THINKING * game.foresight.moves_per_second)
    # So few deals tell small differences from luck only by chance, and `normal` is the better guess then.
    return Study(plain_candidates(game, view, moves, chance), share_of_the_win, budget=budget, margin=0.05)


def plain_candidates(game: AnyGame, view: View[Any], moves: Pick, chance: Chance) -> list[Advice]:
    """The move of `normal`, and a sample of the menu's others."""
    usual = game.advise(view, moves, chance)
    listed = [play.recorded_as or words for words, play in islice(listed_moves(moves), 200) if words != usual.move]
    return [usual, *map(Advice, chance.shuffled(listed)[: MOST_LISTED - 1])]


def _halve(deals: Deals, study: Study[Any, Any]) -> Advice:
    """Sequential halving. All candidates meet the same deals and dice, so that luck cancels between them."""
    totals = dict.fromkeys(range(len(study.candidates)), 0.0)
    stages, worlds, spent = ceil(log2(len(totals))), 0, 0
    for stage in range(1, stages + 1):
        while not worlds or (worlds < study.worlds and spent < study.budget * stage / stages):
            for index in totals:
                candidate = study.candidates[index]
                turn = deals.after((candidate.move, *candidate.plan), worlds)
                spent += 1 + roll_out(deals.game, turn, study.far_enough)
                totals[index] += study.worth(turn)
            worlds += 1
        means = {index: total / worlds + (0 if index else study.margin) for index, total in totals.items()}
        kept = sorted(means, key=means.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
        totals = {index: totals[index] for index in sorted(kept)}
    return study.candidates[min(totals)]
