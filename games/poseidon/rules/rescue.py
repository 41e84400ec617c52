"""The forced purchase: a nation must end its turn with a ship, whatever that costs its king."""

from functools import partial

from games.core.text import Text, sentences
from games.core.tree import Option, Pick, Play, move
from games.poseidon.events import KingPaid, RescueBegan, WentBankrupt
from games.poseidon.rules import kings, market, prestige, shipyard
from games.poseidon.state import CORRECTED, Board, Nation, Table, Turn


def must_buy(table: Table) -> bool:
    return not table.state.board.nation.ships and bool(table.state.board.supply)


def shortfall(table: Table, nation: Nation) -> int:
    """What the treasury lacks for the next ship that it could buy."""
    for_sale = table.state.board.for_sale
    return table.pack.price[for_sale[0]] - nation.treasury if for_sale else 0


def is_stranded(table: Table) -> bool:
    """Whether the acting nation must have a ship, and cannot pay for the top one."""
    return must_buy(table) and shortfall(table, table.state.board.nation) > 0


def to_raise(table: Table) -> int:
    """What the acting king's sales must still bring in."""
    board = table.state.board
    return shortfall(table, board.nation) - board.players[board.nation.king].cash


def terms(table: Table, nation: Nation) -> tuple[int, int]:
    """How many potentials become merchants, and what is then left for the king to pay."""
    price, short = prestige.shifted(table.pack, nation.prestige, -1), max(0, shortfall(table, nation))
    issued = min(nation.potentials, -(-short // price))
    return issued, max(0, short - issued * price)


def _means(board: Board, seat: int) -> int:
    """The king's cash, and all that they can still raise at today's prices."""
    spare = sum(market.sellable(board, seat, nation) * nation.prestige for nation in board.nations.values())
    return board.players[seat].cash + spare


def option(table: Table) -> Option:
    board, nation = table.state.board, table.state.board.nation
    if not is_stranded(table):
        return move("rescue", Text("verb-rescue"), barred=Text("no-rescue"))
    rest, lacking = terms(table, nation)[1], missing(table, nation)
    # Trying the move stops at the choice of sales, before either of these has happened.
    warning = Text("warn-must-sell") if rest > board.players[nation.king].cash else None
    if lacking > 0:
        warning = Text("warn-bankrupt")
    outcome = Text("ruin", missing=lacking) if lacking > 0 else Text("you-pay", amount=rest)
    return move("rescue", Text("rescue", outcome=outcome), warning=warning)


def missing(table: Table, nation: Nation) -> int:
    """What the king would still lack after every possible sale. The nation falls before any of them."""
    board = table.state.board
    lost = market.sellable(board, nation.king, nation) * prestige.step(table.pack, nation, -1)
    return terms(table, nation)[1] - _means(board, nation.king) + lost


def note(table: Table) -> Text | None:
    """Say what a forced purchase would do before the king pays, where one is offered."""
    board, nation = table.state.board, table.state.board.nation
    if not is_stranded(table):
        return None
    issued, fallen = terms(table, nation)[0], prestige.shifted(table.pack, nation.prestige, -1)
    ship, price = board.supply[0], shipyard.price_of_top(table)
    steps = Text("note-rescue", ship=ship, price=price, prestige=fallen, issued=issued, amount=issued * fallen)
    if missing(table, nation) > 0:
        return sentences(steps, Text("note-ruin", out=table.revision < CORRECTED))
    return steps


def rescue(turn: Turn) -> None:
    board, (issued, _) = turn.state.board, terms(turn, turn.state.board.nation)
    turn.tell(RescueBegan(board.nation.id, board.supply[0], shipyard.price_of_top(turn)))
    prestige.shift(turn, board.nation, -1)
    kings.issue(turn, board.nation, issued)
    _call_on_king(turn)


def _call_on_king(turn: Turn) -> None:
    board, seat = turn.state.board, turn.seat
    king, owed = board.players[seat], max(0, shortfall(turn, board.nation))
    if king.cash < owed and any(market.sellable(board, seat, nation) for nation in board.nations.values()):
        board.ask("raise", seat)
        return
    if turn.revision >= CORRECTED:
        for nation in board.fallen:
            prestige.shift(turn, board.nations[nation], -1)
    if paid := min(owed, king.cash):
        king.cash -= paid
        board.nation.treasury += paid
        turn.state.book("rescues", seat, -paid)
        turn.tell(KingPaid(seat, board.nation.id, paid))
    if paid == owed:
        shipyard.buy(turn)
        return
    king.bankrupt = True
    turn.tell(WentBankrupt(seat, board.nation.id))
    board.ask("ships")


def menu(table: Table, seat: int) -> Pick:
    board = table.state.board
    needed = to_raise(table)
    prompt = Text("ask-raise", nation=board.nation.id, needed=needed)
    sales = market.sell_option(table, seat, partial(_sale, table, needed), needed)
    if isinstance(sales.then, Pick):
        sales.then.prompt = prompt
    return Pick(prompt, [sales], otherwise=prompt, topic="ships")


def _sale(table: Table, needed: int, nation: Nation, count: int) -> Play:
    board, amount = table.state.board, count * nation.prestige
    lacking = shortfall(table, board.nation) - _means(board, board.nation.king)
    if table.revision < CORRECTED and nation.id not in board.fallen:
        unsold = market.sellable(board, board.nation.king, nation) - count
        lacking += unsold * prestige.step(table.pack, nation, -1)
    outcome = Text("sale-suffices") if amount >= needed else Text("still-short", missing=needed - amount)
    label = Text("sell-forced", outcome=outcome, **market.sale_figures(table, nation, count, lowers=True))
    warning = Text("warn-bankrupt") if amount < needed and lacking > 0 else None
    return Play(label, warning=warning)


def sell(turn: Turn, nation: str, count: int) -> None:
    board = turn.state.board
    market.return_to_pool(turn, board.nations[nation], count, lowers=turn.revision < CORRECTED)
    if nation not in board.fallen:
        board.fallen.append(nation)
    _call_on_king(turn)
