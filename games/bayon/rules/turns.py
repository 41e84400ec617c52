"""A turn: gold, or a hire and one action for each explorer."""

from games.bayon.events import TookGold, TurnEnded
from games.bayon.rules import expeditions, hiring, travel
from games.bayon.rules.ending import pass_turn, wins
from games.bayon.state import CREW_LIMIT, INCOME, Table, Turn
from games.core.events import Passed
from games.core.text import Text
from games.core.tree import Pick, move

_PROMPTS = {
    (False, True, True): "ask-turn",
    (False, True, False): "ask-gold-or-hire",
    (False, False, True): "ask-gold-or-send",
    (False, False, False): "ask-gold-only",
    (True, True, True): "ask-go-on",
    (True, True, False): "ask-hire-or-end",
    (True, False, True): "ask-go-on",
    (True, False, False): "ask-end-only",
}
"""By whether the turn has begun, a hire is possible, and an explorer can be sent."""


def moves(table: Table) -> Pick:
    board = table.state.board
    match board.step:
        case "overflow":
            return hiring.dismissal_menu(table, Text("ask-overflow", limit=CREW_LIMIT), "hire")
        case "team":
            return expeditions.team_menu(table)
        case "release":
            assert board.dig is not None
            prompt = Text("ask-release-failed" if board.dig.failed else "ask-release", site=board.dig.site)
            return hiring.dismissal_menu(table, prompt, "expedition")
    too_late = Text("gold-first-only") if board.begun else None
    hire = hiring.option(table)
    errands = [travel.scout_option(table), expeditions.option(table), travel.customs_option(table)]
    options = [
        move("gold", Text("take-gold", amount=INCOME), barred=too_late, name=Text("gold-name"), weight=60),
        hire,
        *errands,
        move("end", Text("end-turn" if board.begun else "pass-turn"), weight=10 if board.begun else 1),
    ]
    can_send = any(errand.barred is None for errand in errands)
    return Pick(Text(_PROMPTS[board.begun, hire.barred is None, can_send]), options, topic="turn")


def perform(turn: Turn, words: str) -> None:
    """Find the rule of a legal move."""
    match words.split():
        case ["gold"]:
            take_gold(turn)
        case ["end"]:
            end_turn(turn)
        case ["scout", continent, number]:
            travel.scout(turn, continent, int(number))
        case ["customs", continent, number]:
            travel.move_sign(turn, continent, int(number))
        case ["expedition", continent, payment]:
            expeditions.set_out(turn, continent, () if payment == "gold" else payment.split("+"))
        case ["team", team]:
            expeditions.dig(turn, [int(number) for number in team.split("+")])
        case ["dismiss", number]:
            hiring.dismiss(turn, int(number))
            if turn.state.board.dig:
                expeditions.come_home(turn)
        case ["hire", word]:
            hiring.hire(turn, word)
        case _:
            raise ValueError(f"Bayon has no move {words!r}.")


def take_gold(turn: Turn) -> None:
    """Take gold from the bank, in place of everything else."""
    turn.state.board.player.gold += INCOME
    turn.tell(TookGold(turn.seat, INCOME))
    if not wins(turn, turn.seat):
        pass_turn(turn)


def end_turn(turn: Turn) -> None:
    turn.tell(TurnEnded(turn.seat) if turn.state.board.begun else Passed(turn.seat))
    pass_turn(turn)
