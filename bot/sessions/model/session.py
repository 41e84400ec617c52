"""A session: a match with its people, channel and clocks."""

from typing import Literal

from pydantic import BaseModel, Field

from games.core.events import StoredEvent
from games.core.view import COMPUTER_MARK
from games.engine.levels import Level

Status = Literal["lobby", "running", "over", "cancelled", "archived"]
Pace = Literal["live", "12h", "1d", "3d"]
PACES: dict[Pace, int] = {"live": 15 * 60, "12h": 12 * 3600, "1d": 86400, "3d": 3 * 86400}
"""Seconds for a decision."""


NOBODY = 0
"""Stands in a list for an id that has been taken out, where the list's length still counts."""


class Hours(BaseModel):
    timezone: str = "UTC"
    quiet: tuple[int, int] | None = None
    away_until: float = 0
    away_since: float | None = None
    """When the absence began that `away_until` ends. Renewing it does not move this."""


class Preferences(BaseModel):
    dm: bool = False
    refuses_dm: bool = False
    """They have said no, which holds even if a channel is lost. `dm` is False also for someone who never said."""
    language: str | None = None
    """None follows the language of their Discord app."""
    text: bool = False
    """Whether every panel has the whole position as text."""
    coach: bool | None = None
    """None has the coach in practice games only."""
    hours: Hours = Field(default_factory=Hours)
    explained: list[str] = []
    """The kinds of decision that they have taken before, as `game:topic`."""


class Wait(BaseModel):
    """One stretch in which the table waits for one person."""

    id: int
    notify: bool
    """False when they were looking at their panel as it began."""
    told: bool = True
    """False until their notice has reached Discord. The clock stands still until then."""
    ahead: bool = False
    """They may answer before the question reaches them, and no clock runs."""
    began: float | None = None
    counted: float
    used: float = 0
    """Clock time up to the moment `counted`."""
    stage: int = 0
    snoozed_until: float | None = None
    answered: bool = False
    long_absence_told: bool = False

    def restart(self, now: float) -> None:
        self.counted, self.used, self.stage, self.snoozed_until = now, 0, 0, None


class Seat(BaseModel):
    user: int | None
    name: str
    language: str = "en"
    dm: bool = False
    refuses_dm: bool = False
    dm_closed: bool = False
    text: bool = False
    wait: Wait | None = None
    last_move: int = 0
    """The history entry of their last move by hand, where their catch-up starts."""
    scores_then: list[int] = []
    alerts: list[StoredEvent] = []
    """Why their standing orders have stopped since then."""
    hours: Hours = Field(default_factory=Hours)
    notes: str = ""
    level: Level = "normal"
    """Of a seat that was given to the computer in the lobby."""
    stand_in: bool = False
    left_server: bool = False
    resigned: int | None = None
    resigned_name: str = ""
    abandoned: bool = False
    """Its player left during the game. Unlike `resigned`, this outlasts the deletion of their data."""
    deleted: bool = False
    """Its player finished the game, and deleted their data afterwards."""
    explained: list[str] = []
    hinted: int | None = None
    """The ticket for which they last took a hint."""
    warned: tuple[int, str] | None = None
    """The ticket and words of a grave move that they have typed once, and been shown."""
    answer_times: list[int] = []

    @property
    def computer(self) -> bool:
        return self.user is None or self.stand_in

    @property
    def given_up(self) -> bool:
        return self.user is None and (self.abandoned or self.resigned is not None)

    @property
    def shown_name(self) -> str:
        unmarked = self.user is None and not self.deleted and COMPUTER_MARK not in self.name
        return f"{self.name} {COMPUTER_MARK}" if unmarked else self.name


class FormerPlayer(BaseModel):
    """Who had a seat before it changed hands, so that their moves keep their name."""

    seat: int
    user: int | None
    name: str
    until: int
    """The history entry at which it changed hands."""
    to_computer: bool = False


class Place(BaseModel):
    channel: int
    channel_name: str = ""
    guild: int | None = None
    guild_name: str = ""
    parent: int | None = None
    """For a thread, its channel."""
    private: bool = False
    """Whether it is a private thread."""
    fault: int | None = None
    """Discord's error code, once the bot cannot post here."""


