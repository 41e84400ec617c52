"""What is owed to Discord, and what was last sent."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel

from bot.sessions.model.controls import Action, Argument, encode
from bot.sessions.model.session import Status


class Button(NamedTuple):
    """A notice's button, as it is stored."""

    label: str
    action: Action
    argument: str

    @classmethod
    def of(cls, label: str, action: Action, argument: Argument = None) -> "Button":
        return cls(label, action, encode(argument))


class Notice(BaseModel):
    """A one-off message, worded when it is sent."""

    key: str
    facts: dict[str, Any] = {}
    buttons: list[Button] = []
    mention: list[int] = []
    """The seats to ping."""
    invite: int | None = None
    """Someone without a seat to ping."""
    guests: bool = False
    """Whether it pings the invited people who have no seat yet."""
    until: float | None = None
    """Shown at the end, in each reader's own time."""
    reader: int | None = None
    """The seat whose quiet hours it waits for."""
    wait: int | None = None
    vote: int | None = None
    """It is dropped if this wait or vote has ended by the time that it can be sent."""

    @property
    def shows_vote(self) -> bool:
        """Whether it is a vote's own post, which is kept up to date."""
        return any(button.action in (Action.AGREE, Action.TAKE_SEAT) for button in self.buttons)


@dataclass(frozen=True)
class OutboxRow:
    """A row of the outbox: the table or a seat's DM panel is out of date, or a note has to go out."""

    target: str
    seat: int | None = None
    """Whose DMs it goes to; None is the channel."""
    notice: Notice | None = None
    revision: int = 0
    attempts: int = 0
    not_before: float = 0
    """When it is being owed: until when it is held back."""


class Post(BaseModel):
    """The message that was last sent for a target."""

    channel: int
    message: int
    status: Status = "running"
    reposts: int = 0
    restored: float = 0
    announced: list[int] = []
    """The waits that this or an earlier message told of."""
    mentioned: list[int] = []
    seat: int | None = None
    """Whose DMs a vote's post is in."""
    asks: bool = True
    """Whether a DM panel has buttons for a move."""
    story_from: int = 0
    entries: int = 0
    """How many history entries there were when it was posted."""
