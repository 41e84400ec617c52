"""The forced purchase: a nation must end its turn with a ship, whatever that costs its king."""

from games.core.text import Text
from games.core.tree import Option, Pick, move
from games.poseidon.events import KingPaid, RescueBegan, WentBankrupt
from games.poseidon.rules import kings, market, prestige, shipyard
from games.poseidon.state import Table, Turn


def must_buy(table: Table) -> bool:
    return not table.state.board.nation.ships and bool(table.state.board.supply)


def shortfall(table: Table) -> int:
    return shipyard.price_of_top(table) - table.state.board.nation.treasury


def _terms(table: Table) -> tuple[int, int]:
    """How many potentials become merchants, and what is then left for the king to pay."""
    nation = table.state.board.nation
    price = prestige.shifted(table.pack, nation.prestige, -1)
    issued = min(nation.potentials, -(-shortfall(table) // price))
    return issued, max(0, shortfall(table) - issued * price)


def option(table: Table) -> Option:
    if not must_buy(table) or shortfall(table) <= 0:
        return move("rescue", Text("verb-rescue"), rescue, Text("no-rescue"))
    issued, rest = _terms(table)
    return move("rescue", Text("rescue", ship=table.state.board.supply[0], issued=issued, rest=rest), rescue)


def rescue(turn: Turn) -> None:
    board, (issued, _) = turn.state.board, _terms(turn)
    turn.tell(RescueBegan(board.nation.id, board.supply[0], shipyard.price_of_top(turn)))
    prestige.shift(turn, board.nation, -1)
    kings.issue(turn, board.nation, issued)
    _call_on_king(turn)


def _call_on_king(turn: Turn) -> None:
    board, seat = turn.state.board, turn.seat
    king, owed = board.players[seat], max(0, shortfall(turn))
    if king.cash < owed and any(market.sellable(board, seat, nation) for nation in board.nations.values()):
        board.ask("raise", seat)
        return
    if paid := min(owed, king.cash):
        king.cash -= paid
        board.nation.treasury += paid
        turn.tell(KingPaid(seat, board.nation.id, paid))
    if paid == owed:
        shipyard.buy(turn)
        return
    king.bankrupt = True
    turn.tell(WentBankrupt(seat, board.nation.id))
    board.ask("ships")


def menu(table: Table, seat: int) -> Pick:
    board = table.state.board
    needed = shortfall(table) - board.players[seat].cash
    prompt = Text("ask-raise", nation=board.nation.id, needed=needed)
    sales = market.sell_option(table, seat, sell, lambda _: True, needed)
    if isinstance(sales.then, Pick):
        sales.then.prompt = prompt
    return Pick(prompt, [sales], otherwise=prompt, topic="ships")


def sell(turn: Turn, nation: str, count: int) -> None:
    market.return_to_pool(turn, turn.state.board.nations[nation], count, lowers=True)
    _call_on_king(turn)