class Vote(BaseModel):
    kind: Literal["cancel", "stand-in", "replace", "rewind"]
    id: int = 0
    opened: float = 0
    told: bool = True
    """False until the question has reached Discord. Its time starts then."""
    seat: int | None = None
    newcomer: int | None = None
    newcomer_name: str = ""
    proposer: int | None = None
    """Their seat."""
    entry: int = 0
    number: int = 0
    secrets: bool = False
    """For a rewind: the turn's first history entry, its move number, and whether secrets have been seen since."""
    turn: dict[str, str] = {}
    """For a rewind: the turn's round and story, by language."""
    losers: list[int] = []
    """For a rewind: the seats whose own moves it would take back. Their owners must agree even if they are absent."""
    agreed: list[int] = []
    refused: list[int] = []
    carried: bool = False
    """A carried replacement stays until the newcomer accepts."""

    @property
    def motion(self) -> tuple[object, ...]:
        return self.kind, self.seat, self.newcomer, self.entry


class Exercise(BaseModel):
    """What a session has that began at a given position instead of a deal."""

    kind: str
    key: str = ""
    """Which one of its kind it is. Like `step` and `verdict`, it means something only to its feature."""
    step: int = 0
    verdict: str = ""
    free: bool = False
    """Whether it is played as any game is: with hints, undo and standing orders, and listed in `/games`."""
    halted: bool = False
    """Nobody moves, neither its player nor the computer."""
    checkpoint: str = ""
    """A dump of the match to go back to."""


