"""The start of a turn: contamination takes explorers off the ship."""

from collections.abc import Sequence

from games.andromeda.components import AndromedaPack, letter
from games.andromeda.events import LostExplorers, Resisted, Vaccinated
from games.andromeda.rules.card_texts import losses_in
from games.andromeda.rules.control import payout, trait
from games.andromeda.rules.scoring import points_change, trial_board
from games.andromeda.state import SUPPLY, Board, Table, Turn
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


def losses_from(pack: AndromedaPack, board: Board, seat: int, dice: Sequence[str]) -> int:
    """How many explorers these dice would cost the seat as things stand."""
    return min(max(0, dice.count("contamination") - shield(pack, board, seat)), board.aboard(seat))


def shield(pack: AndromedaPack, board: Board, seat: int) -> int:
    """How much contamination would cost the seat no explorer."""
    return board.players[seat].vaccines + trait(pack, board, seat, "immune")


def explorers(pack: AndromedaPack, board: Board, most: int) -> list[Item]:
    """The active player's explorers to choose from, no more in a room than could be chosen."""
    return [
        Item(
            board.place(slot),
            Text(
                "explorer-in",
                room=board.place(slot),
                count=board.crew[slot][board.active],
                points=payout(pack, board, board.active, slot),
            ),
            letter(slot).lower(),
        )
        for slot in board.face_up
        for _ in range(min(most, board.crew[slot][board.active]))
    ]


def withdraw(board: Board, rooms: Sequence[str]) -> None:
    for room in rooms:
        board.shift(board.active, board.rooms.index(room), SUPPLY, 1)


def points_given_up(pack: AndromedaPack, board: Board, rooms: Sequence[str]) -> int:
    """The room points that the active player would lose by withdrawing these explorers."""
    after = trial_board(board)
    withdraw(after, rooms)
    return -points_change(pack, board, after, {board.rooms.index(room) for room in rooms})


def menu(table: Table) -> Pick:
    board = table.state.board

    def losing(rooms: list[str]) -> Play:
        points = points_given_up(table.pack, board, rooms)
        return Play(Text("lose-these", count=len(rooms), loss=losses_in(rooms), points=points))

    prompt = Text("ask-lose", count=board.losses)
    victims = Several(prompt, explorers(table.pack, board, board.losses), board.losses, board.losses, losing)
    return Pick(prompt, [Option("lose", Text("verb-lose"), victims)], otherwise=prompt, topic="contamination")


def lose(turn: Turn, rooms: Sequence[str]) -> None:
    board = turn.state.board
    withdraw(board, rooms)
    board.step, board.losses = "actions", 0
    turn.tell(LostExplorers(turn.seat, len(rooms), losses_in(rooms)))
