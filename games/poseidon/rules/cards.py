"""The special cards at the start of a nation round."""

from functools import partial

from games.core.text import Text, noun
from games.core.tree import Option, Pick, branch, move
from games.poseidon import events
from games.poseidon.components import SpecialCard, power_text
from games.poseidon.rules import exploring
from games.poseidon.state import Board, Table, Turn


def holder(board: Board, card: str) -> int | None:
    return next((seat for seat, player in enumerate(board.players) if card in player.cards), None)


def menu(table: Table, seat: int) -> Pick:
    board = table.state.board
    card = table.pack.card[board.queue[0]]
    targets = Pick(
        power_text(card), _targets(table, seat, card), otherwise=Text("card-needs-nation"), topic="cards"
    )
    options = [
        move(
            "keep",
            Text("keep-card", card=card.id, income=card.income[board.phase - 1]),
            keep,
            name=Text("verb-keep"),
        ),
        branch("use", Text("verb-use"), targets, weight=4),
    ]
    return Pick(Text("ask-use", card=card.id, power=power_text(card)), options, topic="cards")


def _targets(table: Table, seat: int, card: SpecialCard) -> list[Option]:
    pack, board = table.pack, table.state.board
    if card.power == "double":
        spots = dict.fromkeys(spot for n in board.ruled_by(seat) for spot in (pack.nation[n.id].home, *n.posts))
        return [
            move(
                spot,
                Text("use-double", hex=spot, value=pack.hex[spot].value),
                partial(use, target=spot),
                name=noun(hex=spot),
            )
            for spot in spots
            if spot not in board.doubled
        ]
    options = []
    for nation in board.ruled_by(seat):
        barred = None
        if card.hex and card.power in ("post", "landing"):
            barred = exploring.cannot_enter(pack, board, card.hex)
            if card.power == "post":
                barred = barred or exploring.cannot_post(pack, board, nation, card.hex, despite=card.id)
        label = Text(
            f"use-{card.power}", nation=nation.id, amount=card.amount, **({"hex": card.hex} if card.hex else {})
        )
        options.append(move(nation.id, label, partial(use, target=nation.id), barred, noun(nation=nation.id)))
    return options


def keep(turn: Turn) -> None:
    turn.tell(events.CardKept(turn.seat, turn.state.board.queue.pop(0)))
    turn.state.board.asked = []


def use(turn: Turn, target: str) -> None:
    board = turn.state.board
    card, board.asked = turn.pack.card[board.queue.pop(0)], []
    if not card.survives:
        board.players[turn.seat].cards.remove(card.id)
    turn.tell(events.CardUsed(turn.seat, card.id))
    match card.power:
        case "double":
            board.doubled.append(target)
            turn.tell(events.Doubled(target))
        case "gift":
            board.fund(board.nations[target], card.amount)
            turn.tell(events.Gifted(target, card.amount))
        case "wind":
            board.nations[target].wind += card.amount
            turn.tell(events.WindRose(target, card.amount))
        case "landing":
            board.nations[target].explorer = str(card.hex)
            turn.tell(events.Explored(target, str(card.hex)))
        case "post":
            exploring.build_post(turn, board.nations[target], str(card.hex))


def pay_income(turn: Turn) -> None:
    board = turn.state.board
    for seat, player in enumerate(board.players):
        if income := sum(turn.pack.card[card].income[board.phase - 1] for card in player.cards):
            board.pay(player, income)
            turn.tell(events.IncomePaid(seat, income))
