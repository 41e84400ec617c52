"""What one seat may know, and that knowledge put into words."""

from dataclasses import dataclass
from typing import Generic, TypedDict, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from games.core.events import StoredEvent

P = TypeVar("P")

SEAT_MARKS = ("🔴", "🟦", "🔶", "💚", "⭐")
"""The same colours and shapes as the tokens in the pictures."""
COMPUTER_MARK = "🤖"
"""It follows the name of a seat that the computer plays."""


class Frame(TypedDict):
    """The part of a view that the engine fills in."""

    seat: int | None
    move: int
    waiting_for: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    variants: tuple[str, ...]
    revision: int


class View(BaseModel, Generic[P]):
    """All that one seat may know."""

    model_config = ConfigDict(frozen=True)

    pack: P = Field(exclude=True, repr=False)
    seat: int | None
    move: int
    waiting_for: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    variants: tuple[str, ...]
    revision: int
    recent: tuple[StoredEvent, ...] = ()
    """What this seat has been told since its own last move, where the caller knows. Pictures mark it."""
    marks: tuple[str, ...] = ()
    """The parts of the picture that a lesson points at, by the names that the picture gives them."""


@dataclass(frozen=True)
class Section:
    heading: str
    lines: tuple[str, ...]
    near: bool = False
    """Whether every panel shows it, above the buttons: the few figures that this decision rests on."""
    spare: bool = False
    """Whether it is a key or the like, which *Details* puts last."""


@dataclass(frozen=True)
class Sheet:
    """A view as plain text. `pages` are the other sheets of this view, by id and label.

    *Details* shows the sections of all pages, which together must be enough to play by.
    """

    title: str
    sections: tuple[Section, ...]
    alt_text: str
    pages: tuple[tuple[str, str], ...] = ()
    players: tuple[str, ...] = ()
    """For each seat, the few figures that follow its name on the table. By default that is its score."""
