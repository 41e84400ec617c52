"""What a nation would pay if it sailed now."""

from collections.abc import Sequence
from dataclasses import replace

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
