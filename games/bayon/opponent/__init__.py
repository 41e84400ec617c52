"""The computer players. All of them decide by a `SeatKnowledge`, which holds only what their seat knows."""

from games.bayon.opponent import beginner, habit
from games.bayon.opponent.foresight import table_from
from games.bayon.opponent.knowledge import knowledge_of
from games.bayon.opponent.reasons import explained
from games.bayon.view import BayonView
from games.core.chance import Chance
from games.core.foresight import Advice
from games.core.tree import Pick


def advise(view: BayonView, moves: Pick, chance: Chance) -> Advice:
    table = table_from(view, chance)
    return explained(table, habit.choose(knowledge_of(table, view.board.active)))


def advise_simply(view: BayonView, moves: Pick, chance: Chance) -> Advice:
    table = table_from(view, chance)
    return explained(table, beginner.choose(knowledge_of(table, view.board.active), chance))
