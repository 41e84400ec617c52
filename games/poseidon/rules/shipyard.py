"""Buying from the supply, and the phases that it starts."""

from functools import partial

from games.core.text import Text, noun
from games.core.tree import Option, Pick, branch, move
from games.poseidon.components import ENDLESS, ship_word
from games.poseidon.events import PhaseBegan, ShipBought, TradedIn
from games.poseidon.rules import kings
from games.poseidon.state import FLEET_LIMIT, Board, Table, Turn

STARTED_BY = {2: 4, 3: 6, 4: ENDLESS}
SCRAPS = {2: 2, 3: 3, 4: 4}
ISSUES = {2: 4, 3: 6, 4: 0}


def phases_started(board: Board, ship: int) -> list[int]:
    """List the phases that this ship starts, including any whose own ships were all discarded."""
    return [phase for phase, first in STARTED_BY.items() if phase > board.phase and ship >= first]


def scraps(board: Board, ship: int) -> list[int]:
    return [SCRAPS[phase] for phase in phases_started(board, ship)]


def price_of_top(table: Table, trade_in: int | None = None) -> int:
    price = table.pack.price
    return max(0, price[table.state.board.supply[0]] - (price[trade_in] // 2 if trade_in else 0))


def cannot_buy(table: Table, trade_in: int | None = None) -> Text | None:
    board = table.state.board
    fleet, price = list(board.nation.ships), price_of_top(table, trade_in)
    if trade_in:
        fleet.remove(trade_in)
    if sum(ship not in scraps(board, board.supply[0]) for ship in fleet) >= FLEET_LIMIT:
        return Text("fleet-full", limit=FLEET_LIMIT)
    return (
        Text("treasury-short", price=price, treasury=board.nation.treasury)
        if price > board.nation.treasury
        else None
    )


def options(table: Table) -> list[Option]:
    board = table.state.board
    if not board.supply:
        return [move("ship", Text("verb-ship"), buy, Text("supply-empty"))]
    top, old = board.supply[0], scraps(board, board.supply[0])
    label = Text("buy-ship", ship=top, price=price_of_top(table), old=old, scraps=len(old))
    trade_ins = [
        move(
            ship_word(ship),
            Text("trade-in", ship=ship, price=price_of_top(table, ship), old=old, scraps=len(old)),
            partial(buy, trade_in=ship),
            cannot_buy(table, ship),
            noun(ship=ship),
        )
        for ship in dict.fromkeys(board.nation.ships)
    ]
    pick = Pick(Text("ask-trade-in"), trade_ins, otherwise=Text("trade-in-rule"), topic="ships")
    return [
        move("ship", label, buy, cannot_buy(table), Text("verb-ship")),
        branch("tradein", Text("verb-trade-in"), pick, None if top == ENDLESS else Text("trade-in-rule")),
    ]


def buy(turn: Turn, trade_in: int | None = None) -> None:
    board, price = turn.state.board, price_of_top(turn, trade_in)
    nation, ship = board.nation, board.supply.pop(0)
    if trade_in:
        nation.ships.remove(trade_in)
        board.scrapped.append(trade_in)
        turn.tell(TradedIn(nation.id, trade_in, turn.pack.price[ship] - price))
    board.fund(nation, -price)
    nation.ships = sorted([*nation.ships, ship])
    turn.tell(ShipBought(nation.id, ship, price))
    phases = phases_started(board, ship)
    for phase in phases:
        board.phase = phase
        for each in board.nations.values():
            board.scrapped += [old for old in each.ships if old == SCRAPS[phase]]
            each.ships = [old for old in each.ships if old != SCRAPS[phase]]
        turn.tell(PhaseBegan(phase, SCRAPS[phase]))
    # With no new phase nobody is asked, and the buyer's turn goes straight on.
    kings.ask_issue(board, sum(ISSUES[phase] for phase in phases))
