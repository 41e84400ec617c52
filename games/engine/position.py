"""What a match consists of: what was fixed at the deal, and where things stand."""

import hashlib
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from games.core.contract import AnyGame
from games.core.events import StoredEvent
from games.core.orders import Order
from games.core.packs import Pack
from games.core.turn import Table

S = TypeVar("S")


def require_revision(game: AnyGame, revision: int) -> None:
    """Refuse a revision that this release cannot play. Ask this first: a newer one may bring packs of its own."""
    if revision > game.revision:
        raise ValueError(
            f"Revision {revision} of {game.title}'s rules is from a newer release; this one knows them up to "
            f"revision {game.revision}. Upgrade to use it."
        )
    if revision < 1:
        raise ValueError(f"There is no revision {revision} of {game.title}'s rules; the first is 1.")


@dataclass(frozen=True, repr=False)
class Setup:
    """What is fixed at the deal."""

    game: AnyGame
    pack: Pack
    players: int
    variants: frozenset[str]
    seed: int
    revision: int
    """The revision of the rules that the match was dealt under, and keeps to its end."""

    def __post_init__(self) -> None:
        game, counts = self.game, self.game.player_counts
        require_revision(game, self.revision)
        if self.players not in counts:
            raise ValueError(f"{game.title} is for {counts[0]} to {counts[-1]} players, not {self.players}.")
        if unknown := self.variants - set(game.variants):
            raise ValueError(f"{game.title} has no variant {min(unknown)!r}; it has {', '.join(game.variants)}.")
        if not isinstance(self.pack, game.pack_type):
            raise ValueError(f"That pack is not one for {game.title}.")

    @property
    def commitment(self) -> str:
        """A hash of the setup. It is shown before the first move, so that the seed cannot be changed afterwards."""
        fixed = f"{self.seed}:{self.pack.digest}:{','.join(sorted(self.variants))}"
        # The hashes that were shown for revision 1 name no revision, and must go on matching.
        if self.revision > 1:
            fixed += f":{self.revision}"
        return hashlib.sha256(fixed.encode()).hexdigest()

    def table(self, state: S) -> Table[Any, S]:
        return Table(self.pack, state, self.variants, self.revision)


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
    """Where a match stands."""

    state: S
    draws: int
    number: int
    tickets: tuple[int, ...]
    events: tuple[StoredEvent, ...]
    last_move: str = ""
    revealed: bool = False
    checkpoint: Checkpoint[S] | None = None
    orders: tuple[Order, ...] = ()
