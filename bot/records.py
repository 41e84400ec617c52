"""What the bot stores. Times are seconds since 1970. A new field needs a default, so that old rows still load."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from games.core.events import Told

Status = Literal["lobby", "running", "over", "cancelled"]
Mover = Literal["hand", "undo", "computer", "deal"]


class Preferences(BaseModel):
    dm: bool = False
    language: str | None = None
    """None follows the language of their Discord app."""


class Wait(BaseModel):
    """One stretch in which the table waits for one person."""

    id: int
    notify: bool
    """False when they were looking at their panel as it began."""


class Seat(BaseModel):
    user: int | None
    name: str
    language: str = "en"
    dm: bool = False
    dm_closed: bool = False
    wait: Wait | None = None
    last_move: int = 0
    """The history entry of their last move by hand, where their catch-up starts."""

    @property
    def computer(self) -> bool:
        return self.user is None

    @property
    def by_dm(self) -> bool:
        return self.dm and not self.dm_closed


class Place(BaseModel):
    channel: int
    channel_name: str = ""
    guild: int | None = None
    guild_name: str = ""
    fault: int | None = None
    """Discord's error code, once the bot cannot post here."""


class Vote(BaseModel):
    id: int
    kind: Literal["cancel"]
    agreed: list[int] = []
    refused: list[int] = []


class Session(BaseModel):
    id: int
    game: str
    place: Place
    host: int | None
    language: str
    pack: str
    variants: list[str] = []
    status: Status = "lobby"
    seats: list[Seat] = []
    votes: list[Vote] = []
    created: float
    entries: int = 0
    """How many history entries there are."""
    serial: int = 0
    """The last id given to a wait, a vote or a note."""
    reposts: int = 0
    """Rises when the table must be posted anew although nobody new is awaited."""

    @property
    def open(self) -> bool:
        return self.status in ("lobby", "running")

    @property
    def solo(self) -> bool:
        return self.place.guild is None

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> list[int]:
        return [seat.user for seat in self.seats if seat.user is not None]

    @property
    def computers(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.computer]

    def seat_of(self, user: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.user == user), None)


@dataclass(frozen=True)
class Entry:
    """One line of a game's history."""

    id: int
    number: int
    """The match's move number afterwards. It falls when moves are taken back."""
    seat: int | None
    by: Mover
    move: str
    events: tuple[Told, ...]
    scores: tuple[int, ...]
    revealed: bool


class Note(BaseModel):
    """A one-off message, worded when it is sent."""

    key: str
    facts: dict[str, Any] = {}
    buttons: list[tuple[str, str, str]] = []
    """Label, action and its argument."""
    mention: list[int] = []
    """The seats to ping."""


@dataclass(frozen=True)
class Owed:
    """A row of the outbox: the table or a seat's DM panel is out of date, or a note has to go out."""

    target: str
    seat: int | None = None
    """Whose DMs it goes to; None is the channel."""
    note: Note | None = None
    revision: int = 0
    attempts: int = 0


class Post(BaseModel):
    """The message that was last sent for a target."""

    channel: int
    message: int
    status: Status = "running"
    reposts: int = 0
    announced: list[int] = []
    """The waits that this or an earlier message told of."""
    mentioned: list[int] = []
    story_from: int = 0
    entries: int = 0
    """How many history entries there were when it was posted."""
