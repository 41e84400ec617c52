"""The `strong` player: it plays each candidate on in imagined deals, and drops the worse half until one is left."""

from math import ceil, log2
from typing import Any

from games.core.chance import Chance
from games.core.contract import AnyGame
from games.core.foresight import Advice, Study
from games.core.tree import Pick, Rule, find_play
from games.core.turn import Rehearsal, Table, clone
from games.core.view import View

LONGEST_ROLLOUT = 3000
"""A habit that goes round in circles must not hang the worker."""


def think(game: AnyGame, view: View[Any], moves: Pick, chance: Chance) -> Advice:
    """Choose from the view alone. The effort is counted in moves, so the same view gives the same answer."""
    if game.foresight is None:
        return game.advise(view, moves, chance)
    study = game.foresight.study(view, moves, chance)
    if len(study.candidates) == 1:
        return study.candidates[0]
    return _Search(game, view, study, chance.below(2**64)).best()


def roll_out(game: AnyGame, turn: Rehearsal[Any, Any], study: Study[Any, Any]) -> int:
    """Play on by habit until the study has seen enough. Returns the number of moves."""
    assert game.foresight is not None
    for played in range(LONGEST_ROLLOUT):
        game.carry_on(turn)
        waiting = game.waiting_for(turn.state)
        if not waiting or study.far_enough(turn):
            return played
        turn.seat = waiting[0]
        game.foresight.play_by_habit(turn)
    return LONGEST_ROLLOUT


class _Search:
    """Sequential halving. All candidates meet the same deals and dice, so that luck cancels between them."""

    def __init__(self, game: AnyGame, view: View[Any], study: Study[Any, Any], seed: int) -> None:
        assert view.seat is not None
        self.game, self.view, self.seat, self.study, self.seed = game, view, view.seat, study, seed
        self.worlds = 0
        self.spent = 0
        self.totals = dict.fromkeys(range(len(study.candidates)), 0.0)
        """The summed worth of each candidate that is still in the running."""
        self.rules = self._rules()

    def best(self) -> Advice:
        stages = ceil(log2(len(self.totals)))
        for stage in range(1, stages + 1):
            share = self.study.budget * stage / stages
            while not self.worlds or (self.worlds < self.study.worlds and self.spent < share):
                self._try_next_world()
            kept = sorted(self.totals, key=self._mean, reverse=True)[: ceil(len(self.totals) / 2)]
            self.totals = {index: self.totals[index] for index in sorted(kept)}
        return self.study.candidates[min(self.totals)]

    def _mean(self, index: int) -> float:
        return self.totals[index] / self.worlds + (self.study.margin if index == 0 else 0)

    def _rules(self) -> list[Rule]:
        root = self.game.moves(self._imagined(), self.seat)
        assert root is not None
        rules = []
        for candidate in self.study.candidates:
            play = find_play(root, candidate.move)
            assert play is not None, f"{candidate.move!r} is not in the menu"
            rules.append(play.rule)
        return rules

    def _imagined(self) -> Table[Any, Any]:
        assert self.game.foresight is not None
        state = self.game.foresight.imagine(self.view, Chance(f"{self.seed} deal {self.worlds}"))
        return Table(self.view.pack, state, frozenset(self.view.variants), self.view.revision)

    def _try_next_world(self) -> None:
        world = self._imagined()
        for index in self.totals:
            turn = Rehearsal(world, clone(world.state), self.seat, Chance(f"{self.seed} dice {self.worlds}"))
            self.rules[index](turn)
            self.spent += 1 + roll_out(self.game, turn, self.study)
            self.totals[index] += self.study.worth(turn)
        self.worlds += 1
