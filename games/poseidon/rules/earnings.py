"""What a nation would pay if it sailed now, and labels that put off the route search that this costs."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from games.core.text import Text
from games.poseidon.components import PoseidonPack
from games.poseidon.rules import voyages
from games.poseidon.state import Board, Nation


def would_pay(pack: PoseidonPack, board: Board, nation: Nation) -> int:
    """What one merchant would earn on the nation's best route. The nation may be a changed copy of the board's."""
    if not nation.ships:
        return 0
    _, value, _ = voyages.solve(voyages.waters_of(pack, board, nation))
    return value


def voyage_income(pack: PoseidonPack, board: Board, seat: int) -> int:
    """What the seat's merchants would earn if every nation sailed now."""
    held = board.players[seat].merchants
    return sum(count * would_pay(pack, board, board.nations[key]) for key, count in held.items() if count)


class Deferred(Text):
    """A text that is made only when it is read. Every move builds its menu, and a replay reads none of them."""

    def __init__(self, make: Callable[[], Text]) -> None:
        self._make = make

    @cached_property
    def _text(self) -> Text:
        return self._make()

    def __getattr__(self, name: str) -> Any:
        """Supplies `key` and `arguments`, whose slots stay empty."""
        return getattr(self._text, name)
