"""What one seat knows of a game of Bayon."""

from games.bayon.components import BayonPack
from games.bayon.state import Board, Table
from games.core.turn import clone
from games.core.view import Frame, View


class BayonView(View[BayonPack]):
    board: Board
    deck_size: int
    stacks: dict[str, list[str | None]]
    """From the top; None for a site that this seat has not seen."""


def view_of(table: Table, frame: Frame) -> BayonView:
    state = table.state
    known = state.known_to(frame["seat"])
    stacks = {key: [site if site in known else None for site in stack] for key, stack in state.stacks.items()}
    return BayonView(**frame, pack=table.pack, board=clone(state.board), deck_size=len(state.deck), stacks=stacks)
