"""Pig with all that looking ahead needs. docs/adding-a-game.md walks through it."""

from games.core.foresight import Foresight
from tests.pig.game import Pig, State


class PigForesight(Foresight):
    def imagine(self, view, chance):
        return State(list(view.scores), view.waiting_for[0], view.pot)


class FarSightedPig(Pig):
    foresight = PigForesight()
