"""A season: a server's league, with its entrants, its rounds and what it still owes the channel."""

from typing import Literal

from pydantic import BaseModel

from bot.sessions.model.controls import BaseAction
from bot.sessions.model.session import Pace, Place

MOST_ENTRANTS = 200
MOST_ROUNDS = 12
LONGEST_NAME = 60
Topic = Literal["sign-up", "tables", "stuck", "standings", "end", "uncounted"]


class SeasonAction(BaseAction):
    JOIN = "season-join", int
    LEAVE = "season-leave", int
    PAGE = "season-page", str
    NEXT = "season-next", str
    CLOSE = "season-close", str


class Entrant(BaseModel):
    user: int | None
    """None once they have deleted their data."""
    name: str
    username: str = ""
    language: str = "en"
    playing: bool = True
    """Whether they are seated in the rounds to come."""


class Finish(BaseModel):
    place: int
    points: float


class Pairing(BaseModel):
    """One game of a round. Its id and its seats are fixed before anything is created."""

    session_id: int
    entrants: list[int]
    """Positions in the season's list of entrants, in seat order."""
    thread: int | None = None
    dealt: bool = False
    finishes: list[Finish] | None = None
    """One for each seat once the game has ended, and empty if it does not count."""


class Round(BaseModel):
    game: str
    tables: list[Pairing]


class Announcement(BaseModel):
    """A post that is owed to the season's channel, worded when it is sent. "uncounted" goes to its tables."""

    id: int
    topic: Topic
    round: int
    first_table: int = 0
    """The seating of a large round takes several posts."""


class Season(BaseModel):
    id: int
    guild: int
    place: Place
    name: str
    language: str
    games: list[str]
    """Played in rotation."""
    length: int
    """How many rounds are planned."""
    size: int
    pace: Pace
    created: float
    status: Literal["sign-up", "running", "over", "cancelled"] = "sign-up"
    entrants: list[Entrant] = []
    """Once there is a round nobody is taken out, since pairings name them by position."""
    rounds: list[Round] = []
    watched: int | None = None
    """An open session that the round is waiting for. The timer looks at the season when that one closes."""
    owed: list[Announcement] = []
    serial: int = 0
    sign_up_post: int | None = None
    failures: int = 0
    retry_at: float = 0
    stuck: bool = False
    """Discord has refused this round a thread, for a reason that someone must mend."""
    organiser: int | None = None
    """Who has last run it, and so is told if its channel is lost."""
    lost: bool = False
    """Its channel is deleted, or hidden from the bot. What it owes is kept."""
    loss_told: bool = False

    @property
    def open(self) -> bool:
        return self.status in ("sign-up", "running")

    @property
    def playing(self) -> list[int]:
        return [index for index, entrant in enumerate(self.entrants) if entrant.playing]

    @property
    def known_users(self) -> set[int]:
        return {user for user in (self.organiser, *(each.user for each in self.entrants)) if user is not None}

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for each in self.rounds for pairing in each.tables]

    @property
    def unfinished(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.finishes is None]

    @property
    def undealt(self) -> list[int]:
        """The positions of the current round's tables that have yet to be opened."""
        if self.status != "running":
            return []
        return [index for index, pairing in enumerate(self.rounds[-1].tables) if not pairing.dealt]

    @property
    def due(self) -> float | None:
        """When there is something to do that waits for no game."""
        undecided = self.status == "running" and self.watched is None
        return self.retry_at if self.owed or self.undealt or undecided or self.lost else None

    def entrant(self, user: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user == user), None)

    def name_of(self, entrant: Entrant) -> str:
        """Their name, with their username if someone else in the season goes by it too."""
        shared = sum(other.name.casefold() == entrant.name.casefold() for other in self.entrants) > 1
        return f"{entrant.name} ({entrant.username})" if shared and entrant.username else entrant.name

    def owe(self, topic: Topic) -> None:
        """Owe a post. There is only one sign-up, so its changes become one edit."""
        self.serial += 1
        self.owed = [each for each in self.owed if not each.topic == topic == "sign-up"]
        self.owed.append(Announcement(id=self.serial, topic=topic, round=len(self.rounds)))
