"""What a player is told about a change of fleet before making it."""

from dataclasses import replace

from games.core.text import Text
from games.poseidon.components import PoseidonPack
from games.poseidon.rules.earnings import would_pay
from games.poseidon.rules.phases import Stack, supply_of
from games.poseidon.state import Nation, Table

KINDS_SHOWN = 2


def fleet_change(table: Table, nation: Nation, fleet: list[int], phase: int) -> Text:
    """Say what the nation's next voyage pays with its own ships, and with this fleet in this phase."""
    pack, board = table.pack, table.state.board
    if not board.rounds_left and nation.id not in board.queue[1:]:
        return Text("no-voyage-left")
    calm = replace(nation, wind=0)  # this round's wind will have dropped by then
    before = would_pay(pack, board, calm)
    after = would_pay(pack, replace(board, phase=phase), replace(calm, ships=fleet))
    return Text("pays-change", before=before, after=after)


def stack_figures(pack: PoseidonPack, stack: Stack) -> dict[str, int]:
    return {"count": stack.count, "ship": stack.ship, "price": pack.price[stack.ship], "scraps": len(stack.scraps)}


def supply_note(table: Table) -> Text:
    """List the next kinds of ship for sale, which the map does not show."""
    board, kinds = table.state.board, []
    if not board.supply:
        return Text("supply-empty")
    for stack in supply_of(board)[:KINDS_SHOWN]:
        old = [Text("ship-plural", ship=ship) for ship in stack.scraps]
        kinds.append(Text("ships-on-sale", old=old, **stack_figures(table.pack, stack)))
    return Text("note-supply", kinds=kinds)
