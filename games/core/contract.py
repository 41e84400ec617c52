"""All that a game must provide."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from games.core.assets import Asset
from games.core.chance import Chance
from games.core.drafts import Draft
from games.core.events import CORE_NOUNS, Event, Line, StoredEvent
from games.core.foresight import Advice as Advice
from games.core.foresight import Foresight
from games.core.manual import Card, Topic, read_manual
from games.core.orders import OrderBook
from games.core.pack_files import read_pack
from games.core.packs import Pack
from games.core.text import Nouns, Speaker, Text
from games.core.tree import Pick, find_play
from games.core.turn import Table, Turn
from games.core.view import Frame, Sheet, View

P = TypeVar("P", bound=Pack)
S = TypeVar("S")
V = TypeVar("V", bound=View[Any])


class Game(ABC, Generic[P, S, V]):
    id: ClassVar[str]
    title: ClassVar[str]
    player_counts: ClassVar[range]
    variants: ClassVar[tuple[str, ...]] = ()
    revision: ClassVar[int] = 1
    """The rules that new matches get. It rises when old moves would play out differently; see `Table.revision`."""
    state_version: ClassVar[int] = 1
    """The shape in which state is stored. It rises when older state needs `upgrade_state` to be read."""
    folder: ClassVar[Path]
    """The folder that holds `house.toml` and `locale/`."""
    nouns: ClassVar[Nouns] = {}
    """For a message argument of this name, how to find the thing's name from the pack and its id."""
    orders: ClassVar[OrderBook[Any] | None] = None
    foresight: ClassVar[Foresight[Any, Any, Any] | None] = None
    """Without it, `strong` plays as `normal` does, and no position can be judged."""
    chapters: ClassVar[tuple[type[Event], ...]] = ()
    """The events that open a round, to which the log can jump."""
    pack_type: type[P]
    state_type: type[S]

    @abstractmethod
    def deal(self, pack: P, players: int, chance: Chance) -> S: ...

    def begin(self, turn: Turn[P, S]) -> None:
        """Tell what the deal brought, or play what happens before anybody is asked."""

    def carry_on(self, turn: Turn[P, S]) -> None:
        """Advance to the next decision. It runs after `begin` and after every move."""

    def upgrade_state(self, stored: Any, version: int) -> Any:
        """Turn the parsed JSON of a state of this `state_version` into that of the next."""
        return stored

    def needs_preparing(self, state: S) -> bool:
        """Whether the next menu needs slow work, which the bot would rather do in another process."""
        return False

    def prepare(self, table: Table[P, S]) -> None:
        """Do the slow work for the next menu and keep it in the state. It must change nothing that anyone sees."""

    @abstractmethod
    def waiting_for(self, state: S) -> tuple[int, ...]: ...

    @abstractmethod
    def moves(self, table: Table[P, S], seat: int) -> Pick | None:
        """What the seat may do now. A seat may have moves without being waited for."""

    def perform(self, turn: Turn[P, S], words: str) -> None:
        """Play a legal move for `turn.seat`. By default its rule is found in the menu.

        A game that overrides this leaves the rules out of its menu, and its rollouts need no menu at all.
        """
        play = find_play(self.moves(turn, turn.seat), words)
        assert play and play.rule, f"the menu has no rule for {words!r}"
        play.rule(turn)

    def forced(self, table: Table[P, S], seat: int) -> str | None:
        """The id of the message that says why, if everyone can see when this step has one answer only."""
        return None

    @abstractmethod
    def scores(self, table: Table[P, S]) -> tuple[int, ...]: ...

    def breakdown(self, table: Table[P, S], seat: int) -> Iterable[tuple[Text, int]]:
        """The causes of the seat's score, which anyone may read, each with its points."""
        return [(Text("all-points"), self.scores(table)[seat])]

    @abstractmethod
    def winners(self, state: S) -> tuple[int, ...]: ...

    def decider(self, table: Table[P, S]) -> Text | None:
        """One sentence on what decided a finished game, where the scores alone do not show it."""
        return None

    def retell(self, events: Sequence[StoredEvent], /) -> Iterable[Line]:
        """Turn the events that one reader may see into what a person would say. They can start or end mid-turn."""
        return map(Line.of, events)

    def assets(self, view: V) -> Iterable[Asset]:
        """What the seat can count on, whoever is up. It is asked after each move that is tried, so it must be quick."""
        return ()

    def news(self, view: V) -> Iterable[Text]:
        """What the seat has earned and lost in `view.recent`, and now holds. It opens the catch-up."""
        return ()

    @abstractmethod
    def view(self, table: Table[P, S], frame: Frame) -> V:
        """What `frame["seat"]` may know and no more, sharing nothing mutable with the state."""

    @abstractmethod
    def redeal(self, table: Table[P, S], seat: int | None, chance: Chance) -> None:
        """Change everything that the seat cannot know. This is how tests prove that no secret leaks."""

    @abstractmethod
    def components(self, table: Table[P, S]) -> object:
        """A census of the pieces that no move may change."""

    @abstractmethod
    def sheet(self, view: V, say: Speaker, page: str) -> Sheet: ...

    @abstractmethod
    def picture(self, view: V, say: Speaker, page: str) -> bytes: ...

    def depicted(self, view: V, page: str) -> tuple[V, str]:
        """A plainer view and page that give the same picture. Readers for whom they are equal share one drawing."""
        return view, page

    @abstractmethod
    def advise(self, view: V, moves: Pick, chance: Chance) -> Advice:
        """Choose the `normal` computer player's move."""

    def advise_simply(self, view: V, moves: Pick, chance: Chance) -> Advice:
        """Choose the `easy` player's move: one that a beginner might make, and never nonsense."""
        return self.advise(view, moves, chance)

    def whim_seed(self, view: V) -> str:
        """Something public that differs between deals, where the computer would otherwise open every game alike."""
        return ""

    def stand_in_move(self, view: V) -> str | None:
        """What a computer that only holds someone's seat must answer, where it may not use its own judgement."""
        return None

    def tally(self, table: Table[P, S]) -> dict[str, float]:
        """Figures about a finished game, which `simulate` averages."""
        return {}

    def reference(self, pack: P) -> Iterable[Card]:
        """The pack's components that can be looked up by name."""
        return ()

    def empty_board(self, draft: Draft[P], say: Speaker) -> bytes | None:
        """For proofreading: a PNG with every printed value and coordinate, on which what is faulty is marked."""
        return None

    @property
    def house_file(self) -> bytes:
        return (self.folder / "house.toml").read_bytes()

    @cached_property
    def house_pack(self) -> P:
        return read_pack(self.pack_type, self.house_file)

    @cached_property
    def _locale(self) -> Path:
        return self.folder / "locale"

    def speaker(self, language: str, names: Sequence[str] | None = None, pack: P | None = None) -> Speaker:
        return Speaker(self._locale, language, names, {**CORE_NOUNS, **self.nouns}, pack)

    def manual(self, language: str) -> tuple[Topic, ...]:
        return read_manual(self._locale / f"manual.{language}.md")


AnyGame: TypeAlias = Game[Any, Any, Any]
