"""What a king can count on: each nation's fleet, the money for its next ship, and its crown."""

from collections.abc import Iterator

from games.core.assets import Asset
from games.core.text import Text
from games.poseidon.rules import market, rescue
from games.poseidon.state import FIRST_NATION_ROUNDS, Board, Nation, Table
from games.poseidon.view import PoseidonView, table_of


def assets(view: PoseidonView) -> Iterator[Asset]:
    table = table_of(view)
    for nation in view.board.nations.values():
        if nation.king == view.seat:
            yield from _ships(table, nation)
            yield from _crown(table, nation)
        else:
            yield _no_debts(table, nation)


def _ships(table: Table, nation: Nation) -> Iterator[Asset]:
    board = table.state.board
    plays_again = board.rounds_left > 0 or board.step in ("cards", "allowance") or nation.id in board.queue
    if _keeps_a_ship(board, nation):
        yield Asset(("fleet", nation.id), Text("warn-shipless", nation=nation.id) if plays_again else None)
    # A forced purchase that is under way, or has failed, has its own warning.
    settled = board.players[nation.king].bankrupt or (board.step == "raise" and nation is board.nation)
    if settled or not plays_again:
        yield Asset(("solvent", nation.id))
    elif nation.ships or rescue.missing(table, nation) <= 0:
        yield Asset(("solvent", nation.id), Text("warn-insolvent", nation=nation.id))


def _keeps_a_ship(board: Board, nation: Nation) -> bool:
    """A ship for which its king has named a price is as good as gone."""
    promised = board.offer is not None and board.offer.countered and board.offer.seller == nation.id
    return len(nation.ships) > promised


def _crown(table: Table, nation: Nation) -> Iterator[Asset]:
    board = table.state.board
    round_to_come = board.rounds_left > 0 and board.merchant_round < len(FIRST_NATION_ROUNDS)
    if not market.claimants(board, nation) or not (round_to_come or board.step in ("market", "crown")):
        yield Asset(("crown", nation.id), Text("warn-crown", nation=nation.id))
        yield Asset(("defence", nation.id))
    elif board.step == "market" and nation.king in board.asked:
        can_buy = not board.bought and not market.cannot_buy(table, nation.king, nation)
        yield Asset(("defence", nation.id), Text("warn-undefended", nation=nation.id) if can_buy else None)


def _no_debts(table: Table, nation: Nation) -> Asset:
    """Whoever does not rule a nation need not pay for its ship."""
    short = 0 if nation.ships else rescue.shortfall(table, nation)
    return Asset(
        ("no debts", nation.id), Text("warn-debts", nation=nation.id, missing=short) if short > 0 else None
    )
