"""What the computer thinks things are worth, in points. `training.learn_andromeda` tunes these by self-play."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Weights:
    aboard: float = 0.98
    """An explorer on the ship, while the end is far off."""
    trained: float = 0.41
    teleporter: float = 0.25
    vaccine: float = 0.34
    room: float = 0.29
    """A room's point while the end is far off. A mission's point is worth 1."""
    room_action: float = 1.21
    unknown_room: float = 0.38
    """The share of an average room that turning one up brings."""
    upkeep: float = 0.68
    """How many more times a toll is expected to be paid."""
    grip: float = 0.71
    """How much each explorer of a lead adds to the log odds of keeping a room."""
    gate: float = 0.67
    """For how many explorers a teleporter counts in that lead."""
    drift: float = 0.72
    """How far a lead counts in place of today's payout, while the end is far off."""
    answer: float = 0.36
    """The same, where a rival has yet to move in this round."""
    threat: float = 0.57
    """A win that a rival may still prevent."""
    horizon: float = 0.87
    """How quickly material gains worth with each round that is left."""
    spite: float = 0.95
    """What all the rivals' holdings together count against one's own, with more than one rival."""
    leader: float = 0.12
    prospect: float = 0.32
    """The share of a mission's worth that being at its threshold brings before the next turn."""
    effort: float = 0.48
    """How quickly that share falls with each explorer that is missing."""
    sacrifice: float = 0.74
    """A sacrificed explorer that a room would miss."""
    train_die: float = 0.95
    support_die: float = 0.84
    improvise_die: float = 0.51
    move_die: float = 0.72
    tech_die: float = 1.26
    contamination_die: float = 0.92
    later_card: float = 0.21


WEIGHTS = Weights()
