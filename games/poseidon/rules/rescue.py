"""The forced purchase: a nation must end its turn with a ship, whatever that costs its king."""

from functools import partial

from games.core.text import Text
from games.core.tree import Option, Pick, Play, move
from games.poseidon.events import KingPaid, RescueBegan, WentBankrupt
from games.poseidon.rules import kings, market, prestige, ship_texts, shipyard
from games.poseidon.state import CORRECTED, Nation, Table, Turn


def must_buy(table: Table) -> bool:
    return not table.state.board.nation.ships and bool(table.state.board.supply)


def shortfall(table: Table) -> int:
    return shipyard.price_of_top(table) - table.state.board.nation.treasury


def terms(table: Table) -> tuple[int, int]:
    """How many potentials become merchants, and what is then left for the king to pay."""
    nation = table.state.board.nation
    price = prestige.shifted(table.pack, nation.prestige, -1)
    issued = min(nation.potentials, -(-shortfall(table) // price))
    return issued, max(0, shortfall(table) - issued * price)


def _means(table: Table) -> int:
    """The king's cash, and all that they can still raise at today's prices."""
    board = table.state.board
    seat = board.nation.king
    spare = sum(market.sellable(board, seat, nation) * nation.prestige for nation in board.nations.values())
    return board.players[seat].cash + spare


def _fall(table: Table, nation: Nation) -> int:
    """What one merchant loses when the nation falls a space."""
    return nation.prestige - prestige.shifted(table.pack, nation.prestige, -1)


def option(table: Table) -> Option:
    if not must_buy(table) or shortfall(table) <= 0:
        return move("rescue", Text("verb-rescue"), rescue, Text("no-rescue"))
    rest, lacking = terms(table)[1], missing(table)
    board = table.state.board
    outcome, phase = Text("you-pay", amount=rest), ship_texts.phase_detail(board)
    warning = ship_texts.stranding_warning(board)
    if lacking > 0:
        outcome, phase, warning = Text("ruin", missing=lacking), None, Text("warn-bankrupt")
    elif rest > board.players[board.nation.king].cash:
        warning = Text("warn-must-sell")
    ship, price = board.supply[0], shipyard.price_of_top(table)
    label = Text("rescue", ship=ship, price=price, outcome=outcome, starts=bool(phase), phase=phase or "")
    return move("rescue", label, rescue, warning=warning)


def missing(table: Table) -> int:
    """What the king would still lack after every possible sale. The nation falls before any of them."""
    board = table.state.board
    lost = market.sellable(board, board.nation.king, board.nation) * _fall(table, board.nation)
    return terms(table)[1] - _means(table) + lost


def note(table: Table) -> Text | None:
    """Say step by step what a forced purchase would do, where one is offered."""
    if not must_buy(table) or shortfall(table) <= 0:
        return None
    board, (issued, rest) = table.state.board, terms(table)
    price = prestige.shifted(table.pack, board.nation.prestige, -1)
    steps = Text(
        "note-rescue",
        price=shipyard.price_of_top(table),
        prestige=price,
        issued=issued,
        amount=issued * price,
        rest=rest,
    )
    last = ship_texts.phase_note(board)
    if (lacking := missing(table)) > 0:
        last = Text("note-ruin", means=rest - lacking, out=table.revision < CORRECTED)
    return Text("two-sentences", first=steps, second=last) if last else steps


def rescue(turn: Turn) -> None:
    board, (issued, _) = turn.state.board, terms(turn)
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
    needed = shortfall(table) - board.players[seat].cash
    prompt = Text("ask-raise", nation=board.nation.id, needed=needed)
    sales = market.sell_option(table, seat, partial(_sale, table, needed), needed)
    if isinstance(sales.then, Pick):
        sales.then.prompt = prompt
    return Pick(prompt, [sales], otherwise=prompt, topic="ships")


def _sale(table: Table, needed: int, nation: Nation, count: int) -> Play:
    board, amount = table.state.board, count * nation.prestige
    lacking = shortfall(table) - _means(table)
    if table.revision < CORRECTED and nation.id not in board.fallen:
        lacking += (market.sellable(board, board.nation.king, nation) - count) * _fall(table, nation)
    if amount >= needed:
        outcome = Text("sale-suffices", ship=board.supply[0], price=shipyard.price_of_top(table))
        outcome, warning = ship_texts.with_phase(board, outcome), ship_texts.stranding_warning(board)
    elif lacking > 0:
        outcome, warning = Text("ruin", missing=lacking), Text("warn-bankrupt")
    else:
        outcome, warning = Text("still-short", missing=needed - amount), None
    label = Text("sell-forced", outcome=outcome, **market.sale_figures(table, nation, count, lowers=True))
    warning = warning or market.crown_warning(board, board.nation.king, nation, count)
    return Play(label, partial(sell, nation=nation.id, count=count), warning=warning)


def sell(turn: Turn, nation: str, count: int) -> None:
    board = turn.state.board
    market.return_to_pool(turn, board.nations[nation], count, lowers=turn.revision < CORRECTED)
    if nation not in board.fallen:
        board.fallen.append(nation)
    _call_on_king(turn)
