"""What a control carries."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ticket:
    """What a control was made for. A typed command has none."""

    seat: int
    number: int
