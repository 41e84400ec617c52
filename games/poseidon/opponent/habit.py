"""The rules of thumb as one player: `normal`, and everybody in `strong`'s rollouts. It never builds the menu."""

from collections.abc import Callable

from games.poseidon.opponent import fleets, investing, navigating, ruling
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.state import Step

_DECISIONS: dict[Step, Callable[[SeatKnowledge], str]] = {
    "draft": investing.draft,
    "market": investing.market,
    "crown": investing.crown,
    "raise": lambda knowledge: investing.forced_sales(knowledge)[0],
    "explore": lambda knowledge: navigating.moves(knowledge, 1)[0],
    "cards": ruling.cards,
    "allowance": ruling.allowance,
    "trade": ruling.trade,
    "issue": ruling.issue,
    "ships": fleets.ships,
    "offer": fleets.answer_offer,
}


def choose(knowledge: SeatKnowledge) -> str:
    return _DECISIONS[knowledge.board.step](knowledge)
