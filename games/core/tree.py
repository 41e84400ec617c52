"""The legal moves, as a tree of words. Controls, typing, validation and computer players all read it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate, combinations
from typing import Any, TypeAlias

from games.core.chance import Chance
from games.core.text import Text
from games.core.turn import Turn

Rule: TypeAlias = Callable[[Turn[Any, Any]], None]
Node: TypeAlias = "Leaf | Pick | Several | Number"


class Leaf:
    """Where the words end: a move to play, or an order to keep."""

    __slots__ = ()
    label: Text
    recorded_as: str


@dataclass(slots=True)
class Play(Leaf):
    """A whole move. Its rule runs on a copy of the state, so it may hold ids but no part of the state."""

    label: Text
    rule: Rule | None = None
    """Without one, `Game.perform` plays its words."""
    recorded_as: str = ""
    """Other words for the same move, where the ones that led here would not always mean it."""
    warning: Text | None = None
    """A sentence on what is grave about it, where neither a lost asset nor a foreseen event says so."""


@dataclass(slots=True)
class Item:
    """One of the things that a move may name several of."""

    word: str
    label: Text
    letter: str = ""


@dataclass(slots=True)
class Option:
    """A word that may come next. A barred one is not offered; it is there to say why it is refused."""

    word: str
    label: Text
    then: "Node | Callable[[], Node]"
    barred: Text | None = None
    name: Text | None = None
    """What a player may type instead of the word. By default the label without its detail."""
    weight: int = 10
    """How much the random player likes it."""
    inline: bool = False
    """Whether its choices are shown in place of itself, which saves a press."""
    also: str = ""
    """Another way to write a combination."""
    letter: str = ""
    """The letter that the board gives it. Among such choices, one typed letter is never the start of a name."""

    def follow(self) -> Node:
        if callable(self.then):
            self.then = self.then()
        return self.then


@dataclass(slots=True)
class Pick:
    prompt: Text
    options: list[Option]
    parts: Sequence[Item] = ()
    """What the words are made of, where they are whole combinations (`a+b`) that may be typed in any order."""
    otherwise: Text | None = None
    """The rule that a word or combination outside the options breaks."""
    topic: str = ""
    """The section of the manual that explains this decision."""
    typed: Callable[[list[str]], "Play | Text"] | None = None
    """Reads the rest of a move that has too many forms to list, or says why it is refused."""
    note: Text | None = None
    """What a player must know here, beside the question. It is shown even if this level is skipped."""
    page: str = ""
    """The page of the sheet, with its picture, to show from this level on."""

    @property
    def open(self) -> list[Option]:
        return [option for option in self.options if option.barred is None]


@dataclass(slots=True)
class Several:
    """Any `min` to `max` of the items, as the move's last word. Items may repeat."""

    prompt: Text
    items: list[Item]
    min: int
    max: int
    then: Callable[[list[str]], Play]


@dataclass(slots=True)
class Number:
    prompt: Text
    min: int
    max: int
    then: Callable[[int], Node]


def move(
    word: str,
    label: Text,
    rule: Rule | None = None,
    barred: Text | None = None,
    name: Text | None = None,
    weight: int = 10,
    warning: Text | None = None,
) -> Option:
    return Option(word, label, Play(label, rule, warning=warning), barred, name, weight)


def branch(
    word: str, label: Text, pick: Pick, barred: Text | None = None, weight: int = 10, inline: bool = False
) -> Option:
    """An option that leads to a further choice, and is barred when all of that is: no dead ends."""
    if barred is None and not any(option.barred is None for option in pick.options):
        barred = pick.options[0].barred if pick.options else pick.otherwise or Text("nothing-to-choose")
    return Option(word, label, pick, barred, weight=weight, inline=inline)


def only_child(node: Node) -> tuple[str, Node] | None:
    """The one way on from here, if there is just one."""
    match node:
        case Pick() if len(options := node.open) == 1:
            return options[0].word, options[0].follow()
        case Number() if node.min == node.max:
            return str(node.min), node.then(node.min)
        case Several() if node.min == node.max:
            words = [item.word for item in node.items]
            if node.min == len(words) or len(set(words)) == 1:
                return "+".join(words[: node.min]), node.then(words[: node.min])
    return None


