"""What the pictures mark as changed since the viewer's last move."""

from dataclasses import dataclass, field

from games.poseidon import events
from games.poseidon.view import PoseidonView

COLUMNS_CHANGED: dict[str, tuple[str, ...]] = {
    events.Founded.kind: ("name", "prestige"),
    events.Bought.kind: ("pool",),
    events.Sold.kind: ("pool",),
    events.PrestigeFell.kind: ("prestige",),
    events.Sailed.kind: ("prestige",),
    events.Gifted.kind: ("treasury",),
    events.Stayed.kind: ("treasury",),
    events.Donated.kind: ("treasury",),
    events.KingPaid.kind: ("treasury",),
    events.AllowanceTaken.kind: ("treasury",),
    events.PostBuilt.kind: ("potentials",),
    events.Issued.kind: ("treasury", "potentials", "pool"),
    events.ShipBought.kind: ("treasury", "fleet"),
    events.ShipSold.kind: ("treasury", "fleet"),
    events.ShipsScrapped.kind: ("fleet",),
}


@dataclass
class Changes:
    cells: set[tuple[str, str | int]] = field(default_factory=set)
    """On the market: a nation, with a column's name or a seat."""
    ships: set[int] = field(default_factory=set)
    """The stacks of the supply that have shrunk."""
    pieces: set[tuple[str, str]] = field(default_factory=set)
    """On the map: a nation, with a hex where it has built or donated."""
    explorers: set[str] = field(default_factory=set)
    doubled: set[str] = field(default_factory=set)

    @property
    def on_market(self) -> bool:
        return bool(self.cells or self.ships)

    @property
    def on_map(self) -> bool:
        return bool(self.pieces or self.explorers or self.doubled)


def changes_in(view: PoseidonView) -> Changes:
    changes, nations = Changes(), view.board.nations
    for event in view.recent:
        facts = event.facts
        if columns := COLUMNS_CHANGED.get(event.kind):
            named = [facts["nation"]] if isinstance(facts["nation"], str) else list(facts["nation"])
            if "seller" in facts:
                named.append(facts["seller"])
            changes.cells.update((nation, column) for nation in named for column in columns)
        if event.is_a(events.Founded, events.Bought, events.Sold, events.Crowned):
            changes.cells.add((facts["nation"], facts["seat"]))
        if event.is_a(events.ShipBought, events.ShipDiscarded):
            changes.ships.add(facts["ship"])
        if event.is_a(events.PostBuilt, events.HomeBuilt, events.Donated):
            changes.pieces.add((facts["nation"], facts["hex"]))
        if event.is_a(events.Founded):
            changes.pieces.add((facts["nation"], view.pack.nation[facts["nation"]].home))
        # A step that builds a post is told by the post alone.
        if event.is_a(events.Explored, events.PostBuilt):
            nation = nations.get(facts["nation"])
            if nation and nation.explorer == facts["hex"]:
                changes.explorers.add(nation.id)
        if event.is_a(events.Doubled):
            changes.doubled.add(facts["hex"])
    return changes
