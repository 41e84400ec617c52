"""What happened, as data. The class `TookGold` is told by the message `took-gold`."""

import re
from dataclasses import dataclass
from typing import Any, ClassVar, dataclass_transform

from games.core.text import Text


@dataclass_transform(frozen_default=True)
class Event:
    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()


@dataclass(frozen=True, slots=True)
class StoredEvent:
    """An event as it is stored, with its audience: one seat, or None for everybody."""

    kind: str
    facts: dict[str, Any]
    audience: int | None = None

    @classmethod
    def of(cls, event: Event, audience: int | None = None) -> "Told":
        return cls(event.kind, dict(vars(event)), audience)

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or self.audience == seat

    def is_a(self, *types: type[Event]) -> bool:
        return any(self.kind == event_type.kind for event_type in types)

    @property
    def text(self) -> Text:
        facts = self.facts
        return Text(self.kind, **({**facts, "why": Text(facts["why"])} if "why" in facts else facts))


class Forced(Event):
    seat: int
    why: str


class Passed(Event):
    seat: int


class Decided(Event):
    """A sealed answer is in."""

    seat: int


class TookBack(Event):
    seat: int


class Rewound(Event):
    seat: int
    secrets: int


class Won(Event):
    seats: list[int]
    count: int


Told = StoredEvent
"""Its released name."""
