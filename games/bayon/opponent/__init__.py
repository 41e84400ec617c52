"""The computer players. All of them decide by a `Situation`, which holds only what their seat knows."""

from games.bayon.opponent import beginner, habit
from games.bayon.opponent.foresight import table_from
from games.bayon.opponent.reasons import explained
from games.bayon.opponent.situation import situation_of
from games.bayon.view import BayonView
from games.core.chance import Chance
from games.core.foresight import Advice
from games.core.tree import Pick


def advise(view: BayonView, moves: Pick, chance: Chance) -> Advice:
    table = table_from(view, chance)
    return explained(table, habit.choose(situation_of(table, view.board.active)))


def advise_simply(view: BayonView, moves: Pick, chance: Chance) -> Advice:
    table = table_from(view, chance)
    return explained(table, beginner.choose(situation_of(table, view.board.active), chance))
