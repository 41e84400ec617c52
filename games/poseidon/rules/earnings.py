"""What a nation would pay if it sailed now, and labels that put off the route search that this costs."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from games.core.text import Text
from games.poseidon.components import PoseidonPack
from games.poseidon.rules import voyages
from games.poseidon.state import Board


def would_pay(pack: PoseidonPack, board: Board, nation_id: str, fleet: Sequence[int] | None = None) -> int:
    """What one merchant would earn on the nation's best route, with its own ships or with `fleet`."""
    nation = board.nations[nation_id]
    if fleet is not None:
        nation = replace(nation, ships=list(fleet))
    if not nation.ships:
        return 0
    _, value, _ = voyages.solve(voyages.waters_of(pack, board, nation))
    return value


def next_voyage(pack: PoseidonPack, board: Board, nation_id: str, fleet: Sequence[int]) -> int:
    """What one merchant would earn with this fleet in a later round, when this round's wind has dropped."""
    calm = replace(board.nations[nation_id], wind=0)
    return would_pay(pack, replace(board, nations={nation_id: calm}), nation_id, fleet)


def voyage_income(pack: PoseidonPack, board: Board, seat: int) -> int:
    """What the seat's merchants would earn if every nation sailed now."""
    held = board.players[seat].merchants
    return sum(count * would_pay(pack, board, nation) for nation, count in held.items() if count)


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
