"""What happened, as data. The class `TookGold` is told by the message `took-gold`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, dataclass_transform

from pydantic import model_validator

from games.core.text import Nouns, Text

STOPPED = "order-stopped-"
"""How the id of a message begins that says why an order stopped."""
CORE_NOUNS: Nouns = {"why": lambda pack, message_id: Text(message_id)}
"""The nouns that every game has, for the events below."""


@dataclass_transform(frozen_default=True)
class Event:
    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()

    def warning(self, seat: int) -> Text | None:
        """A sentence that warns of a move which leads to this event, if that is grave for the mover's seat."""
        return None


@dataclass(frozen=True, slots=True)
class StoredEvent:
    """An event as it is stored, with its audience: one seat, or None for everybody."""

    kind: str
    facts: dict[str, Any]
    audience: int | None = None
    stops_order: bool = False
    """Whether it tells its audience why a standing order of theirs has stopped."""
    order: tuple[str, dict[str, Any]] | None = None
    """That order, as its message's id and arguments."""

    @model_validator(mode="before")
    @classmethod
    def _mark_older_stops(cls, stored: Any) -> Any:
        """Fills in `stops_order` for an event that was stored without it, where only the kind tells."""
        if isinstance(stored, dict) and str(stored.get("kind")).startswith(STOPPED):
            return {"stops_order": True, **stored}
        return stored

    @classmethod
    def of(cls, event: Event, audience: int | None = None) -> "StoredEvent":
        return cls(event.kind, dict(vars(event)), audience)

    @classmethod
    def order_stopped(cls, reason: Text, owner: int, order: Text | None = None) -> "StoredEvent":
        return cls(reason.key, reason.arguments, owner, True, (order.key, order.arguments) if order else None)

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or self.audience == seat

    def is_a(self, *types: type[Event]) -> bool:
        return any(self.kind == event_type.kind for event_type in types)

    @property
    def text(self) -> Text:
        text = Text(self.kind, **self.facts)
        if self.order is None:
            return text
        key, arguments = self.order
        return Text("order-and-why", order=Text(key, **arguments), reason=text)


@dataclass(frozen=True)
class Line:
    """One line of the story, and the events that it tells."""

    text: Text
    events: Sequence[StoredEvent]

    @classmethod
    def of(cls, event: StoredEvent) -> "Line":
        return cls(event.text, (event,))


def runs(
    events: Sequence[StoredEvent], continues: Callable[[Sequence[StoredEvent], StoredEvent], bool]
) -> list[list[StoredEvent]]:
    """Cut the events into those that are told together. `continues` gets the run so far and the next event."""
    found: list[list[StoredEvent]] = []
    for event in events:
        if found and continues(found[-1], event):
            found[-1].append(event)
        else:
            found.append([event])
    return found


class Forced(Event):
    """A step with one answer was played for the seat. `why` is the id of a message of a few words."""

    seat: int
    why: str


class TextNotEnforced(Event):
    """Told at the deal, of a pack in which so many cards have a text of their own."""

    count: int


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

    def warning(self, seat: int) -> Text:
        return Text("warn-game-ends")
