"""What can happen in Bayon."""

from games.core.events import Event
from games.core.text import Text


class Dealt(Event):
    seat: int
    card: int
    gold: int


class RoundBegan(Event):
    round: int


class TookGold(Event):
    seat: int
    amount: int


class Hired(Event):
    seat: int
    card: int
    fee: int


class Poached(Event):
    seat: int
    rival: int
    card: int
    fee: int


class CampRefilled(Event):
    card: int


class Dismissed(Event):
    seat: int
    card: int


class Scouted(Event):
    seat: int
    explorer: int
    continent: str


class Saw(Event):
    find: str
    depth: int


class SignMoved(Event):
    seat: int
    explorer: int
    continent: str


class SetOut(Event):
    seat: int
    continent: str
    gold: int
    site: list[str]
    count: int


class Uncovered(Event):
    find: str


class Succeeded(Event):
    seat: int
    explorer: list[int]
    site: str
    value: int


class Failed(Event):
    seat: int
    skills: str


class SignFollowed(Event):
    continent: str


class TurnEnded(Event):
    seat: int


class TargetReached(Event):
    seat: int
    total: int

    def warning(self, seat: int) -> Text:
        return Text("warn-you-win") if seat == self.seat else Text("warn-rival-wins", rival=self.seat)


class TimeRanOut(Event):
    rounds: int
