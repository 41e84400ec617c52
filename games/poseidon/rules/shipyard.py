"""Buying from the supply, and the phases that it starts."""

from functools import partial

from games.core.text import Text, noun
from games.core.tree import Option, Pick, branch, move
from games.poseidon.components import ENDLESS, ship_word
from games.poseidon.events import ShipBought, TradedIn
from games.poseidon.rules import kings, phases, ship_texts
from games.poseidon.rules.earnings import Deferred
from games.poseidon.state import FLEET_LIMIT, Table, Turn


def price_of_top(table: Table, trade_in: int | None = None) -> int:
    price = table.pack.price
    return max(0, price[table.state.board.supply[0]] - (price[trade_in] // 2 if trade_in else 0))


def cannot_buy(table: Table, trade_in: int | None = None) -> Text | None:
    board = table.state.board
    price = price_of_top(table, trade_in)
    if len(phases.kept(board, board.nation, trade_in)) >= FLEET_LIMIT:
        return Text("fleet-full", limit=FLEET_LIMIT)
    treasury = board.nation.treasury
    return Text("treasury-short", price=price, treasury=treasury) if price > treasury else None


def options(table: Table) -> list[Option]:
    board = table.state.board
    if not board.supply:
        return [move("ship", Text("verb-ship"), barred=Text("supply-empty"))]
    top = board.supply[0]
    trade_ins = [
        move(
            ship_word(ship),
            Deferred(partial(_label, table, ship)),
            barred=cannot_buy(table, ship),
            name=noun(ship=ship),
            weight=0 if ship == ENDLESS else 10,
        )
        for ship in dict.fromkeys(board.nation.ships)
    ]
    pick = Pick(
        Text("ask-trade-in"),
        trade_ins,
        otherwise=Text("trade-in-rule"),
        topic="ships",
    )
    barred = None if top == ENDLESS else Text("trade-in-rule")
    weight = max((option.weight for option in pick.open), default=0)
    return [
        move("ship", Deferred(partial(_label, table)), barred=cannot_buy(table), name=Text("verb-ship")),
        branch("tradein", Text("verb-trade-in"), pick, barred, weight),
    ]


def note(table: Table) -> Text | None:
    """Say why the top ship cannot be bought."""
    board = table.state.board
    if not board.supply:
        return None
    trading = board.supply[0] == ENDLESS and any(not cannot_buy(table, ship) for ship in board.nation.ships)
    if not trading and (barred := cannot_buy(table)):
        return Text("note-no-purchase", ship=board.supply[0], why_not=barred)
    return None


def _label(table: Table, trade_in: int | None = None) -> Text:
    """Say what the top ship costs, and what it adds after what it scraps."""
    board, price = table.state.board, price_of_top(table, trade_in)
    top, kept = board.supply[0], phases.kept(board, board.nation, trade_in)
    phase = max(phases.phases_started(board, top), default=board.phase)
    detail = ship_texts.fleet_change(table, board.nation, [*kept, top], phase)
    return Text("trade-in" if trade_in else "buy-ship", ship=trade_in or top, price=price, detail=detail)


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
    started = phases.phases_started(board, ship)
    for phase in started:
        phases.begin(turn, phase)
    # With no new phase nobody is asked, and the buyer's turn goes straight on.
    kings.ask_issue(turn, sum(phases.ISSUES[phase] for phase in started))
