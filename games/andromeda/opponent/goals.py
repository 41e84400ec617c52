"""How far a mission is. Its progress is a sum over places, so an act needs only its own two looked at."""

from games.andromeda.components import Condition
from games.andromeda.rules.missions import Footing, contribution, required

FULL_CONTROL = 3
"""The progress of a controlled room. Each explorer that is missing there takes 1 off."""
MASS_MARKS = {0: 256, 1: 16, 2: 1}
"""The progress of a room by what it lacks of a mass. They are so far apart that a sum shows the best room."""


def progress_in(needs: Condition, footing: Footing, short_of_control: int) -> int:
    if needs.kind == "control":
        return contribution(needs, footing._replace(in_control=True)) * max(0, FULL_CONTROL - short_of_control)
    part = contribution(needs, footing)
    return MASS_MARKS.get(max(0, needs.count - part), 0) if part and needs.kind == "mass" else part


def lacking(needs: Condition, progress: int) -> int:
    """It is 0 exactly when the condition is met."""
    if needs.kind == "mass":
        return sum(progress < mark for mark in MASS_MARKS.values())
    return max(0, required(needs) * (FULL_CONTROL if needs.kind == "control" else 1) - progress)
