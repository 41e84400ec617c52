"""What one seat knows of a game of Andromeda."""

from typing import Any

from pydantic import SerializerFunctionWrapHandler, field_serializer

from games.andromeda.components import AndromedaPack
from games.andromeda.state import Board, Hand, Table
from games.core.turn import clone
from games.core.view import Frame, View


class AndromedaView(View[AndromedaPack]):
    board: Board
    hand: Hand
    """Empty for a spectator."""

    @field_serializer("board", mode="wrap")
    def _without_pushed(self, board: Board, serialize: SerializerFunctionWrapHandler) -> Any:
        """The JSON seeds the computer's choices, which must stay the same in games of revision 1."""
        stored = serialize(board)
        if board.task:
            del stored["task"]["pushed"]
        return stored


def view_of(table: Table, frame: Frame) -> AndromedaView:
    seat = frame["seat"]
    board, hand = clone((table.state.board, Hand() if seat is None else table.state.hands[seat]))
    return AndromedaView(**frame, pack=table.pack, board=board, hand=hand)


def depicted(view: AndromedaView, page: str) -> tuple[AndromedaView, str]:
    return view, page if page == "icons" else ""
