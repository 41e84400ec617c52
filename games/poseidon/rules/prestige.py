"""The prestige track, and the order of nations that follows from it."""

from games.poseidon.components import PoseidonPack
from games.poseidon.events import PrestigeFell
from games.poseidon.state import Board, Nation, Turn


def shifted(pack: PoseidonPack, prestige: int, spaces: int) -> int:
    return pack.track[max(0, min(len(pack.track) - 1, pack.track.index(prestige) + spaces))]


def step(pack: PoseidonPack, nation: Nation, spaces: int) -> int:
    """How much one merchant gains or loses when the nation moves by these spaces."""
    return abs(shifted(pack, nation.prestige, spaces) - nation.prestige)


def place(board: Board, nation: Nation) -> None:
    """Put the nation's marker underneath those already on its space."""
    others = [other for other in board.nations.values() if other is not nation]
    board.nations = {each.id: each for each in sorted([*others, nation], key=lambda each: -each.prestige)}


def shift(turn: Turn, nation: Nation, spaces: int) -> None:
    """Move the nation's marker. At the end of the track, one that cannot move keeps its place in the stack."""
    if (prestige := shifted(turn.pack, nation.prestige, spaces)) != nation.prestige:
        for seat, player in enumerate(turn.state.board.players):
            turn.state.book("prestige", seat, player.held(nation.id) * (prestige - nation.prestige))
        nation.prestige = prestige
        place(turn.state.board, nation)
        if spaces < 0:
            turn.tell(PrestigeFell(nation.id, prestige))
