"""What a computer player decides from."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from games.andromeda.components import AndromedaPack
from games.andromeda.state import Board, Hand, Table
from games.andromeda.view import AndromedaView


class Weights(dict[str, float]):
    """What things are worth, in points; `training/andromeda.md` explains each. Caches tell two sets by identity."""

    __hash__ = object.__hash__  # type: ignore[assignment]


WEIGHTS = Weights(json.loads(Path(__file__).with_name("weights.json").read_text()))


@dataclass(slots=True)
class SeatKnowledge:
    """One seat's knowledge. Unlike a view it copies nothing, so rollouts can afford one for every move."""

    pack: AndromedaPack
    board: Board
    seat: int
    hand: Hand
    variants: Collection[str]
    revision: int
    weights: Weights = WEIGHTS

    @classmethod
    def of_view(cls, view: AndromedaView) -> "SeatKnowledge":
        return cls(view.pack, view.board, view.seat or 0, view.hand, view.variants, view.revision)

    @classmethod
    def at_table(cls, table: Table, seat: int, weights: Weights = WEIGHTS) -> "SeatKnowledge":
        state = table.state
        return cls(table.pack, state.board, seat, state.hands[seat], table.variants, table.revision, weights)

    @property
    def missions(self) -> list[str]:
        """The missions that the seat may complete, the common ones first since a rival may take them."""
        return [*self.board.open_missions, *([self.hand.mission] if self.hand.mission else [])]

    def unseen_missions(self) -> list[str]:
        seen = {*self.missions, *self.hand.drawn, *(key for p in self.board.players for key in p.completed)}
        return [key for key in self.pack.missions_for(len(self.board.players)) if key not in seen]

    def unseen_rooms(self) -> list[str]:
        return [room for room in self.pack.rooms_for(len(self.board.players)) if room not in self.board.rooms]
