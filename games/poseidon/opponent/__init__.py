"""The computer players: `normal` follows rules of thumb, `easy` fewer of them, and `strong` looks ahead with them."""

from games.core.chance import Chance
from games.core.contract import Advice
from games.core.tree import Pick
from games.poseidon.opponent import beginner, fleets, habit
from games.poseidon.opponent.foresight import knowledge_of
from games.poseidon.opponent.reasons import advice
from games.poseidon.view import PoseidonView


def advise(view: PoseidonView, moves: Pick, chance: Chance) -> Advice:
    knowledge = knowledge_of(view, chance)
    return advice(knowledge, habit.choose(knowledge))


def advise_simply(view: PoseidonView, moves: Pick, chance: Chance) -> Advice:
    knowledge = knowledge_of(view, chance)
    return advice(knowledge, beginner.choose(knowledge))


def stand_in_move(view: PoseidonView) -> str | None:
    """Keep a stand-in out of deals with other players. It still moves ships between its own nations."""
    if view.board.step == "offer":
        return "refuse"
    knowledge = knowledge_of(view, Chance(0))
    if view.board.step == "ships" and fleets.is_stranded(knowledge):
        return fleets.without_a_ship(knowledge, with_rivals=False)
    return None
