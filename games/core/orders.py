"""Standing orders: private instructions that answer a seat's questions while its owner is away."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from games.core.events import STOPPED as STOPPED
from games.core.events import StoredEvent
from games.core.text import Text
from games.core.tree import Leaf, Option, Pick

V = TypeVar("V")
Verdict: TypeAlias = Text | Literal["done"] | None


@dataclass(frozen=True)
class Order:
    seat: int
    kind: str
    slot: str
    """What it is about. A new order takes the place of the seat's old one in the same slot."""
    round: int | None
    """The last round in which it holds; None is "always"."""
    facts: dict[str, Any] = field(default_factory=dict)

    @property
    def text(self) -> Text:
        return Text(f"order-{self.kind}", round=self.round or 0, **self.facts)


class Instruction(Leaf):
    """A leaf in the tree of orders."""

    def __init__(self, order: Order, label: Text) -> None:
        self.label = label
        self.recorded_as = ""
        self.order = order


def instruct(word: str, order: Order, label: Text | None = None) -> Option:
    """Give a `label` where the order's own text is too long for a button. That text may still be typed."""
    leaf = Instruction(order, label or order.text)
    return Option(word, leaf.label, leaf, name=order.text)


def stopped(why: str, **facts: Any) -> Text:
    """The message `order-stopped-<why>`."""
    return Text(STOPPED + why, **facts)


class OrderBook(ABC, Generic[V]):
    """A game's standing orders. Like a computer player, it sees only the owner's view."""

    @abstractmethod
    def offered(self, view: V, seat: int) -> list[Option]:
        """The orders that could be given now, as a tree like that of moves."""

    @abstractmethod
    def at_hand(self, view: V, seat: int, given: Sequence[Order]) -> list[str]:
        """The first words of the orders that belong beside the present question."""

    @abstractmethod
    def round(self, view: V) -> int:
        """The present round. Orders for earlier rounds lapse."""

    @abstractmethod
    def follow(self, view: V, order: Order, moves: Pick) -> str | Text | None:
        """The move that the order makes, why it cannot be carried out, or None if this is not its question."""

    def review(self, view: V, order: Order, events: Sequence[StoredEvent]) -> Verdict:
        """Judge the order after a move: why it stops, "done" if it has served its purpose, or None if it stands."""
        return None

    def why_gone(self, words: str) -> Text:
        """Why an order that a button offered with these words can no longer be given."""
        return Text("choice-gone")

    def asked_ahead(self, view: V) -> tuple[int, ...]:
        """Seats that the present question may reach, which a slow game asks at once. This gets a spectator's view."""
        return ()

    def bring_forward(self, state: Any, seat: int) -> None:
        """Change this copy of the state so that the question has reached a seat that is asked ahead.

        The engine then tries the order's move there, so that it carries the warnings of the live answer.
        """
