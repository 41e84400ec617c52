"""What rules are handed: a table to read, or a turn to change."""

import pickle
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from games.core.chance import Chance
from games.core.events import Event, StoredEvent

P = TypeVar("P")
S = TypeVar("S")
T = TypeVar("T")


def clone(value: T) -> T:
    """A deep copy, several times faster than `copy.deepcopy`."""
    copied: T = pickle.loads(pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
    return copied


class Table(Generic[P, S]):
    """What a rule may read: the pack, the state, and the match's variants and rules revision."""

    def __init__(self, pack: P, state: S, variants: frozenset[str], revision: int = 1) -> None:
        self.pack = pack
        self.state = state
        self.variants = variants
        self.revision = revision


class Turn(Table[P, S]):
    """One move in the making, on its own copy of the state.

    Whatever shows a secret goes through here and sets `revealed`, which undo never crosses.
    """

    def __init__(self, table: Table[P, S], seat: int, chance: Chance) -> None:
        super().__init__(table.pack, clone(table.state), table.variants, table.revision)
        self.seat = seat
        self.events: list[StoredEvent] = []
        self.foreseen: list[tuple[Event, int | None]] = []
        """The events before the first thing was revealed, with their audiences. A preview shows only these."""
        self.revealed = False
        self._chance = chance

    def tell(self, event: Event) -> None:
        self._note(event, None)

    def whisper(self, seat: int, event: Event) -> None:
        self._note(event, seat)

    def reveal(self, secret: T) -> T:
        self.revealed = True
        return secret

    def draw(self, deck: list[T]) -> T:
        return self.reveal(deck.pop(0))

    def roll(self, faces: Sequence[T]) -> T:
        return self.reveal(self._chance.choice(faces))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return self.reveal(self._chance.shuffled(items))

    def _note(self, event: Event, audience: int | None) -> None:
        self.events.append(StoredEvent.of(event, audience))
        if not self.revealed:
            self.foreseen.append((event, audience))


class Rehearsal(Turn[P, S]):
    """Any number of imagined moves, played in place on this state and told to nobody."""

    def __init__(self, table: Table[P, S], state: S, seat: int, chance: Chance) -> None:
        Table.__init__(self, table.pack, state, table.variants, table.revision)
        self.seat = seat
        self.events, self.foreseen, self.revealed = [], [], False
        self._chance = chance

    def _note(self, event: Event, audience: int | None) -> None:
        pass
