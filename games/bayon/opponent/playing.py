"""Plays a move from its words, without building the menu."""

from games.bayon.rules import expeditions, hiring, travel, turns
from games.bayon.state import Turn


def play(turn: Turn, words: str) -> None:
    """The words must be a legal move."""
    board = turn.state.board
    match words.split():
        case ["gold"]:
            turns.take_gold(turn)
        case ["end"]:
            turns.end_turn(turn)
        case ["scout", continent, number]:
            travel.scout(turn, continent, int(number))
        case ["customs", continent, number]:
            travel.move_sign(turn, continent, int(number))
        case ["expedition", continent, payment]:
            expeditions.set_out(turn, continent, () if payment == "gold" else payment.split("+"))
        case ["team", team]:
            expeditions.dig(turn, [int(number) for number in team.split("+")])
        case ["dismiss", number] if board.step == "overflow":
            hiring.make_room(turn, int(number))
        case ["dismiss", number]:
            expeditions.release(turn, int(number))
        case ["hire", "deck"]:
            hiring.hire_from_deck(turn)
        case ["hire", number] if int(number) in board.camp:
            hiring.hire_from_camp(turn, int(number))
        case ["hire", number]:
            owner = next(seat for seat, player in enumerate(board.players) if int(number) in player.crew)
            hiring.poach(turn, owner, int(number))
