"""Pig with what `strong` needs. docs/adding-a-game.md walks through it."""

from games.core.foresight import Advice, Foresight, Study
from games.core.text import Text
from games.core.tree import listed_moves
from tests.pig.game import Pig, State, bank, roll


class PigForesight(Foresight):
    def study(self, view, moves, chance):
        candidates = [Advice(words, Text("because", pot=view.pot)) for words, _ in listed_moves(moves)]
        return Study(candidates, worth=lambda table: table.state.winner == view.seat, budget=1500)

    def imagine(self, view, chance):
        return State(list(view.scores), view.seat, view.pot)

    def play_by_habit(self, turn):
        state = turn.state
        if state.pot >= min(20, turn.pack.target - state.banked[turn.seat]):
            bank(turn)
            return "bank"
        roll(turn)
        return "roll"


class FarSightedPig(Pig):
    foresight = PigForesight()
