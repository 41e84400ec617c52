"""What one seat knows, boiled down to what the computer decides by."""

from typing import NamedTuple, TypeAlias

from games.bayon.opponent.lookup import Crew, PackLookup, Sites, lookup_of
from games.bayon.rules import stakes
from games.bayon.state import HIRING_FEE, POACHING_FEE, Table

Offer: TypeAlias = tuple[int, int]
"""An explorer's number and fee."""


class SeatKnowledge(NamedTuple):
    """It holds no secret, so nothing that is worked out from it can rest on one. It is hashable, for caching."""

    lookup: PackLookup
    players: int
    round: int
    crew: Crew
    ready: Crew
    gold: int
    sites: tuple[str, ...]
    """The cheapest first."""
    fares: int
    """How many of them are poor enough to pay with."""
    lacking: int
    """How far the total is from the target."""
    tops: Sites
    """The sites that can lie on top of their stacks."""
    taken: Sites
    """The sites that any player holds."""
    sign: str
    camp: tuple[Offer, ...]
    poachable: tuple[Offer, ...]
    """Nobody whose fee would make a rival win."""
    deck: bool
    begun: bool
    has_hired: bool
    uncovered: str | None
    """The site for which a team must be picked now."""
    leavers: Crew
    """Those of whom one must go now."""

    def tops_in(self, continent: str) -> Sites:
        return self.tops & self.lookup.sites_in[continent]

    def left_in(self, continent: str) -> Sites:
        return self.lookup.sites_in[continent] & ~self.taken

    def odds(self, continent: str, team: Crew) -> float:
        tops = self.tops_in(continent)
        return (tops & self.lookup.beaten_by(team)).bit_count() / tops.bit_count() if tops else 0

    def haul(self, continent: str, team: Crew) -> float:
        """The mean value that the team would bring home from there."""
        tops = self.tops_in(continent)
        return self.lookup.worth(tops & self.lookup.beaten_by(team)) / tops.bit_count() if tops else 0

    def top_value(self, continent: str) -> float:
        tops = self.tops_in(continent)
        return self.lookup.worth(tops) / tops.bit_count() if tops else 0

    def can_hire(self, fee: int) -> bool:
        return not self.has_hired and self.gold >= fee

    def in_doubt(self, continent: str) -> bool:
        """Whether the stack is open and a scout would learn its top."""
        return continent != self.sign and self.tops_in(continent).bit_count() > 1


def knowledge_of(table: Table, seat: int) -> SeatKnowledge:
    lookup, board = lookup_of(table.pack), table.state.board
    player, on_turn = board.players[seat], seat == board.active
    lacking = [board.target - each.gold - sum(map(lookup.value.__getitem__, each.sites)) for each in board.players]
    poachable = [
        (number, POACHING_FEE)
        for rival, each in enumerate(board.players)
        if rival != seat and len(each.crew) > 1 and lacking[rival] > POACHING_FEE
        for number in each.crew
    ]
    crew = tuple(sorted(player.crew))
    return SeatKnowledge(
        lookup=lookup,
        players=len(board.players),
        round=board.round,
        crew=crew,
        ready=tuple([number for number in crew if number not in board.acted]),
        gold=player.gold,
        sites=tuple(sorted(player.sites, key=lookup.value.__getitem__)),
        fares=sum([lookup.value[site] < lookup.fare_value for site in player.sites]),
        lacking=lacking[seat],
        tops=_tops(table, lookup, seat),
        taken=lookup.among([site for each in board.players for site in each.sites]),
        sign=board.sign,
        camp=tuple([(number, HIRING_FEE) for number in board.camp]),
        poachable=tuple(poachable),
        deck=bool(table.state.deck),
        begun=on_turn and board.begun,
        has_hired=on_turn and board.hired is not None,
        uncovered=board.dig.site if on_turn and board.dig and board.step == "team" else None,
        leavers=_leavers(table) if on_turn else (),
    )


def _tops(table: Table, lookup: PackLookup, seat: int) -> Sites:
    state = table.state
    seen = lookup.among(state.board.revealed) | lookup.among(state.scouted[seat])
    tops = 0
    for continent, stack in state.stacks.items():
        if stack:
            tops |= lookup.bit[stack[0]] & seen or lookup.sites_in[continent] & ~seen
    return tops


def _leavers(table: Table) -> Crew:
    board = table.state.board
    if board.step == "overflow":
        return tuple(board.player.crew)
    return tuple(stakes.possible_leavers(table)) if board.step == "release" else ()
