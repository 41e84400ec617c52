"""A turn: gold, or a hire and one action for each explorer."""

from games.bayon.events import TookGold, TurnEnded
from games.bayon.rules import expeditions, hiring, travel
from games.bayon.rules.ending import pass_turn, wins
from games.bayon.state import INCOME, Table, Turn
from games.core.events import Passed
from games.core.text import Text
from games.core.tree import Pick, move


def moves(table: Table) -> Pick:
    board = table.state.board
    match board.step:
        case "overflow":
            return hiring.overflow_menu(table)
        case "team":
            return expeditions.team_menu(table)
        case "release":
            return expeditions.release_menu(table)
    too_late = Text("gold-first-only") if board.begun else None
    options = [
        move("gold", Text("take-gold", amount=INCOME), take_gold, too_late, Text("gold-name"), weight=60),
        hiring.option(table),
        travel.scout_option(table),
        expeditions.option(table),
        travel.customs_option(table),
        move("end", Text("end-turn"), end_turn, weight=10 if board.begun else 1),
    ]
    return Pick(Text("ask-go-on" if board.begun else "ask-turn"), options, topic="turn")


def take_gold(turn: Turn) -> None:
    """Take gold from the bank, in place of everything else."""
    turn.state.board.player.gold += INCOME
    turn.tell(TookGold(turn.seat, INCOME))
    if not wins(turn, turn.seat):
        pass_turn(turn)


def end_turn(turn: Turn) -> None:
    turn.tell(TurnEnded(turn.seat) if turn.state.board.begun else Passed(turn.seat))
    pass_turn(turn)
