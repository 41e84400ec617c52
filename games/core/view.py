"""What one seat may know, and that knowledge put into words."""

from dataclasses import dataclass
from typing import Generic, TypedDict, TypeVar

from pydantic import BaseModel, ConfigDict, Field

P = TypeVar("P")

SEAT_MARKS = ("🔴", "🟦", "🔶", "💚", "⭐")
"""The same colours and shapes as the tokens in the pictures."""


class Frame(TypedDict):
    """The part of a view that the core fills in."""

    seat: int | None
    move: int
    waiting_for: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    variants: tuple[str, ...]


class View(BaseModel, Generic[P]):
    model_config = ConfigDict(frozen=True)

    pack: P = Field(exclude=True, repr=False)
    seat: int | None
    move: int
    waiting_for: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    variants: tuple[str, ...]


@dataclass(frozen=True)
class Section:
    heading: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    """Plain text, enough to play by. `pages` are the other sheets of this view, by id and label."""

    title: str
    sections: tuple[Section, ...]
    alt_text: str
    pages: tuple[tuple[str, str], ...] = ()
