"""The phases: which ship starts each, and which ships it scraps."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

from games.poseidon.components import ENDLESS
from games.poseidon.events import LeftShipless, PhaseBegan, ShipsScrapped
from games.poseidon.state import Board, Nation, Turn

STARTED_BY = {2: 4, 3: 6, 4: ENDLESS}
SCRAPS = {2: 2, 3: 3, 4: 4}
ISSUES = {2: 4, 3: 6, 4: 0}
TEMPLES_CLOSE = 4


def phases_started(board: Board, ship: int) -> list[int]:
    """List the phases that this ship starts, including any whose own ships were all discarded."""
    return [phase for phase, first in STARTED_BY.items() if phase > board.phase and ship >= first]


def scraps(board: Board, ship: int) -> list[int]:
    return [SCRAPS[phase] for phase in phases_started(board, ship)]


def kept(board: Board, buyer: Nation, trade_in: int | None = None) -> list[int]:
    """List the ships that the buyer of the top one still has afterwards."""
    fleet, old = list(buyer.ships), scraps(board, board.supply[0])
    if trade_in:
        fleet.remove(trade_in)
    return [ship for ship in fleet if ship not in old]


@dataclass(frozen=True)
class Stack:
    ship: int
    count: int
    scraps: list[int]
    """What the first of them scraps, once those above are sold."""


def supply_of(board: Board) -> list[Stack]:
    """Group the ships for sale by kind, top first."""
    stacks: list[Stack] = []
    for ship, copies in groupby(board.supply):
        gone = scraps(board, stacks[-1].ship) if stacks else []
        stacks.append(Stack(ship, len(list(copies)), [old for old in scraps(board, ship) if old not in gone]))
    return stacks


def stranded(board: Board, old: Collection[int], buyer: Nation | None = None) -> list[str]:
    """List the nations that have only such ships, except the one that is buying their successor."""
    others = (nation for nation in board.nations.values() if nation.ships and nation is not buyer)
    return [nation.id for nation in others if all(ship in old for ship in nation.ships)]


def begin(turn: Turn, phase: int) -> None:
    board, old = turn.state.board, SCRAPS[phase]
    board.phase = phase
    turn.tell(PhaseBegan(phase, old))
    if nations := [nation.id for nation in board.nations.values() if old in nation.ships]:
        turn.tell(ShipsScrapped(nations, old))
    if shipless := stranded(board, [old], board.nation):
        turn.tell(LeftShipless(shipless))
    for nation in board.nations.values():
        board.scrapped += [ship for ship in nation.ships if ship == old]
        nation.ships = [ship for ship in nation.ships if ship != old]
