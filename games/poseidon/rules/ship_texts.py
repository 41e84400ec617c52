"""What a player is told about a change of fleet before making it."""

from collections.abc import Sequence
from dataclasses import replace

from games.core.text import Text
from games.poseidon.rules import earnings
from games.poseidon.rules.phases import losers, phases_started, scraps, stranded, supply_of
from games.poseidon.state import LAST_ROUND, Board, Nation, Table

KINDS_SHOWN = 2


def fleet_change(table: Table, nation: Nation, fleet: Sequence[int], phase: int) -> Text:
    """Say what the nation's next voyage pays with its own ships, and with this fleet in this phase."""
    pack, board = table.pack, table.state.board
    if board.nation_round == LAST_ROUND and nation.id not in board.queue[1:]:
        return Text("no-voyage-left")
    before = earnings.next_voyage(pack, board, nation.id, nation.ships)
    after = earnings.next_voyage(pack, replace(board, phase=phase), nation.id, fleet)
    return Text("pays-change", before=before, after=after)


def purchase(table: Table, trade_in: int | None = None) -> Text:
    """Say what the top ship adds, the phase that it starts and whose ships that scraps."""
    board = table.state.board
    top, fleet = board.supply[0], list(board.nation.ships)
    if trade_in:
        fleet.remove(trade_in)
    fleet = [ship for ship in fleet if ship not in scraps(board, top)]
    phase = max(phases_started(board, top), default=board.phase)
    return with_phase(board, fleet_change(table, board.nation, [*fleet, top], phase), trade_in)


def with_phase(board: Board, detail: Text, trade_in: int | None = None) -> Text:
    """Add the phase that the top ship starts, if any, and whose ships that scraps."""
    phase = phase_detail(board, trade_in)
    return Text("with-phase", detail=detail, phase=phase) if phase else detail


def phase_detail(board: Board, trade_in: int | None = None) -> Text | None:
    top = board.supply[0]
    if not (phases := phases_started(board, top)):
        return None
    old = scraps(board, top)
    nations = losers(board, old)
    if [ship for ship in board.nation.ships if ship in old] == [trade_in]:
        nations.remove(board.nation.id)
    return Text("phase-scraps", phase=phases[-1], old=_kinds(old), nation=nations, count=len(nations))


def phase_note(board: Board) -> Text | None:
    """Say in full what buying the top ship sets off, for which a button has no room."""
    if not board.supply or not (phases := phases_started(board, board.supply[0])):
        return None
    top, old = board.supply[0], scraps(board, board.supply[0])
    nations = losers(board, old)
    note = Text("note-phase", ship=top, phase=phases[-1], old=_kinds(old), nation=nations, count=len(nations))
    if shipless := stranded(board, old):
        return Text("two-sentences", first=note, second=Text("left-shipless", nation=shipless))
    return note


def stranding_warning(board: Board) -> Text | None:
    """Warn the buyer of the top ship if it scraps the whole fleet of another of their nations."""
    shipless = stranded(board, scraps(board, board.supply[0]))
    own = [nation for nation in shipless if board.nations[nation].king == board.nation.king]
    return Text("warn-shipless", nation=own) if own else None


def supply_note(table: Table, nation: Nation) -> Text:
    """List the next kinds of ship for sale, beside the treasury that would pay for them."""
    board, kinds = table.state.board, []
    if not board.supply:
        return Text("supply-empty")
    for stack in supply_of(board)[:KINDS_SHOWN]:
        figures = {"count": stack.count, "ship": stack.ship, "price": table.pack.price[stack.ship]}
        kinds.append(Text("ships-on-sale", old=_kinds(stack.scraps), scraps=len(stack.scraps), **figures))
    return Text("note-supply", treasury=nation.treasury, kinds=kinds)


def _kinds(ships: Sequence[int]) -> list[Text]:
    return [Text("ship-plural", ship=ship) for ship in ships]
