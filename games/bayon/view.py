"""What one seat knows of a game of Bayon."""

from games.bayon.components import BayonPack
from games.bayon.rules.prospects import possible_tops
from games.bayon.state import Board, Table
from games.core.turn import clone
from games.core.view import Frame, View


class BayonView(View[BayonPack]):
    board: Board
    deck_size: int
    stacks: dict[str, list[str | None]]
    """From the top; None for a site that this seat has not seen."""
    scouted_this_turn: tuple[str, ...] = ()
    """By this seat."""

    def tops(self, continent: str) -> list[str]:
        """The sites that can lie on top of this stack."""
        return possible_tops(self.pack, continent, self.stacks[continent], self.board.revealed)


def view_of(table: Table, frame: Frame) -> BayonView:
    state = table.state
    stacks = state.stacks_seen_by(frame["seat"])
    scouted = tuple(state.scouted_this_turn) if frame["seat"] == state.board.active else ()
    return BayonView(
        **frame,
        pack=table.pack,
        board=clone(state.board),
        deck_size=len(state.deck),
        stacks=stacks,
        scouted_this_turn=scouted,
    )


def depicted(view: BayonView, page: str) -> tuple[BayonView, str]:
    """All pages have one picture, and seats that have seen the same sites get the same."""
    return view.model_copy(update={"seat": None, "scouted_this_turn": ()}), ""
