"""What one seat knows, boiled down to what the computer decides by."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.bayon.opponent.lookup import Crew, PackLookup, Sites, lookup_of
from games.bayon.rules import stakes
from games.bayon.rules.prospects import possible_tops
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
    fares: int
    """How many of them are poor enough to pay with."""
    lacking: int
    """How far the total is from the target."""
    tops: Sites
    """The sites that can lie on top of their stacks."""
    taken: Sites
    """The sites that any player holds."""
    sign: str
    sign_moved: bool
    """In this turn, by an errand or after a dig."""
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

    def best_haul(self, team: Crew) -> float:
        return max(self.haul(continent, team) for continent in self.lookup.price)

    def can_hire(self, fee: int) -> bool:
        return not self.has_hired and self.gold >= fee

    def in_doubt(self) -> list[str]:
        """The open stacks whose top a scout would learn."""
        return [key for key in self.lookup.price if key != self.sign and self.tops_in(key).bit_count() > 1]

    def places_for_sign(self) -> list[str]:
        """Nowhere if an errand has just moved it. A sign that stands where the newest site lay came with the dig."""
        dug = self.lookup.pack.site[self.sites[-1]].continent if self.sites else None
        if not self.ready or (self.sign_moved and self.sign != dug):
            return []
        last_errand = len(self.ready) == 1 and not self.can_hire(HIRING_FEE)
        return [key for key in self.lookup.price if key != self.sign and (key != dug or last_errand)]


def knowledge_of(table: Table, seat: int) -> SeatKnowledge:
    lookup, state, board = lookup_of(table.pack), table.state, table.state.board
    player, on_turn, target = board.players[seat], seat == board.active, board.target
    lacking = [target - each.total(table.pack) for each in board.players]
    poachable = [
        (number, POACHING_FEE)
        for rival, each in enumerate(board.players)
        if rival != seat and each.can_be_poached and lacking[rival] > POACHING_FEE
        for number in each.crew
    ]
    crew, on_top = tuple(sorted(player.crew)), tuple([stack[0] for stack in state.stacks.values() if stack])
    return SeatKnowledge(
        lookup=lookup,
        players=len(board.players),
        round=board.round,
        crew=crew,
        ready=tuple([number for number in crew if number not in board.acted]),
        gold=player.gold,
        sites=tuple(player.sites),
        fares=sum([lookup.value[site] < lookup.fare_value for site in player.sites]),
        lacking=lacking[seat],
        tops=_tops(lookup, on_top, frozenset(state.known_to(seat))),
        taken=lookup.among([site for each in board.players for site in each.sites]),
        sign=board.sign,
        sign_moved=on_turn and len(board.acted) > len(state.scouted_this_turn),
        camp=tuple([(number, HIRING_FEE) for number in board.camp]),
        poachable=tuple(poachable),
        deck=bool(state.deck),
        begun=on_turn and board.begun,
        has_hired=on_turn and board.hired is not None,
        uncovered=board.dig.site if on_turn and board.dig and board.step == "team" else None,
        leavers=tuple(stakes.possible_leavers(table)) if on_turn and board.step in ("overflow", "release") else (),
    )


@lru_cache(maxsize=4096)
def _tops(lookup: PackLookup, on_top: tuple[str, ...], known: frozenset[str]) -> Sites:
    seen = {lookup.pack.site[top].continent: top if top in known else None for top in on_top}
    return sum(lookup.among(possible_tops(lookup.pack, key, [top], known)) for key, top in seen.items())
