"""Founding a nation. Only what the player can afford and may hold is offered."""

from collections.abc import Callable
from functools import partial

from games.core.text import Text
from games.core.tree import Option, Pick, Play, branch
from games.poseidon.events import Founded
from games.poseidon.rules import prestige as track
from games.poseidon.state import HOLDING_LIMIT, KINGS_MERCHANTS, Nation, Table, Turn

FEWEST_ISSUED = 5
Then = Callable[[], Pick] | None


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
        options.append(Option(card.id, label, partial(_terms, table, seat, card.id), barred))
    pick = Pick(Text("ask-found"), options, topic="founding", page="homes")
    return branch("found", Text("verb-found"), pick, Text("one-purchase") if board.bought else None, weight=15)


def _terms(table: Table, seat: int, nation: str) -> Pick:
    """Ask for the prestige, then for the merchants that are issued, then for those that the founder buys."""
    potentials, grows = table.pack.nation[nation].potentials, "as-printed" in table.variants

    def answer(word: int, message: str, price: int, issued: int, bought: int, then: Then = None) -> Option:
        """It is labelled and barred by the cheapest founding that it leads to."""
        money = {"cost": bought * price, "treasury": treasury_of(table, price, issued, bought), "grows": grows}
        label = Text(message, nation=nation, prestige=price, issued=issued, bought=bought, **money)
        return Option(str(word), label, then or Play(label), cannot_buy(table, seat, nation, bought, price))

    def purchases(price: int, issued: int) -> Pick:
        counts = range(fewest_bought(issued), issued + 1)
        options = [answer(bought, "found-whole", price, issued, bought) for bought in counts]
        prompt = Text("ask-bought", nation=nation, issued=issued, prestige=price)
        return Pick(prompt, options, otherwise=Text("half-at-least"), topic="founding")

    def issues(price: int) -> Pick:
        options = [
            answer(issued, "issue-choice", price, issued, fewest_bought(issued), partial(purchases, price, issued))
            for issued in range(FEWEST_ISSUED, potentials + 1, 2)
        ]
        prompt = Text("ask-issued", nation=nation, prestige=price)
        return Pick(prompt, options, otherwise=Text("odd-issue", most=potentials), topic="founding")

    prestiges = [
        answer(price, "prestige-choice", price, FEWEST_ISSUED, KINGS_MERCHANTS, partial(issues, price))
        for price in table.pack.track
    ]
    return Pick(Text("ask-prestige", nation=nation), prestiges, topic="founding")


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
