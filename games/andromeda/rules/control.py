"""Who holds a room, and what that is worth."""

from games.andromeda.components import AndromedaPack
from games.andromeda.state import Board


def trait(pack: AndromedaPack, board: Board, seat: int, kind: str) -> int:
    """How strongly the seat's race has this trait; 0 if it has not."""
    found = pack.race[board.players[seat].race].trait
    return found.count if found and found.kind == kind else 0


def holders(pack: AndromedaPack, board: Board, slot: int) -> list[int]:
    """The seats with the most explorers there, if that meets the room's minimum."""
    room, counts = board.rooms[slot], board.crew[slot]
    most = max(counts)
    if room is None or most < pack.room[room].minimum:
        return []
    if counts.count(most) == 1:
        return [counts.index(most)]
    tied = [seat for seat, count in enumerate(counts) if count == most]
    return [seat for seat in tied if trait(pack, board, seat, "ties")] or tied


def controls(pack: AndromedaPack, board: Board, seat: int, slot: int) -> bool:
    return board.crew[slot][seat] > 0 and holders(pack, board, slot) == [seat]


def payout(pack: AndromedaPack, board: Board, seat: int, slot: int) -> int:
    """The points that the room pays the seat now."""
    sharing = holders(pack, board, slot)
    return pack.room[board.place(slot)].points // len(sharing) if seat in sharing else 0


def room_points(pack: AndromedaPack, board: Board) -> list[int]:
    points = [0] * len(board.players)
    for slot, room in enumerate(board.rooms):
        sharing = holders(pack, board, slot)
        for seat in sharing:
            points[seat] += pack.room[str(room)].points // len(sharing)
    return points


def scores(pack: AndromedaPack, board: Board) -> list[int]:
    return [
        rooms + sum(pack.mission[mission].points for mission in player.completed)
        for rooms, player in zip(room_points(pack, board), board.players, strict=True)
    ]
