"""What one seat knows of a game of Andromeda."""

from games.andromeda.components import AndromedaPack
from games.andromeda.state import Board, Hand, Table
from games.core.turn import clone
from games.core.view import Frame, View


class AndromedaView(View[AndromedaPack]):
    board: Board
    hand: Hand
    """Empty for a spectator."""


def view_of(table: Table, frame: Frame) -> AndromedaView:
    seat = frame["seat"]
    board, hand = clone((table.state.board, Hand() if seat is None else table.state.hands[seat]))
    return AndromedaView(**frame, pack=table.pack, board=board, hand=hand)


def depicted(view: AndromedaView, page: str) -> tuple[AndromedaView, str]:
    return view, page if page == "icons" else ""
