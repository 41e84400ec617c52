"""The start of a turn: contamination takes explorers off the ship."""

from collections.abc import Sequence
from functools import partial

from games.andromeda.events import Contaminated, Resisted, Vaccinated
from games.andromeda.rules.control import trait
from games.andromeda.state import SUPPLY, Board, Table, Turn, letter
from games.core.text import Text
from games.core.tree import Item, Option, Pick, Play, Several


def begin_turn(turn: Turn, order: int) -> None:
    board = turn.state.board
    seat = board.active = next(seat for seat, player in enumerate(board.players) if player.order == order)
    player, aboard = board.player, board.aboard(seat)
    hits = player.dice.count("contamination")
    player.dice = [face for face in player.dice if face != "contamination"]
    if resisted := min(hits, trait(turn.pack, board, seat, "immune")):
        hits -= resisted
        turn.tell(Resisted(seat, resisted))
    doses = min(hits, player.vaccines)
    if doses and hits - doses < aboard:
        hits -= doses
        player.vaccines -= doses
        turn.tell(Vaccinated(seat, doses))
    board.losses = min(hits, aboard)
    board.step = "contamination" if board.losses else "actions"


def explorers(board: Board, most: int) -> list[Item]:
    """The active player's explorers to choose from, no more in a room than could be chosen."""
    return [
        Item(
            board.place(slot),
            Text("explorer-in", room=board.place(slot), count=board.crew[slot][board.active]),
            letter(slot).lower(),
        )
        for slot in board.face_up
        for _ in range(min(most, board.crew[slot][board.active]))
    ]


def withdraw(board: Board, rooms: Sequence[str]) -> None:
    for room in rooms:
        board.shift(board.active, board.rooms.index(room), SUPPLY, 1)


def menu(table: Table) -> Pick:
    board = table.state.board

    def losing(rooms: list[str]) -> Play:
        return Play(Text("lose-these", room=rooms), partial(lose, rooms=rooms))

    prompt = Text("ask-lose", count=board.losses)
    victims = Several(prompt, explorers(board, board.losses), board.losses, board.losses, losing)
    return Pick(prompt, [Option("lose", Text("verb-lose"), victims)], otherwise=prompt, topic="contamination")


def lose(turn: Turn, rooms: Sequence[str]) -> None:
    board = turn.state.board
    withdraw(board, rooms)
    board.step, board.losses = "actions", 0
    turn.tell(Contaminated(turn.seat, list(rooms)))
