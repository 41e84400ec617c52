"""One seat's estimates. They search no routes, because a rollout asks for thousands."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from statistics import fmean

from games.core.chance import Chance
from games.poseidon.components import ENDLESS, PoseidonPack
from games.poseidon.rules import phases
from games.poseidon.state import Nation, Table
from games.poseidon.view import PoseidonView, table_of

Roll = Callable[[Sequence[int]], int]
WEIGHTS: Mapping[str, float] = json.loads(Path(__file__).with_name("weights.json").read_text("utf-8"))
"""`training/poseidon.md` explains them."""
HORIZON = 4
"""The rounds over which merchants are compared."""
SCRAPPED_BY = {old: phases.STARTED_BY[phase] for phase, old in phases.SCRAPS.items()}


class PackLookup:
    """What never changes in a pack at one player count, ready to look up."""

    def __init__(self, pack: PoseidonPack, players: int) -> None:
        self.chart = pack.chart(players)
        hexes = [pack.hex[spot] for spot in self.chart.lanes]
        self.value = {entry.at: entry.value for entry in hexes}
        self.mean_value = fmean(entry.value for entry in hexes if entry.circles and not entry.far)
        self.temples = [entry for entry in hexes if entry.temple]
        self.home = {card.id: card.home for card in pack.nations}
        self.climb = {price: pack.track[place:] for place, price in enumerate(pack.track)}
        """By prestige, the track from there up."""
        self.sites = {entry.at: float(entry.value if entry.circles else 0) for entry in hexes}
        self.lanes = {
            spot: [other for other in others if other not in self.chart.far]
            for spot, others in self.chart.lanes.items()
        }
        """Without the far ports."""


lookup_of = lru_cache(maxsize=16)(PackLookup)


class SeatKnowledge:
    """A seat looking at the table. It reads no other king's sealed answer."""

    def __init__(self, table: Table, seat: int, weights: Mapping[str, float], roll: Roll) -> None:
        self.table, self.seat, self.weights, self.roll = table, seat, weights, roll
        self.pack, self.board = table.pack, table.state.board
        self.player = self.board.players[seat]
        self.lookup = lookup_of(self.pack, len(self.board.players))
        self.rounds_left = self.board.rounds_left

    @property
    def next_price(self) -> int:
        return self.pack.price[self.board.supply[0]] if self.board.supply else 0

    def whim(self, most: float) -> float:
        """A random amount between -most and most, so that close calls go either way and games differ."""
        return most * self.roll(range(-50, 51)) / 50

    def rise(self, prestige: int, voyages: int = 1) -> int:
        climb = self.lookup.climb[prestige]
        return (climb[voyages] if voyages < len(climb) else climb[-1]) - prestige

    def stake(self, nation: Nation) -> float:
        """The seat's merchants, less a part of its rivals' mean."""
        held, players = self.player.held(nation.id), self.board.players
        others = sum([player.merchants.get(nation.id, 0) for player in players]) - held
        return held - self.weights["rivalry"] * others / (len(players) - 1)

    def life(self, ship: int) -> float:
        """The rounds until the ship is scrapped, or else until the game ends."""
        if ship in SCRAPPED_BY:
            for place, coming in enumerate(self.board.supply):
                if coming >= SCRAPPED_BY[ship]:
                    pace = self.weights["ships_per_round"] * max(4, len(self.board.nations))
                    return min(self.rounds_left, place / pace)
        return self.rounds_left

    def fleet_life(self, nation: Nation) -> float:
        return self.life(max(nation.ships)) if nation.ships else 0

    def voyage(self, nation: Nation, reach: float) -> float:
        """What a voyage of this range should pay once the next few posts are built."""
        lookup, weights = self.lookup, self.weights
        coming = min(weights["posts_ahead"], nation.potentials / 2, self.rounds_left)
        posts = len(nation.posts) + coming
        prizes = sum(map(lookup.value.__getitem__, nation.posts)) + coming * lookup.mean_value
        for spot in self.board.doubled:
            if spot in nation.posts or spot == lookup.home[nation.id]:
                prizes += lookup.value[spot]
        # One stop more stands for a temple, or for an endless ship's far port.
        length = (posts + 1) * weights["steps_per_post"]
        served = 1 if reach >= ENDLESS else min(1, reach / length)
        return lookup.value[lookup.home[nation.id]] + (prizes + lookup.mean_value) * served

    def payout(self, nation: Nation) -> float:
        """What one voyage should add to a merchant, in cash and prestige."""
        return (nation.earned or self.voyage(nation, sum(nation.ships))) + self.rise(nation.prestige)


def knowledge_of(view: PoseidonView, chance: Chance) -> SeatKnowledge:
    """The seat's knowledge, for reading only: it shares the view's board."""
    assert view.seat is not None
    return SeatKnowledge(table_of(view), view.seat, WEIGHTS, chance.choice)
