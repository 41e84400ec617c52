"""Phase I: the dice are rolled, and shared out by offers."""

from collections.abc import Sequence

from games.andromeda.components import FACES, Face
from games.andromeda.events import Accepted, Declined, Offered, Rolled, TookTheRest
from games.andromeda.rules import contamination
from games.andromeda.rules.card_texts import counted_dice, die_use
from games.andromeda.state import DICE, MOST_CONTAMINATION, Board, Table, Turn
from games.core.text import Text, noun
from games.core.tree import Item, Option, Pick, Play, Several, branch, move


def roll(turn: Turn) -> None:
    board = turn.state.board
    pool: list[Face] = []
    while len(pool) < DICE[len(board.players)]:
        face = turn.roll(FACES)
        if face != "contamination" or pool.count(face) < MOST_CONTAMINATION:
            pool.append(face)
    board.pool = sorted(pool, key=FACES.index)
    board.step, board.maker, board.active = "offer", board.start, board.start
    turn.tell(Rolled(board.round, list(board.pool)))


def largest_offer(board: Board) -> int:
    """The most dice that may be offered: the pool must keep two for each other free order card."""
    return len(board.pool) - 2 * (len(board.without_card) - 1)


def offer_menu(table: Table) -> Pick:
    board = table.state.board

    def offering(faces: list[str]) -> Play:
        return Play(Text("offer-these", count=len(faces), die=faces))

    prompt = Text("ask-offer", order=board.next_card, most=largest_offer(board))
    items = [Item(face, Text("with-detail", act=noun(face=face), detail=die_use(face))) for face in board.pool]
    dice = Several(prompt, items, 1, largest_offer(board), offering)
    return Pick(prompt, [Option("offer", Text("verb-offer"), dice)], otherwise=prompt, topic="offers")


def offer(turn: Turn, faces: Sequence[str]) -> None:
    board = turn.state.board
    board.offer = [face for face in FACES for _ in range(faces.count(face))]
    for face in board.offer:
        board.pool.remove(face)
    board.step, board.active = "answer", next_without_card(board, board.maker)
    turn.tell(Offered(turn.seat, list(board.offer), board.next_card))


def next_without_card(board: Board, seat: int) -> int:
    return min(board.without_card, key=lambda other: (other - seat - 1) % len(board.players))


def answer_menu(table: Table) -> Pick:
    board = table.state.board
    returned = board.active == board.maker
    losses = {
        face: contamination.losses_from(table.pack, board, board.active, [*board.offer, face])
        for face in board.pool
    }
    unavoidable = min(losses.values()) if returned else 0
    extras = [
        move(
            face,
            _accept_label(table, face, warned=count > unavoidable),
            name=noun(face=face),
            warning=Text("warn-contamination", count=count) if count > unavoidable else None,
        )
        for face, count in losses.items()
    ]
    offered = counted_dice(board.offer)
    prompt = Text("ask-returned" if returned else "ask-answer", die=offered, order=board.next_card)
    if unavoidable:
        prompt = Text("ask-with-losses", question=prompt, count=unavoidable)
    refusal, risk = Text("verb-decline"), None
    if len(board.without_card) == 2:
        refusal = Text("decline-for-the-rest", order=board.next_card + 1)
        risk = None if returned else _risk_of_the_rest(table)
    options = [
        branch(
            "accept",
            Text("verb-accept"),
            Pick(prompt, extras, otherwise=Text("extra-rule"), topic="offers"),
            inline=True,
        ),
        move("decline", refusal, barred=Text("must-accept") if returned else None, warning=risk),
    ]
    return Pick(prompt, options, topic="offers")


def _accept_label(table: Table, face: Face, warned: bool) -> Text:
    """Say what the added die does, but only in round 1 and without a warning: long buttons crowd a phone."""
    board = table.state.board
    if warned or board.round > 1 or face == "contamination":
        return Text("accept-with", face=face)
    use = die_use(face, table.pack.race[board.player.race].boost(face))
    return Text("with-detail", act=Text("accept-with", face=face), detail=use)


def _risk_of_the_rest(table: Table) -> Text | None:
    """What the pool's contamination costs whoever is left with it, once the maker has taken any one die."""
    board, pool = table.state.board, table.state.board.pool
    losses = [
        contamination.losses_from(table.pack, board, board.active, pool[:taken] + pool[taken + 1 :])
        for taken in range(len(pool))
    ]
    if not any(losses):
        return None
    return Text("warn-contamination" if min(losses) == max(losses) else "warn-risk", count=max(losses))


def decline(turn: Turn) -> None:
    turn.state.board.active = next_without_card(turn.state.board, turn.seat)
    turn.tell(Declined(turn.seat))


def accept(turn: Turn, extra: Face) -> None:
    board = turn.state.board
    board.pool.remove(extra)
    turn.tell(Accepted(turn.seat, board.next_card, list(board.offer), extra))
    _take(board, turn.seat, [*board.offer, extra])
    board.offer = []
    if len(board.without_card) > 1:
        if board.maker == turn.seat:
            board.maker = next_without_card(board, turn.seat)
        board.step, board.active = "offer", board.maker
        return
    [last] = board.without_card
    turn.tell(TookTheRest(last, board.next_card, list(board.pool)))
    _take(board, last, board.pool)
    board.pool = []
    contamination.begin_turn(turn, order=1)


def _take(board: Board, seat: int, dice: list[Face]) -> None:
    board.players[seat].order, board.players[seat].dice = board.next_card, sorted(dice, key=FACES.index)