def skip_ahead(node: Node, words: tuple[str, ...] = ()) -> tuple[tuple[str, ...], Node]:
    """Follow the tree for as long as there is just one way on. Returns the words so far, and where they lead."""
    while child := only_child(node):
        words, node = (*words, child[0]), child[1]
    return words, node


def listed_moves(node: Node, words: tuple[str, ...] = (), sets: bool = False) -> Iterator[tuple[str, Play]]:
    """Every whole move below a node. Those behind a several-of can be very many, and come only with `sets`."""
    match node:
        case Play():
            yield " ".join(words), node
        case Pick():
            for option in node.open:
                yield from listed_moves(option.follow(), (*words, option.word), sets)
        case Number():
            for value in range(node.min, node.max + 1):
                yield from listed_moves(node.then(value), (*words, str(value)), sets)
        case Several() if sets:
            for count in range(node.min, node.max + 1):
                for picked in dict.fromkeys(combinations([item.word for item in node.items], count)):
                    yield " ".join((*words, "+".join(picked))), node.then(list(picked))


def random_move(node: Node, chance: Chance) -> str:
    words = []
    while not isinstance(node, Leaf):
        if isinstance(node, Pick):
            options = node.open
            option = chance.weighted(options, [option.weight for option in options])
            word, node = option.word, option.follow()
        elif isinstance(node, Number):
            value = node.min + chance.below(node.max - node.min + 1)
            word, node = str(value), node.then(value)
        else:
            count = node.min + chance.below(node.max - node.min + 1)
            picked = [node.items[index].word for index in sorted(chance.shuffled(range(len(node.items)))[:count])]
            word, node = "+".join(picked), node.then(picked)
        words.append(word)
    return " ".join(words)


def _child(node: "Node | None", word: str) -> "Node | None":
    """Where this exact word leads, if it is legal here."""
    match node:
        case Pick():
            return next((option.follow() for option in node.open if option.word == word), None)
        case Number() if word.isdigit() and node.min <= int(word) <= node.max:
            return node.then(int(word))
        case Several() if node.min <= len(picked := word.split("+")) <= node.max:
            return node.then(picked) if Counter(picked) <= Counter(item.word for item in node.items) else None
    return None


def find_play(node: "Node | None", words: str) -> Play | None:
    """The whole, legal move that these exact words make, if they do."""
    end = reduce(_child, words.split(), node)
    return end if isinstance(end, Play) else None


def holds(node: Node, words: str) -> bool:
    """Whether these exact words are a whole, legal move."""
    return find_play(node, words) is not None


def narrowed(node: Node, beginnings: Sequence[Sequence[str]], why: Text) -> Node:
    """The tree with only the moves that begin in one of these ways. Other words are barred for this reason."""
    if isinstance(node, Leaf) or not all(beginnings):
        return node
    if not isinstance(node, Pick):
        node = as_pick(node, dict.fromkeys(first for first, *_ in beginnings), why)
    kept = []
    for option in node.options:
        rests = [rest for first, *rest in beginnings if first == option.word and not option.barred]
        then = narrowed(option.follow(), rests, why) if rests else option.then
        is_open = rests and (not isinstance(then, Pick) or then.open)
        kept.append(replace(option, then=then, barred=None if is_open else option.barred or why))
    return replace(node, options=kept, typed=None)


def as_pick(node: Several | Number, words: Iterable[str], otherwise: Text | None = None) -> Pick:
    if isinstance(node, Number):
        numbers = [Option(word, Text("number", value=int(word)), node.then(int(word))) for word in words]
        return Pick(node.prompt, numbers, otherwise=otherwise)
    plays = {word: node.then(word.split("+")) for word in words}
    return Pick(
        node.prompt, [Option(word, play.label, play) for word, play in plays.items()], node.items, otherwise
    )


def picks_along(node: Node, words: Sequence[str]) -> Iterator[Pick]:
    """Each `Pick` that these words pass through or end on."""
    passed: Iterator[Node | None] = accumulate(words, _child, initial=node)
    return (each for each in passed if isinstance(each, Pick))


def topics_along(node: Node, words: str) -> Iterator[str]:
    """The kinds of decision that this move went through."""
    return (pick.topic for pick in picks_along(node, words.split()) if pick.topic)
