"""What one place holds for a seat. That is the same in every round, so it is worked out once.

A place's explorers and teleporters are packed into one number, its *row*.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import exp, sqrt
from statistics import fmean
from typing import NamedTuple, TypeVar

from games.andromeda.components import AndromedaPack, Room
from games.andromeda.opponent.goals import FULL_CONTROL, progress_in
from games.andromeda.opponent.knowledge import Weights
from games.andromeda.rules.control import holders_among, share
from games.andromeda.rules.missions import Footing

SEAT_BITS = 6
TELEPORTER = 32
"""The top bit of a seat's part of a row. The bits below it count explorers."""
FIELD_BITS = 13
USEFUL_TRAINED = 4

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A function's results. It is far cheaper to set up than `functools.cache`, and every turn needs a dozen."""

    __slots__ = ("function",)

    def __init__(self, function: Callable[[K], V]) -> None:
        self.function = function

    def __missing__(self, key: K) -> V:
        value = self[key] = self.function(key)
        return value


def packed(numbers: Sequence[int], bits: int) -> int:
    whole = 0
    for number in reversed(numbers):
        whole = whole << bits | number
    return whole


class Place(NamedTuple):
    """Its worth has three parts, which count differently as the end comes nearer."""

    paid: float
    """The points that it pays today."""
    gripped: float
    """The points that it is likely to pay later."""
    material: float
    """Its explorers, teleporters and action."""
    tally: int
    """Packed: own explorers aboard, spare ones, own teleporters, and each seat's points."""
    progress: Memo[tuple[str, int], int]
    """By mission and the index of its condition."""
    crew: int = 0
    """Each seat's explorers, packed as in a row. It is 0 for the race card, which is not aboard."""


class Surveyor:
    def __init__(self, pack: AndromedaPack, weights: Weights, seat: int, wins_ties: tuple[int, ...]) -> None:
        self.pack, self.weights, self.seat, self.wins_ties = pack, weights, seat, wins_ties
        self.seats = range(len(wins_ties))
        against = 1 if len(wins_ties) == 2 else weights["spite"] / (len(wins_ties) - 1)
        self.sides = [1 if each == seat else -against for each in self.seats]
        """How each seat's holdings count for this one."""
        rooms = [pack.room[key] for key in pack.rooms_for(len(wins_ties))]
        self.usual_points = fmean(room.points / sqrt(room.minimum) for room in rooms)
        self.usual_action = fmean(self._action_worth(room) / room.minimum for room in rooms)

    def training(self, row: int) -> Place:
        counts, _ = self._unpacked(row)
        useful = [min(count, USEFUL_TRAINED) + 0.4 * max(0, count - USEFUL_TRAINED) for count in counts]
        net = sum([amount * side for amount, side in zip(useful, self.sides, strict=True)])
        return Place(
            0, 0, self.weights["trained"] * net, 0, _progress(self.pack, Footing(trained=counts[self.seat]))
        )

    def dark_room(self, row: int) -> Place:
        """Only a plan puts explorers into a room without turning it up."""
        own = self._unpacked(row)[0][self.seat]
        part = self.weights["unknown_room"] * sqrt(own)
        points, material = part * self.usual_points, own * self.weights["aboard"] + part * self.usual_action
        return Place(points, points, material, own, _progress(self.pack, Footing(own=own)), row)

    def room(self, key: str, tolls: tuple[int, ...], row: int) -> Place:
        """`tolls` gives what the room will yet claim from each seat in this round."""
        room, seat, (counts, gates) = self.pack.room[key], self.seat, self._unpacked(row)
        holders = holders_among(room, counts, self.wins_ties.__getitem__)
        footing, crew = Footing.among(key, counts, seat, holders, gates[seat]), packed(counts, SEAT_BITS)
        if any(tolls):
            counts = [max(0, count - toll) for count, toll in zip(counts, tolls, strict=True)]
            holders = holders_among(room, counts, self.wins_ties.__getitem__)
        points = [share(room, holders, each) for each in self.seats]
        needed = max(room.minimum, footing.most_of_a_rival + (not self.wins_ties[seat]))
        spare = max(0, counts[seat] - needed) if points[seat] else footing.own
        tally = packed([footing.own, spare, gates[seat], *points], FIELD_BITS)
        short = 0 if footing.in_control else min(FULL_CONTROL, max(1, needed - footing.own))
        return Place(*self._worth(room, counts, gates, holders), tally, _progress(self.pack, footing, short), crew)

    def _worth(
        self, room: Room, counts: list[int], gates: list[bool], holders: list[int]
    ) -> tuple[float, float, float]:
        weights, action = self.weights, self._action_worth(room)
        forces = [count + gate * weights["gate"] for count, gate in zip(counts, gates, strict=True)]
        paid = gripped = material = 0.0
        for seat, (count, side) in enumerate(zip(counts, self.sides, strict=True)):
            if forces[seat]:
                rival = max(forces[:seat] + forces[seat + 1 :]) - 0.7 * bool(self.wins_ties[seat])
                lead = forces[seat] - max(rival, room.minimum - 1)
                grip = (1 if count else 0.4) / (1 + exp(-weights["grip"] * (lead - 0.5)))
                crew = weights["aboard"] * (count - min(count, room.toll) * weights["upkeep"])
                paid += side * share(room, holders, seat)
                gripped += side * room.points * grip
                material += side * (
                    crew + weights["teleporter"] * gates[seat] + action * (grip + (holders == [seat])) / 2
                )
        return paid, gripped, material

    def _action_worth(self, room: Room) -> float:
        return sum([self.weights[f"action_{effect.kind}"] * effect.count for effect in room.action])

    def _unpacked(self, row: int) -> tuple[list[int], list[bool]]:
        parts = [row >> SEAT_BITS * seat & 2 * TELEPORTER - 1 for seat in self.seats]
        return [part % TELEPORTER for part in parts], [part >= TELEPORTER for part in parts]


@lru_cache(maxsize=4000)
def _progress(
    pack: AndromedaPack, footing: Footing, short_of_control: int = FULL_CONTROL
) -> Memo[tuple[str, int], int]:
    return Memo(lambda key: progress_in(pack.mission[key[0]].needs[key[1]], footing, short_of_control))


surveyor_for = lru_cache(maxsize=32)(Surveyor)
survey_room = lru_cache(maxsize=30_000)(Surveyor.room)
survey_training = lru_cache(maxsize=2000)(Surveyor.training)
