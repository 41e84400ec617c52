"""Where a game of Bayon stands. The board is public; the rest of the state is not."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from games.bayon.components import BayonPack
from games.core import turn

STARTING_GOLD = 15
INCOME = 5
HIRING_FEE = 5
POACHING_FEE = 10
CREW_LIMIT = 4
CAMP_SIZE = 2
LAST_ROUND = 100
TARGETS = {2: 250, 3: 225, 4: 200}


@dataclass
class Player:
    gold: int
    crew: list[int]
    sites: list[str] = field(default_factory=list)

    @property
    def can_be_poached(self) -> bool:
        return len(self.crew) > 1

    def total(self, pack: BayonPack) -> int:
        return self.gold + sum([pack.site[site].value for site in self.sites])


@dataclass
class Dig:
    """The expedition under way."""

    continent: str
    site: str
    failed: bool = False


@dataclass
class Board:
    players: list[Player]
    camp: list[int]
    sign: str
    active: int = 0
    round: int = 1
    step: Literal["act", "overflow", "team", "release"] = "act"
    begun: bool = False
    hired: int | None = None
    acted: list[int] = field(default_factory=list)
    dig: Dig | None = None
    dismissed: list[int] = field(default_factory=list)
    """The bottom of the deck: explorers that everyone saw go under it."""
    revealed: list[str] = field(default_factory=list)
    winners: list[int] = field(default_factory=list)

    @property
    def player(self) -> Player:
        return self.players[self.active]

    @property
    def ready(self) -> list[int]:
        return self.ready_of(self.active)

    def ready_of(self, seat: int) -> list[int]:
        return [number for number in self.players[seat].crew if number not in self.acted]

    @property
    def target(self) -> int:
        return TARGETS[len(self.players)]


@dataclass
class State:
    board: Board
    deck: list[int]
    stacks: dict[str, list[str]]
    scouted: list[list[str]]
    """By seat. Stacks are never shuffled again, so to have seen a card is to know where it lies."""
    scouted_this_turn: list[str] = field(default_factory=list)

    def known_to(self, seat: int | None) -> set[str]:
        return {*self.board.revealed, *(() if seat is None else self.scouted[seat])}

    def stacks_seen_by(self, seat: int | None) -> dict[str, list[str | None]]:
        known = self.known_to(seat)
        return {key: [site if site in known else None for site in stack] for key, stack in self.stacks.items()}


Table: TypeAlias = turn.Table[BayonPack, State]
Turn: TypeAlias = turn.Turn[BayonPack, State]
