"""Where each player's points come from, and who wins with them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from games.andromeda.components import AndromedaPack
from games.andromeda.events import Cause, TieBroken, TieShared
from games.andromeda.rules.control import holders, payout, room_points, scores
from games.andromeda.state import Board


def causes(pack: AndromedaPack, board: Board, seat: int) -> Iterator[Cause]:
    """The rooms that pay the seat now, then the missions that it has completed."""
    for slot in board.face_up:
        if points := payout(pack, board, seat, slot):
            kind = "room" if len(holders(pack, board, slot)) == 1 else "shared"
            yield Cause(kind=kind, card=board.place(slot), points=points)
    for key in board.players[seat].completed:
        yield Cause(kind="mission", card=key, points=pack.mission[key].points)


def leaders(pack: AndromedaPack, board: Board) -> list[int]:
    ranks = list(zip(scores(pack, board), room_points(pack, board), strict=True))
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def tie_break(pack: AndromedaPack, board: Board) -> TieBroken | TieShared | None:
    """How a tie for the most points is settled; None if there is none."""
    totals, from_rooms, winners = scores(pack, board), room_points(pack, board), leaders(pack, board)
    tied = [seat for seat, total in enumerate(totals) if total == max(totals)]
    if len(tied) == 1:
        return None
    most = from_rooms[winners[0]]
    if winners == tied:
        return TieShared(tied, max(totals), most)
    return TieBroken(winners, max(totals), most, max(from_rooms[seat] for seat in tied if seat not in winners))


def trial_board(board: Board) -> Board:
    """A board on which explorers can be moved without touching this one."""
    return replace(board, crew=[list(row) for row in board.crew])


def points_change(pack: AndromedaPack, before: Board, after: Board, slots: Iterable[int]) -> int:
    """How many more points these rooms pay the active player on the second board."""
    seat = before.active
    return sum(payout(pack, after, seat, slot) - payout(pack, before, seat, slot) for slot in slots)
