"""How turns and the game end."""

from games.bayon.events import RoundBegan, TargetReached, TimeRanOut
from games.bayon.state import LAST_ROUND, Turn


def wins(turn: Turn, seat: int) -> bool:
    """End the game if this seat has reached the target, even out of turn, and say whether it has."""
    board = turn.state.board
    total = board.players[seat].total(turn.pack)
    if total >= board.target:
        board.winners = [seat]
        turn.tell(TargetReached(seat, total))
    return bool(board.winners)


def pass_turn(turn: Turn) -> None:
    board = turn.state.board
    board.begun, board.hired, board.acted = False, None, []
    turn.state.scouted_this_turn = []
    board.active = (board.active + 1) % len(board.players)
    if board.active > 0:
        return
    if board.round < LAST_ROUND:
        board.round += 1
        turn.tell(RoundBegan(board.round))
        return
    totals = [player.total(turn.pack) for player in board.players]
    board.winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
    turn.tell(TimeRanOut(LAST_ROUND))
