"""Missions as sums: each place adds to a mission's progress, so an act needs only its own two places looked at."""

from dataclasses import dataclass
from typing import NamedTuple

from games.andromeda.components import Condition

FULL_CONTROL = 3
"""The progress of a controlled room. Each explorer that is missing there takes 1 off."""
MASS_MARKS = (256, 16, 1)
"""The progress of a room that lacks 0, 1 or 2 of a mass. They are so far apart that a sum shows the best room."""
EFFORT = {"majority": 2.0, "alone": 1.5, "outnumbered": 1.5, "teleporters": 3.0, "trained": 0.7}
"""For how many missing explorers one missing unit counts, where that is not 1."""


class Footing(NamedTuple):
    """How a seat stands in one room."""

    room: str | None
    own: int
    most_of_a_rival: int
    short_of_control: int
    teleporter: int


@dataclass(frozen=True, slots=True)
class Goal:
    key: str
    points: int
    price: int
    needs: Condition

    def progress_in(self, footing: Footing) -> int:
        needs, own = self.needs, footing.own
        match needs.kind:
            case "control":
                return needs.rooms.count(footing.room) * max(0, FULL_CONTROL - footing.short_of_control)
            case "presence":
                return needs.rooms.count(footing.room) * min(own, needs.count)
            case "outnumbered":
                return 0 < own < footing.most_of_a_rival
            case "spread":
                return own > 0
            case "majority":
                return footing.short_of_control == 0
            case "alone":
                return own > 0 and footing.most_of_a_rival == 0
            case "mass":
                lacking = max(0, needs.count - own)
                return MASS_MARKS[lacking] if own and lacking < len(MASS_MARKS) else 0
            case "aboard":
                return own
            case "teleporters":
                return footing.teleporter
        return 0

    def progress_in_training(self, trained: int) -> int:
        return trained if self.needs.kind == "trained" else 0

    def distance(self, progress: int) -> float:
        """About how many explorers are missing. It is 0 exactly when the condition is met."""
        needs = self.needs
        if needs.kind == "control":
            return FULL_CONTROL * len(needs.rooms) - progress
        if needs.kind == "presence":
            return needs.count * len(needs.rooms) - progress
        if needs.kind == "mass":
            return sum(progress < mark for mark in MASS_MARKS)
        return max(0, needs.count - progress) * EFFORT.get(needs.kind, 1)
