"""What stays the same throughout a turn, and what each place is worth in that light."""

from dataclasses import dataclass, field
from functools import cached_property
from math import exp, sqrt
from statistics import fmean

from games.andromeda.components import AndromedaPack, Room
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.weights import Weights
from games.andromeda.state import LAST_ROUND, TARGETS

EFFECT_WORTH = {
    "train": 0.12, "deploy": 0.25, "clone": 0.4, "move": 0.1, "jump": 0.06, "board": 0.3,
    "teleporter": 0.2, "remove": 0.4, "push": 0.25, "convert": 0.8, "vaccine": 0.15, "die": 0.55,
}  # fmt: skip
"""What one unit of a room's action brings in a round."""
USUAL_ROOM_POINTS = 3
USEFUL_TRAINED = 4


@dataclass(frozen=True)
class Situation:
    pack: AndromedaPack = field(hash=False)
    weights: Weights
    seat: int
    round: int
    races: tuple[str, ...]
    banked: tuple[int, ...]
    """Each seat's points from missions."""
    to_move: tuple[bool, ...]
    """Whether each seat has yet to end its turn in this round."""

    @classmethod
    def seen(cls, knowledge: SeatKnowledge) -> "Situation":
        pack, board = knowledge.pack, knowledge.board
        order = board.player.order if board.step in ("contamination", "actions", "completing") else None
        return cls(
            pack,
            knowledge.weights,
            knowledge.seat,
            board.round,
            tuple([player.race for player in board.players]),
            tuple([sum([pack.mission[key].points for key in player.completed]) for player in board.players]),
            tuple([player.order is None or player.order >= (order or 0) for player in board.players]),
        )

    @cached_property
    def last_word(self) -> bool:
        return sum(self.to_move) == 1

    @cached_property
    def future(self) -> float:
        """From 0 in the last round to nearly 1 while the end is far off."""
        to_target = TARGETS[len(self.races)] - USUAL_ROOM_POINTS - max(self.banked)
        return 1 - exp(-self.weights.horizon * min(LAST_ROUND - self.round, max(1, to_target)))

    @cached_property
    def material(self) -> float:
        """What explorers and teleporters still count. Even in the last round they feed the next action."""
        return max(0.1, self.future)

    @cached_property
    def sides(self) -> list[float]:
        """How each seat's holdings count for this one."""
        rivals = len(self.races) - 1
        against = 1 if rivals == 1 else self.weights.spite / rivals
        return [1 if seat == self.seat else -against for seat in range(rivals + 1)]

    @cached_property
    def wins_ties(self) -> list[bool]:
        traits = [self.pack.race[race].trait for race in self.races]
        return [trait is not None and trait.kind == "ties" for trait in traits]

    @cached_property
    def room_point(self) -> float:
        return 1 - self.future * (1 - self.weights.room)

    @cached_property
    def firmness(self) -> float:
        """How far a room's payout of today can be relied on."""
        weights = self.weights
        return max(0, 1 - self.future * weights.drift) * (1 if self.last_word else max(0, 1 - weights.answer))

    @cached_property
    def unknown_room(self) -> float:
        rooms = [self.pack.room[key] for key in self.pack.rooms_for(len(self.races))]
        return self.weights.unknown_room * fmean(
            room.points * self.room_point / room.minimum**0.5 + self._action_worth(room) / room.minimum
            for room in rooms
        )

    def holders(self, room: Room, counts: list[int]) -> list[int]:
        most = max(counts)
        if most < room.minimum:
            return []
        tied = [seat for seat, count in enumerate(counts) if count == most]
        return [seat for seat in tied if self.wins_ties[seat]] or tied

    def after_toll(self, room: Room, counts: list[int]) -> list[int]:
        if not room.law or room.law.kind != "toll":
            return counts
        return [max(0, count - room.law.count * due) for count, due in zip(counts, self.to_move, strict=True)]

    def training_worth(self, counts: list[int]) -> float:
        useful = [min(count, USEFUL_TRAINED) + 0.4 * max(0, count - USEFUL_TRAINED) for count in counts]
        return self.weights.trained * self.material * self._net(useful)

    def dark_room_worth(self, counts: list[int]) -> float:
        """Only a plan puts explorers into a room without turning it up."""
        own = counts[self.seat]
        return own * self.weights.aboard * self.material + self.unknown_room * sqrt(own)

    def room_worth(self, room: Room, counts: list[int], gates: list[int], holders: list[int]) -> float:
        """What the room, with the explorers that outlast its toll and the teleporters, is worth to the seat."""
        weights, total = self.weights, 0.0
        forces = [count + gate * weights.gate for count, gate in zip(counts, gates, strict=True)]
        toll = room.law.count if room.law and room.law.kind == "toll" else 0
        action = self._action_worth(room)
        for seat, count in enumerate(counts):
            if not forces[seat]:
                continue
            rival = max(forces[:seat] + forces[seat + 1 :]) - 0.7 * self.wins_ties[seat]
            lead = forces[seat] - max(rival, room.minimum - 1)
            grip = (1 if count else 0.4) / (1 + exp(-weights.grip * (lead - 0.5)))
            paid = room.points // len(holders) if seat in holders else 0
            worth = self.room_point * (self.firmness * paid + (1 - self.firmness) * room.points * grip)
            worth += action * (grip + (holders == [seat])) / 2
            lasting = count - min(count, toll) * weights.upkeep
            worth += self.material * (weights.aboard * lasting + weights.teleporter * gates[seat])
            total += worth * self.sides[seat]
        return total

    def _action_worth(self, room: Room) -> float:
        if room.action is None:
            return 0
        return self.material * self.weights.room_action * EFFECT_WORTH[room.action.kind] * room.action.count

    def _net(self, amounts: list[float]) -> float:
        return sum([amount * side for amount, side in zip(amounts, self.sides, strict=True)])
