"""Where a game of Andromeda stands. The board is public; the rest of the state is not."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from games.andromeda.components import AndromedaPack, EffectKind, Face, Where, letter
from games.core import turn

DICE = {2: 7, 3: 10, 4: 13}
TARGETS = {2: 8, 3: 7, 4: 6}
MOST_CONTAMINATION = 3
LAST_ROUND = 7

TRAINED = -2
SUPPLY = -1
"""The last two rows of `Board.crew`; the rows before them are the ship's rooms."""


@dataclass
class Player:
    race: str
    teleporters: list[int]
    order: int | None = None
    dice: list[Face] = field(default_factory=list)
    vaccines: int = 0
    completed: list[str] = field(default_factory=list)
    has_mission: bool = False


@dataclass(frozen=True)
class Task:
    """An effect as it is being carried out: `count` is what is left of it."""

    kind: EffectKind
    count: int
    where: Where = "anywhere"
    face: Face = "improvise"
    origin: int = 0
    pushed: tuple[tuple[int, int], ...] = ()
    """The room and the seat of each explorer that this task has pushed, and may not push again."""
    word: str = ""
    """What tells it from the other effects of its card, if there are any."""
    then: "Task | None" = None
    """The card's next effect."""

    def and_later(self) -> Iterator["Task"]:
        yield self
        if self.then:
            yield from self.then.and_later()


@dataclass
class Board:
    players: list[Player]
    rooms: list[str | None]
    """None lies face down."""
    crew: list[list[int]]
    """Explorers by place, then by seat."""
    technologies: list[str]
    open_missions: list[str]
    round: int = 1
    start: int = 0
    active: int = 0
    step: Literal["missions", "offer", "answer", "contamination", "actions", "completing"] = "missions"
    deciding: list[int] = field(default_factory=list)
    pool: list[Face] = field(default_factory=list)
    offer: list[Face] = field(default_factory=list)
    maker: int = 0
    losses: int = 0
    task: Task | None = None
    used_technologies: list[str] = field(default_factory=list)
    used_rooms: list[str] = field(default_factory=list)
    used_ability: bool = False
    ever_used: list[str] = field(default_factory=list)
    """Every room and technology whose action has been taken in this game."""
    winners: list[int] = field(default_factory=list)

    @property
    def player(self) -> Player:
        return self.players[self.active]

    @property
    def target(self) -> int:
        return TARGETS[len(self.players)]

    @property
    def face_up(self) -> list[int]:
        return [slot for slot, room in enumerate(self.rooms) if room]

    @property
    def without_card(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.order is None]

    @property
    def next_card(self) -> int:
        return len(self.players) - len(self.without_card) + 1

    def dice_of(self, seat: int) -> list[Face]:
        """The seat's dice, unless completing a mission has forfeited them."""
        return [] if self.step == "completing" and seat == self.active else self.players[seat].dice

    def aboard(self, seat: int) -> int:
        return sum(row[seat] for row in self.crew[:TRAINED])

    def shift(self, seat: int, source: int, target: int, count: int) -> None:
        self.crew[source][seat] -= count
        self.crew[target][seat] += count

    def letter_of(self, word: str | None) -> str:
        return next((letter(slot).lower() for slot in range(len(self.rooms)) if self.place(slot) == word), "")

    def place(self, slot: int) -> str:
        """A room's word in moves and events: its id, or its letter while it lies face down."""
        return self.rooms[slot] or letter(slot).lower()


@dataclass
class Hand:
    mission: str | None = None
    drawn: list[str] = field(default_factory=list)
    answer: str | None = None
    """Sealed until all are in: the mission to keep, `~swap` or `~hold`."""

    @property
    def cards(self) -> list[str]:
        return [self.mission] if self.mission else self.drawn


@dataclass
class State:
    board: Board
    tiles: list[str]
    """The room in each place, face up or not, and then the rooms left in the box."""
    common_deck: list[str]
    personal_deck: list[str]
    hands: list[Hand]


Table: TypeAlias = turn.Table[AndromedaPack, State]
Turn: TypeAlias = turn.Turn[AndromedaPack, State]