class Session(BaseModel):
    id: int
    game: str
    place: Place
    host: int | None
    language: str
    pack: str
    name: str = ""
    """A title that its host or its season gave it."""
    season: int | None = None
    exercise: Exercise | None = None
    practice: bool = False
    invited: list[int] = []
    """If there are any, only they and the host may join."""
    removed: list[int] = []
    """People whom the host has taken out of the lobby."""
    variants: list[str] = []
    status: Status = "lobby"
    seats: list[Seat] = []
    former: list[FormerPlayer] = []
    votes: list[Vote] = []
    created: float
    active: float
    """When a person last did something, or was told that they are up."""
    pace: Pace = "live"
    rated: bool = False
    friendly: bool = False
    """Whether its lobby has chosen not to be rated."""
    hints: bool = True
    """A game that is dealt as a rated one has none."""
    stood_in: list[int] = []
    """Once it is over: the seats whose last holder made less than half of the decisions."""
    ended_early: bool = False
    """It was over before everyone had had a turn."""
    claimed_by: int | None = None
    """The seat that has won because everyone else resigned."""
    plays_on: bool = False
    """That seat's player has chosen to play it out instead."""
    rematch_of: int | None = None
    paused: bool = False
    offered_slower: bool = False
    warned_idle: float | None = None
    nudged: float | None = None
    entries: int = 0
    """How many history entries there are."""
    serial: int = 0
    """The last id given to a wait, a vote or a note."""
    reposts: int = 0
    """Rises when the table must be posted anew although nobody new is awaited."""
    restored: float = 0
    """When it last came back from a backup. Whatever was posted before that is posted anew."""
    outage_shown: float = 0
    """The end of the last outage that its posted deadlines allow for."""

    @property
    def open(self) -> bool:
        return self.status in ("lobby", "running")

    @property
    def finished(self) -> bool:
        """Whether it can never go on. An archived one can."""
        return self.status in ("over", "cancelled")

    @property
    def solo(self) -> bool:
        return self.place.guild is None

    @property
    def private(self) -> bool:
        """Whether it has a made-up channel, and so is seen only in the answers to its player."""
        return self.place.channel < 0

    @property
    def timed(self) -> bool:
        return not (self.practice or self.exercise)

    @property
    def lean(self) -> bool:
        """Whether it is a task that hints, undo, standing orders and tips would spoil."""
        return self.exercise is not None and not self.exercise.free

    @property
    def halted(self) -> bool:
        return self.exercise is not None and self.exercise.halted

    @property
    def played_alone(self) -> bool:
        """Whether all seats but one were the computer's from the start, and no second person has had one."""
        return len(self.seats) - len(self.opponents) <= 1 and all(former.to_computer for former in self.former)

    @property
    def names(self) -> list[str]:
        return [seat.shown_name for seat in self.seats]

    @property
    def people(self) -> list[int]:
        return [seat.user for seat in self.seats if seat.user is not None]

    @property
    def computers(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.computer]

    @property
    def opponents(self) -> dict[int, Level]:
        """The seats that were given to the computer in the lobby, with their levels."""
        return {
            index: seat.level
            for index, seat in enumerate(self.seats)
            if seat.user is None and not seat.given_up and not seat.deleted
        }

    @property
    def levels(self) -> dict[int, Level]:
        """The level of every seat that the computer plays. In a person's place it is `normal`."""
        return {index: self.opponents.get(index, "normal") for index in self.computers}

    @property
    def resigners(self) -> dict[int, str]:
        """The names of the people who have resigned, and have no seat again."""
        left = [(former.user, former.name) for former in self.former if former.to_computer]
        left += [(seat.resigned, seat.resigned_name) for seat in self.seats]
        return {user: name for user, name in left if user and user not in self.people}

    @property
    def known_users(self) -> set[int]:
        """Everyone whose id is in here."""
        ids = [*self.people, *(seat.resigned for seat in self.seats), *(vote.newcomer for vote in self.votes)]
        ids += [self.host, *self.invited, *self.removed, *(former.user for former in self.former)]
        return {user for user in ids if user}

    @property
    def untold(self) -> set[int]:
        """The ids of the waits and votes whose notices have not arrived."""
        waits = {seat.wait.id for seat in self.seats if seat.wait and not seat.wait.told}
        return waits | {vote.id for vote in self.votes if not vote.told}

    @property
    def attended(self) -> bool:
        """Whether any person is playing their own seat."""
        return len(self.computers) < len(self.seats)

    @property
    def last_person(self) -> int | None:
        """The seat that may claim the win, since all the other people have left."""
        if self.status != "running" or self.plays_on or len(self.people) != 1:
            return None
        return self.seat_of(self.people[0]) if any(seat.given_up for seat in self.seats) else None

    @property
    def awaited_guests(self) -> list[int]:
        """The invited people who have not sat down yet."""
        return [user for user in self.invited if user != NOBODY and user not in self.people]

    def has_played(self, user: int) -> bool:
        """Whether this person has a seat, or has had one."""
        return user in (*self.people, *self.resigners, *(former.user for former in self.former))

    def changed_hands(self, seat: int) -> bool:
        held = self.seats[seat]
        return held.given_up or bool(held.resigned) or any(former.seat == seat for former in self.former)

    def first_holder(self, seat: int) -> tuple[int | None, str]:
        """The id and name of whoever was dealt this seat."""
        held = self.seats[seat]
        if held.resigned and not any(former.user == held.resigned for former in self.former):
            return held.resigned, held.resigned_name
        return next(((each.user, each.name) for each in self.former if each.seat == seat), (held.user, held.name))

    def settle_rating(self) -> None:
        """Decide at the deal whether it is rated."""
        self.rated = not (self.friendly or self.computers)
        self.hints = not self.rated

    def names_at(self, entry_id: int) -> list[str]:
        """The seats' names when this history entry was made."""
        names = self.names
        for former in reversed(self.former):
            if entry_id < former.until:
                names[former.seat] = former.name
        return names

    def by_dm(self, seat: Seat) -> bool:
        """Whether this player is reached by DM: because they asked for it, or because the channel is lost."""
        return (seat.dm or (self.place.fault is not None and not seat.refuses_dm)) and not seat.dm_closed

    def reaches(self, seat: Seat) -> bool:
        """Whether there is any way to tell this player that they are up. Without one, their clock stands still."""
        return self.place.fault is None or self.by_dm(seat)

    def seat_of(self, user: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.user == user), None)
