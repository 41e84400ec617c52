"""What a game gives the engine's search, so that `strong` can look ahead."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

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
    reason: Text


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
    @abstractmethod
    def study(self, view: V, moves: Pick, chance: Chance) -> Study[P, S]: ...

    @abstractmethod
    def imagine(self, view: V, chance: Chance) -> S:
        """Make up a state that gives this view, and shares nothing mutable with it."""

    @abstractmethod
    def play_by_habit(self, turn: Turn[P, S]) -> str:
        """Play a quick, sensible move for `turn.seat` without building the menu, and return its words.

        Conformance checks that the menu holds those words, that they do the same there, and that they rest on no secret.
        """
