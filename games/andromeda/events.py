"""What can happen in Andromeda."""

from typing import TypedDict

from games.core.events import Event
from games.core.text import Text


class Cause(TypedDict):
    """A source of points. Its `kind` is "room", "shared" (a room that is tied) or "mission"."""

    kind: str
    card: str
    points: int


class Loss(TypedDict):
    room: str
    count: int


class RaceDealt(Event):
    seat: int
    race: str
    aboard: int
    trained: int


class MissionsDrawn(Event):
    goal: list[str]


class MissionChosen(Event):
    goal: str


class MissionSwapped(Event):
    seat: int


class MissionHeld(Event):
    seat: int


class MissionPicked(Event):
    seat: int


class ChoseToSwap(Event):
    swap: int


class MissionOpened(Event):
    goal: str


class Rolled(Event):
    round: int
    die: list[str]


class Offered(Event):
    seat: int
    die: list[str]
    order: int


class Declined(Event):
    seat: int


class Accepted(Event):
    seat: int
    order: int
    die: list[str]
    face: str


class TookTheRest(Event):
    seat: int
    order: int
    die: list[str]


class Vaccinated(Event):
    seat: int
    count: int


class Resisted(Event):
    seat: int
    count: int


class Contaminated(Event):
    """Only in stored games: `LostExplorers` is told in its place."""

    seat: int
    room: list[str]


class LostExplorers(Event):
    seat: int
    count: int
    loss: list[Loss]


class UsedRoom(Event):
    seat: int
    room: str


class UsedTechnology(Event):
    seat: int
    technology: str


class UsedAbility(Event):
    seat: int
    race: str


class SpentDie(Event):
    seat: int
    face: str


class Trained(Event):
    seat: int
    count: int


class Deployed(Event):
    seat: int
    count: int
    room: str


class Cloned(Event):
    seat: int
    count: int
    room: str


class Moved(Event):
    seat: int
    count: int
    source: str
    room: str


class Explored(Event):
    seat: int
    room: str
    source: str
    """Empty if the explorer came from the race card, and missing from older stored events."""


class RoomShown(Event):
    tile: str


class Pioneered(Event):
    seat: int
    count: int
    room: str


class TeleporterBuilt(Event):
    seat: int
    room: str


class Removed(Event):
    seat: int
    rival: int
    count: int
    room: str


class Pushed(Event):
    seat: int
    rival: int
    count: int
    source: str
    room: str


class Converted(Event):
    seat: int
    rival: int
    count: int
    room: str


class GainedVaccines(Event):
    seat: int
    count: int


class GainedDie(Event):
    seat: int
    face: str
    count: int


class Stopped(Event):
    seat: int


class Completed(Event):
    seat: int
    goal: str
    room: list[str]
    count: int


class DiceForfeited(Event):
    seat: int
    count: int

    def warning(self, seat: int) -> Text | None:
        return Text("warn-dice", count=self.count) if seat == self.seat else None


class PaidToll(Event):
    seat: int
    count: int
    room: str

    def warning(self, seat: int) -> Text | None:
        return Text("warn-toll", count=self.count, room=self.room) if seat == self.seat else None


class TurnEnded(Event):
    seat: int


class RoundScored(Event):
    """Only in stored games: `Scored` is told in its place."""

    round: int
    points: list[int]


class Scored(Event):
    seat: int
    round: int
    total: int
    cause: list[Cause]


class TieBroken(Event):
    seats: list[int]
    total: int
    most: int
    fewer: int


class TieShared(Event):
    seats: list[int]
    total: int
    most: int


class TargetReached(Event):
    target: int


class LastRoundPlayed(Event):
    round: int
