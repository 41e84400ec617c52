"""What a player is told about a change of fleet before making it."""

from collections.abc import Sequence
from dataclasses import replace

from games.core.text import Text
from games.poseidon.rules.earnings import would_pay
from games.poseidon.rules.phases import kept, phases_started, supply_of
from games.poseidon.state import Nation, Table

KINDS_SHOWN = 2


def fleet_change(table: Table, nation: Nation, fleet: list[int], phase: int) -> Text:
    """Say what the nation's next voyage pays, without this round's wind, with its own ships, and with this fleet in this phase."""
    pack, board = table.pack, table.state.board
    if not board.rounds_left and nation.id not in board.queue[1:]:
        return Text("no-voyage-left")
    calm = replace(nation, wind=0)
    before = would_pay(pack, board, calm)
    after = would_pay(pack, replace(board, phase=phase), replace(calm, ships=fleet))
    return Text("pays-change", before=before, after=after)


def purchase(table: Table, trade_in: int | None = None) -> Text:
    """Say what the top ship adds, after what it scraps."""
    board = table.state.board
    top, fleet = board.supply[0], kept(board, board.nation, trade_in)
    phase = max(phases_started(board, top), default=board.phase)
    return fleet_change(table, board.nation, [*fleet, top], phase)


def supply_note(table: Table) -> Text:
    """List the next kinds of ship for sale, which the map does not show."""
    board, kinds = table.state.board, []
    if not board.supply:
        return Text("supply-empty")
    for stack in supply_of(board)[:KINDS_SHOWN]:
        figures = {"count": stack.count, "ship": stack.ship, "price": table.pack.price[stack.ship]}
        kinds.append(Text("ships-on-sale", old=_kinds(stack.scraps), scraps=len(stack.scraps), **figures))
    return Text("note-supply", kinds=kinds)


def _kinds(ships: Sequence[int]) -> list[Text]:
    return [Text("ship-plural", ship=ship) for ship in ships]
