"""What a match consists of: what was fixed at the deal, and where things stand."""

import hashlib
from dataclasses import dataclass
from typing import Generic, TypeVar

from games.core.contract import AnyGame
from games.core.events import StoredEvent
from games.core.orders import Order
from games.core.packs import Pack

S = TypeVar("S")


@dataclass(frozen=True, repr=False)
class Setup:
    game: AnyGame
    pack: Pack
    players: int
    variants: frozenset[str]
    seed: int

    def __post_init__(self) -> None:
        game, counts = self.game, self.game.player_counts
        if self.players not in counts:
            raise ValueError(f"{game.title} is for {counts[0]} to {counts[-1]} players, not {self.players}.")
        for variant in self.variants - set(game.variants):
            raise ValueError(f"{game.title} has no variant {variant!r}; it has {', '.join(game.variants)}.")
        if not isinstance(self.pack, game.pack_type):
            raise ValueError(f"That pack is not one for {game.title}.")

    @property
    def commitment(self) -> str:
        """Shown before the first move, so that the seed cannot be changed afterwards."""
        fixed = f"{self.seed}:{self.pack.digest}:{','.join(sorted(self.variants))}"
        return hashlib.sha256(fixed.encode()).hexdigest()


@dataclass(frozen=True)
class Checkpoint(Generic[S]):
    """The last mover's run of moves that can be taken back, and the state before them."""

    seat: int
    state: S | None
    moves: tuple[str, ...] = ()
    handover_undone: bool = False
    handed_over: bool = False
    """Whether the last of the moves changed who is waited for."""


@dataclass(frozen=True, repr=False)
class Position(Generic[S]):
    state: S
    draws: int
    number: int
    tickets: tuple[int, ...]
    events: tuple[StoredEvent, ...]
    last_move: str = ""
    revealed: bool = False
    checkpoint: Checkpoint[S] | None = None
    orders: tuple[Order, ...] = ()
