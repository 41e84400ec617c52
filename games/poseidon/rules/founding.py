"""Founding a nation. Only what the player can afford and may hold is offered."""

from functools import partial

from games.core.text import Text
from games.core.tree import Option, Pick, branch, move
from games.poseidon.events import Founded
from games.poseidon.rules import prestige as track
from games.poseidon.state import HOLDING_LIMIT, KINGS_MERCHANTS, Nation, Table, Turn

FEWEST_ISSUED = 5


def room_for(table: Table, seat: int, nation: str) -> int:
    """How many more merchants of this nation the holding limit allows."""
    board = table.state.board
    player = board.players[seat]
    held = player.held(nation) if "as-printed" in table.variants else sum(player.merchants.values())
    return HOLDING_LIMIT[len(board.players)] - held


def cannot_buy(table: Table, seat: int, nation: str, count: int, price: int) -> Text | None:
    board = table.state.board
    if count > room_for(table, seat, nation):
        return Text("holding-limit", limit=HOLDING_LIMIT[len(board.players)], count=count)
    if count * price > board.players[seat].cash:
        return Text("too-dear", count=count, price=price, cost=count * price, cash=board.players[seat].cash)
    return None


def fewest_bought(issued: int) -> int:
    return (issued + 1) // 2


def treasury_of(table: Table, price: int, issued: int, bought: int) -> int:
    """What a new nation starts with."""
    return price * (issued + bought if "as-printed" in table.variants else issued)


def option(table: Table, seat: int) -> Option:
    pack, board = table.pack, table.state.board
    options = []
    for card in pack.nations_for(len(board.players)):
        barred = cannot_buy(table, seat, card.id, KINGS_MERCHANTS, pack.track[0])
        barred = Text("already-founded", nation=card.id) if card.id in board.nations else barred
        home = {"letter": card.letter.upper(), "value": pack.hex[card.home].value}
        label = Text("nation-to-found", nation=card.id, potentials=card.potentials, **home)
        options.append(Option(card.id, label, partial(_prestiges, table, seat, card.id), barred))
    pick = Pick(Text("ask-found"), options, topic="founding", page="homes")
    return branch("found", Text("verb-found"), pick, Text("one-purchase") if board.bought else None, weight=15)


def _prestiges(table: Table, seat: int, nation: str) -> Pick:
    options = [
        Option(
            str(price),
            Text(
                "prestige-choice",
                prestige=price,
                cost=KINGS_MERCHANTS * price,
                treasury=treasury_of(table, price, FEWEST_ISSUED, KINGS_MERCHANTS),
            ),
            partial(_issues, table, seat, nation, price),
            cannot_buy(table, seat, nation, KINGS_MERCHANTS, price),
        )
        for price in table.pack.track
    ]
    return Pick(Text("ask-prestige", nation=nation), options, topic="founding")


def _issues(table: Table, seat: int, nation: str, price: int) -> Pick:
    potentials = table.pack.nation[nation].potentials
    options = [
        Option(
            str(issued),
            Text(
                "issue-choice",
                issued=issued,
                treasury=treasury_of(table, price, issued, fewest_bought(issued)),
                grows="as-printed" in table.variants,
                cost=fewest_bought(issued) * price,
            ),
            partial(_purchases, table, seat, nation, price, issued),
            cannot_buy(table, seat, nation, fewest_bought(issued), price),
        )
        for issued in range(FEWEST_ISSUED, potentials + 1, 2)
    ]
    return Pick(
        Text("ask-issued", nation=nation, prestige=price),
        options,
        otherwise=Text("odd-issue", most=potentials),
        topic="founding",
    )


def _purchases(table: Table, seat: int, nation: str, price: int, issued: int) -> Pick:
    options = [
        move(
            str(bought),
            Text(
                "found-whole",
                nation=nation,
                prestige=price,
                issued=issued,
                bought=bought,
                cost=bought * price,
                treasury=treasury_of(table, price, issued, bought),
            ),
            barred=cannot_buy(table, seat, nation, bought, price),
        )
        for bought in range(fewest_bought(issued), issued + 1)
    ]
    return Pick(
        Text("ask-bought", nation=nation, issued=issued, prestige=price),
        options,
        otherwise=Text("half-at-least"),
        topic="founding",
    )


def found(turn: Turn, nation: str, price: int, issued: int, bought: int) -> None:
    board, card = turn.state.board, turn.pack.nation[nation]
    player = board.players[turn.seat]
    founded = Nation(nation, turn.seat, price, card.potentials - issued, card.home, pool=issued - bought)
    track.place(board, founded)
    board.unfounded.remove(nation)
    board.fund(founded, treasury_of(turn, price, issued, bought))
    board.pay(player, -bought * price)
    player.merchants[nation] = bought
    player.founded.append(nation)
    board.bought = board.dealt = True
    turn.tell(Founded(turn.seat, nation, price, issued, bought))
