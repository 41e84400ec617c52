"""Hiring explorers, and letting them go."""

from functools import partial

from games.bayon.events import CampRefilled, Dismissed, Hired, Poached
from games.bayon.rules.ending import wins
from games.bayon.state import CAMP_SIZE, CREW_LIMIT, HIRING_FEE, POACHING_FEE, Table, Turn
from games.core.text import Text, noun
from games.core.tree import Option, Pick, Rule, branch, move


def option(table: Table) -> Option:
    state, board = table.state, table.state.board

    def cannot_pay(fee: int) -> Text | None:
        return Text("hire-too-dear", fee=fee, gold=board.player.gold) if board.player.gold < fee else None

    options = []
    for number in board.camp:
        label = Text("hire-camp", card=number, fee=HIRING_FEE)
        options.append(explorer_move(number, label, partial(hire_from_camp, number=number), cannot_pay(HIRING_FEE)))
    barred = cannot_pay(HIRING_FEE) if state.deck else Text("deck-empty")
    options.append(move("deck", Text("hire-deck", fee=HIRING_FEE), hire_from_deck, barred, Text("deck-name")))
    for rival, player in enumerate(board.players):
        if rival == board.active:
            continue
        barred = cannot_pay(POACHING_FEE) if len(player.crew) > 1 else Text("only-explorer", rival=rival)
        for number in player.crew:
            label = Text("hire-rival", card=number, rival=rival, fee=POACHING_FEE)
            options.append(explorer_move(number, label, partial(poach, rival=rival, number=number), barred))
    pick = Pick(Text("ask-hire"), options, otherwise=Text("hire-whom"), topic="hire")
    return branch("hire", Text("hire"), pick, None if board.hired is None else Text("hired-already"))


def explorer_move(number: int, label: Text, rule: Rule, barred: Text | None = None) -> Option:
    return move(str(number), label, rule, barred, noun(explorer=number))


def hire_from_camp(turn: Turn, number: int) -> None:
    turn.state.board.camp.remove(number)
    turn.tell(Hired(turn.seat, number, HIRING_FEE))
    _enlist(turn, number, HIRING_FEE)
    _refill_camp(turn)


def hire_from_deck(turn: Turn) -> None:
    number = _draw(turn)
    turn.tell(Hired(turn.seat, number, HIRING_FEE))
    _enlist(turn, number, HIRING_FEE)


def poach(turn: Turn, rival: int, number: int) -> None:
    owner = turn.state.board.players[rival]
    owner.crew.remove(number)
    owner.gold += POACHING_FEE
    turn.tell(Poached(turn.seat, rival, number, POACHING_FEE))
    _enlist(turn, number, POACHING_FEE)
    wins(turn, rival)


def overflow_menu(table: Table) -> Pick:
    crew = table.state.board.player.crew
    options = [explorer_move(n, Text("dismiss-card", card=n), partial(_make_room, number=n)) for n in crew]
    return dismissal_menu(Text("ask-overflow", limit=CREW_LIMIT), options, "hire")


def dismissal_menu(prompt: Text, options: list[Option], topic: str) -> Pick:
    pick = Pick(prompt, options, otherwise=Text("own-explorers-only"), topic=topic)
    return Pick(prompt, [branch("dismiss", Text("dismiss"), pick)], otherwise=prompt, topic=topic)


def put_under_deck(turn: Turn, number: int) -> None:
    board = turn.state.board
    board.player.crew.remove(number)
    turn.state.deck.append(number)
    board.dismissed.append(number)
    turn.tell(Dismissed(turn.seat, number))
    _refill_camp(turn)


def _make_room(turn: Turn, number: int) -> None:
    put_under_deck(turn, number)
    turn.state.board.step = "act"


def _enlist(turn: Turn, number: int, fee: int) -> None:
    board = turn.state.board
    board.player.gold -= fee
    board.player.crew.append(number)
    board.begun, board.hired = True, number
    if number in board.acted:
        board.acted.remove(number)
    if len(board.player.crew) > CREW_LIMIT:
        board.step = "overflow"


def _draw(turn: Turn) -> int:
    number = turn.draw(turn.state.deck)
    if number in turn.state.board.dismissed:
        turn.state.board.dismissed.remove(number)
    return number


def _refill_camp(turn: Turn) -> None:
    camp = turn.state.board.camp
    while len(camp) < CAMP_SIZE and turn.state.deck:
        camp.append(_draw(turn))
        turn.tell(CampRefilled(camp[-1]))
