"""What a game gives the engine so that it can look ahead: for `strong`, the chances, hints and reviews."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from games.core.chance import Chance
from games.core.text import Text
from games.core.tree import Pick
from games.core.turn import Table, Turn
from games.core.view import View

P = TypeVar("P")
S = TypeVar("S")
V = TypeVar("V", bound=View[Any])


@dataclass(frozen=True)
class Advice:
    move: str
    reason: Text | None = None
    """A sentence for the hint, beside the reasons that the judge finds."""
    plan: tuple[str, ...] = ()
    """The moves that are meant to follow at once, where habit would not find them. Only the last may reveal something."""


@dataclass(frozen=True)
class Study(Generic[P, S]):
    """One decision to think about. A routine one has a single candidate, and costs nothing."""

    candidates: Sequence[Advice]
    """Legal moves, the likeliest first."""
    worth: Callable[[Table[P, S]], float] = lambda table: 0
    """How good an imagined position is for the seat that decides. The game may be over in it."""
    far_enough: Callable[[Table[P, S]], bool] = lambda table: False
    """Where a rollout stops. By default it runs to the end of the game."""
    budget: int = 0
    """About how many moves may be imagined. Each candidate gets one rollout in any case."""
    worlds: int = 1000
    """The most deals to imagine: 1 where rollouts hold no chance."""
    margin: float = 0
    """By how much another candidate must beat the first."""


class Foresight(ABC, Generic[P, S, V]):
    """Only `imagine` is needed. The rest makes looking ahead quicker or sharper."""

    moves_per_second: ClassVar[int] = 10_000
    """Roughly, in a rollout. Budgets are counted in moves, so that no result depends on the machine."""
    review_seconds: ClassVar[float] = 5
    """Roughly, for the playouts of one seat's review."""
    doubt: ClassVar[float] = 0.1
    """How far a real game's final lead strays from a rollout's, as a share of the points that are still to come."""
    upsets: ClassVar[float] = 0
    """The share of games that stray eight times as far on a pack other than the house pack, where `doubt` was fitted."""

    @abstractmethod
    def imagine(self, view: V, chance: Chance) -> S:
        """Make up a state that gives this view, and shares nothing mutable with it. Any seat or a spectator may ask."""

    def play_by_habit(self, turn: Turn[P, S]) -> str | None:
        """Play a quick, sensible move for `turn.seat` and return its words. With None, the engine asks `normal`.

        Conformance checks that the menu holds those words, that they do the same there, and that they rest on no secret.
        """
        return None

    def study(self, view: V, moves: Pick, chance: Chance) -> Study[P, S] | None:
        """What `strong` weighs here, and how. With None, it plays the menu's moves on to the end of the game."""
        return None

    def alternatives(self, view: V, moves: Pick, chance: Chance) -> Sequence[Advice]:
        """The sensible moves that a hint compares, the likeliest first. By default those that `strong` weighs."""
        return ()

    def measures(self, table: Table[P, S], seat: int) -> Iterable[tuple[Text, float]]:
        """What the seat has that is not points yet, each under a short name. Reasons compare these."""
        return ()

    def chance_to_win(self, table: Table[P, S], seat: int) -> float | None:
        """An estimate between turns, without playing on, by which luck is measured. With None, the scores give it."""
        return None
