"""What one seat knows of a game of Poseidon."""

from games.core.turn import clone
from games.core.view import Frame, View
from games.poseidon.components import PoseidonPack
from games.poseidon.rules import voyages
from games.poseidon.state import Board, Payout, State, Table, Voyage


class PoseidonView(View[PoseidonPack]):
    board: Board
    sealed: dict[str, int]
    """This seat's own answers."""
    best: Voyage | None
    """For the king who is about to trade."""
    payouts: list[Payout]
    """Every nation's turn so far."""


def view_of(table: Table, frame: Frame) -> PoseidonView:
    board, seat = table.state.board, frame["seat"]
    sealed = {nation: answer for nation, answer in table.state.sealed.items() if board.nations[nation].king == seat}
    best = voyages.best(table) if board.step == "trade" and seat in board.asked else None
    board, payouts = clone((board, table.state.payouts))
    return PoseidonView(**frame, pack=table.pack, board=board, sealed=sealed, best=best, payouts=payouts)


def table_of(view: PoseidonView) -> Table:
    """The view as the rules take it, for reading only: it shares the view's board."""
    return Table(view.pack, State(view.board, view.sealed, view.best), frozenset(view.variants), view.revision)
