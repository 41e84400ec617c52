"""The computer players: `normal` follows rules of thumb, `easy` fewer of them, and `strong` looks ahead with them."""

from games.core.chance import Chance
from games.core.foresight import Advice
from games.core.tree import Pick
from games.poseidon.opponent import beginner, fleets, habit
from games.poseidon.opponent.knowledge import knowledge_of
from games.poseidon.rules import rescue
from games.poseidon.view import PoseidonView


def advise(view: PoseidonView, moves: Pick, chance: Chance) -> Advice:
    return Advice(habit.choose(knowledge_of(view, chance)))


def advise_simply(view: PoseidonView, moves: Pick, chance: Chance) -> Advice:
    return Advice(beginner.choose(knowledge_of(view, chance)))


def stand_in_move(view: PoseidonView) -> str | None:
    """Keep a stand-in out of deals with other players. It still moves ships between its own nations."""
    if view.board.step == "offer":
        return "refuse"
    knowledge = knowledge_of(view, Chance(0))
    if view.board.step == "ships" and rescue.is_stranded(knowledge.table):
        return fleets.without_a_ship(knowledge, with_rivals=False)
    return None
