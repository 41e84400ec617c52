"""Hiring explorers, and letting them go."""

from games.bayon.components import slashed
from games.bayon.events import CampRefilled, Dismissed, Hired, Poached
from games.bayon.rules.ending import wins
from games.bayon.rules.stakes import possible_leavers
from games.bayon.state import CAMP_SIZE, CREW_LIMIT, HIRING_FEE, POACHING_FEE, Table, Turn
from games.core.text import Text, noun
from games.core.tree import Option, Pick, branch, move


def option(table: Table) -> Option:
    state, board = table.state, table.state.board

    def cannot_pay(fee: int) -> Text | None:
        return Text("hire-too-dear", fee=fee, gold=board.player.gold) if board.player.gold < fee else None

    full = len(board.player.crew) == CREW_LIMIT
    options = []
    for number in board.camp:
        barred, warning = cannot_pay(HIRING_FEE), _spent(table, number)
        label = Text("hire-camp", card=number, fee=HIRING_FEE)
        options.append(move(str(number), label, barred=barred, name=noun(explorer=number), warning=warning))
    options.append(_deck_option(table, cannot_pay(HIRING_FEE) if state.deck else Text("deck-empty")))
    for rival, player in enumerate(board.players):
        if rival == board.active:
            continue
        barred = cannot_pay(POACHING_FEE) if player.can_be_poached else Text("only-explorer", rival=rival)
        for number in player.crew:
            label = Text("hire-rival", card=number, rival=rival, fee=POACHING_FEE)
            options.append(explorer_move(number, label, barred))
    note = Text("crew-full", limit=CREW_LIMIT) if full else None
    pick = Pick(Text("ask-hire"), options, otherwise=Text("hire-whom"), topic="hire", note=note)
    return branch("hire", Text("hire"), pick, None if board.hired is None else Text("hired-already"))


def _deck_option(table: Table, barred: Text | None) -> Option:
    deck, dismissed = table.state.deck, table.state.board.dismissed
    label, warning = Text("hire-deck", fee=HIRING_FEE), None
    if deck and len(deck) == len(dismissed):
        label, warning = Text("hire-deck-known", card=dismissed[0], fee=HIRING_FEE), _spent(table, dismissed[0])
    return move("deck", label, barred=barred, name=Text("deck-name"), warning=warning)


def stays_spent(revision: int) -> bool:
    """Whether an explorer who has acted, and is dismissed and hired back, is still without an action."""
    return revision >= 2


def _spent(table: Table, number: int) -> Text | None:
    spent = stays_spent(table.revision) and number in table.state.board.acted
    return Text("warn-has-acted", explorer=number) if spent else None


def explorer_move(number: int, label: Text, barred: Text | None = None) -> Option:
    return move(str(number), label, barred=barred, name=noun(explorer=number))


def hire(turn: Turn, word: str) -> None:
    camp = turn.state.board.camp
    if word == "deck":
        _enlist(turn, Hired(turn.seat, _draw(turn), HIRING_FEE))
    elif (number := int(word)) in camp:
        camp.remove(number)
        _enlist(turn, Hired(turn.seat, number, HIRING_FEE))
        _refill_camp(turn)
    else:
        _poach(turn, number)


def _poach(turn: Turn, number: int) -> None:
    rival, owner = next((seat, each) for seat, each in enumerate(turn.state.board.players) if number in each.crew)
    owner.crew.remove(number)
    owner.gold += POACHING_FEE
    _enlist(turn, Poached(turn.seat, rival, number, POACHING_FEE))
    wins(turn, rival)


def dismissal_menu(table: Table, prompt: Text, topic: str) -> Pick:
    crew, leavers = table.state.board.player.crew, possible_leavers(table)
    options = []
    for number in crew:
        rest = table.pack.skills_of(other for other in crew if other != number)
        barred = None if number in leavers else Text("weak-hire", explorer=number)
        options.append(explorer_move(number, Text("dismiss-card", card=number, skills=slashed(rest)), barred))
    note = next((option.barred for option in options if option.barred), None)
    pick = Pick(prompt, options, otherwise=Text("own-explorers-only"), topic=topic, note=note)
    return Pick(prompt, [branch("dismiss", Text("dismiss"), pick)], otherwise=prompt, topic=topic)


def dismiss(turn: Turn, number: int) -> None:
    board = turn.state.board
    board.player.crew.remove(number)
    turn.state.deck.append(number)
    board.dismissed.append(number)
    board.step = "act"
    turn.tell(Dismissed(turn.seat, number))
    _refill_camp(turn)


def _enlist(turn: Turn, event: Hired | Poached) -> None:
    board, number = turn.state.board, event.card
    turn.tell(event)
    board.player.gold -= event.fee
    board.player.crew.append(number)
    board.begun, board.hired = True, number
    if number in board.acted and not stays_spent(turn.revision):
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
