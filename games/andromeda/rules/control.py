"""Who holds a room, and what that is worth."""

from collections.abc import Callable, Sequence

from games.andromeda.components import AndromedaPack, Room
from games.andromeda.state import Board, Player


def trait(pack: AndromedaPack, board: Board, seat: int, kind: str) -> int:
    return pack.race[board.players[seat].race].has(kind)


def holders_among(room: Room, counts: Sequence[int], wins_ties: Callable[[int], int]) -> list[int]:
    """The seats with the most explorers, if that meets the room's minimum."""
    most = max(counts)
    if most < room.minimum:
        return []
    if counts.count(most) == 1:
        return [counts.index(most)]
    tied = [seat for seat, count in enumerate(counts) if count == most]
    return [seat for seat in tied if wins_ties(seat)] or tied


def holders(pack: AndromedaPack, board: Board, slot: int) -> list[int]:
    if room := board.rooms[slot]:
        return holders_among(pack.room[room], board.crew[slot], lambda seat: trait(pack, board, seat, "ties"))
    return []


def share(room: Room, sharing: Sequence[int], seat: int) -> int:
    return room.points // len(sharing) if seat in sharing else 0


def controls(pack: AndromedaPack, board: Board, seat: int, slot: int) -> bool:
    return board.crew[slot][seat] > 0 and holders(pack, board, slot) == [seat]


def payout(pack: AndromedaPack, board: Board, seat: int, slot: int) -> int:
    """The points that the room pays the seat now."""
    sharing = holders(pack, board, slot)
    return share(pack.room[board.place(slot)], sharing, seat) if sharing else 0


def room_points(pack: AndromedaPack, board: Board) -> list[int]:
    points = [0] * len(board.players)
    for slot, room in enumerate(board.rooms):
        sharing = holders(pack, board, slot)
        for seat in sharing:
            points[seat] += share(pack.room[str(room)], sharing, seat)
    return points


def mission_points(pack: AndromedaPack, player: Player) -> int:
    return sum([pack.mission[mission].points for mission in player.completed])


def scores(pack: AndromedaPack, board: Board) -> list[int]:
    from_rooms = room_points(pack, board)
    return [rooms + mission_points(pack, player) for rooms, player in zip(from_rooms, board.players, strict=True)]
