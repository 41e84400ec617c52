"""Reads a typed move against the tree, forgiving case, accents, commas, prefixes and any language."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from games.core.text import FALLBACK_LANGUAGE, LANGUAGES, Text, fold, sentences, shorten
from games.core.tree import Item, Leaf, Node, Number, Option, Pick, Several, skip_ahead
from games.engine.errors import AmbiguousMove, IllegalMove, MalformedMove, Voice

MAX_MOVE_LENGTH = 1000
LABEL_SEPARATOR = " — "
"""Autocomplete shows `words — label`, and some clients send what is shown."""

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_LONGEST_NAME = 6
Named = TypeVar("Named", Item, Option)


def spellings(name: str) -> set[str]:
    return {fold(name), fold(unicodedata.normalize("NFC", name).lower().translate(_UMLAUTS))}


class Reader:
    def __init__(self, root: Node, typed: str, voice: Voice) -> None:
        self._voice = voice
        if len(typed) > MAX_MOVE_LENGTH:
            raise MalformedMove(Text("move-too-long", limit=MAX_MOVE_LENGTH), voice)
        pieces = re.split(r"[\s,;+]+", typed.partition(LABEL_SEPARATOR)[0])
        self._tokens = [piece for piece in pieces if piece.isalnum() or fold(piece)]
        self._root = self.node = root
        self.words: tuple[str, ...] = ()

    def read(self) -> "Reader":
        """Follow the words as far as they go."""
        while self._tokens:
            match self.node:
                case Leaf():
                    extra = shorten(" ".join(self._tokens), 40)
                    raise MalformedMove(Text("extra-words", move=" ".join(self.words), extra=extra), self._voice)
                case Pick():
                    word, self.node = self._pick(self.node)
                case Several():
                    word, self.node = self._several(self.node)
                case Number():
                    word, self.node = self._number(self.node)
            self.words += (word,)
        return self

    def whole_move(self) -> tuple[str, Leaf]:
        self.read()
        if isinstance(self.node, Leaf):
            return self.node.recorded_as or " ".join(self.words), self.node
        words, node = skip_ahead(self.node, self.words)
        whole = _InEachLanguage(partial(spoken, self._root, words, self._voice))
        choices = whole if isinstance(node, Leaf) else self._choices(self.node)
        raise MalformedMove(Text("move-incomplete", prompt=self.node.prompt, choices=choices), self._voice)

    def _pick(self, pick: Pick) -> tuple[str, Node]:
        try:
            option = self._combination(pick) if pick.parts else self._one_of(pick.options, pick)
        except MalformedMove:
            if pick.typed is None:
                raise
            tokens, self._tokens = self._tokens, []
            if isinstance(play := pick.typed(tokens), Text):
                raise IllegalMove(play, self._voice) from None
            return " ".join(tokens), play
        # Where every choice below is barred, reading on finds the reason for the one that was meant.
        below = option.then.options if self._tokens and isinstance(option.then, Pick) else []
        if option.barred and not (below and option.barred is below[0].barred):
            raise IllegalMove(option.barred, self._voice)
        return option.word, option.follow()

    def _combination(self, pick: Pick) -> Option:
        named = self._all_of(pick.parts, pick)
        for option in pick.options:
            if named in (Counter(option.word.split("+")), Counter(option.also.split("+"))):
                return option
        raise IllegalMove(pick.otherwise or Text("no-such-combination", offer=self._offer(pick)), self._voice)

    def _several(self, several: Several) -> tuple[str, Node]:
        named = self._all_of(several.items, several)
        there = Counter(item.word for item in several.items)
        if surplus := named - there:
            word = next(iter(surplus))
            raise IllegalMove(Text("named-too-often", word=word, named=named[word], there=there[word]), self._voice)
        if not several.min <= named.total() <= several.max:
            reason = Text(
                "wrong-count" if several.min < several.max else "exact-count",
                min=several.min,
                max=several.max,
                named=named.total(),
            )
            raise IllegalMove(reason, self._voice)
        words = [word for word in there for _ in range(named[word])]
        return "+".join(words), several.then(words)

    def _number(self, number: Number) -> tuple[str, Node]:
        token = self._tokens.pop(0)
        digits = re.fullmatch(r"(-?\d{1,3}(?:[.'’]\d{3})+|-?\d+)\.?", token)
        value = int(re.sub(r"[.'’]", "", digits[1])) if digits else None
        if value is None or not number.min <= value <= number.max:
            error = MalformedMove if value is None else IllegalMove
            raise error(Text("wrong-number", word=shorten(token, 40), min=number.min, max=number.max), self._voice)
        return str(value), number.then(value)

    def _all_of(self, items: Sequence[Item], node: Pick | Several) -> Counter[str]:
        named: Counter[str] = Counter()
        while self._tokens:
            named[self._one_of(items, node).word] += 1
        return named

    def _one_of(self, candidates: Sequence[Named], node: Pick | Several) -> Named:
        exact = [candidate for candidate in candidates if candidate.word == self._tokens[0]]
        # A word may also be how a longer name begins, so only the last token or a branch is taken at once.
        if exact and (len(self._tokens) == 1 or not _ends_move(exact[0])):
            self._tokens.pop(0)
            return exact[0]
        names = [
            (candidate, [_name(candidate, self._voice, language) for language in LANGUAGES])
            for candidate in candidates
        ]
        for count in range(min(len(self._tokens), _LONGEST_NAME), 0, -1):
            shown = shorten(" ".join(self._tokens[:count]), 40)
            if found := _fitting(names, " ".join(self._tokens[:count])):
                if len(found) > 1:
                    choices = self._listed(node, found)
                    raise AmbiguousMove(Text("ambiguous-word", word=shown, choices=choices), self._voice)
                del self._tokens[:count]
                return next(iter(found.values()))
        word = shorten(self._tokens[0], 40)
        reason = Text("unknown-word", word=word, offer=self._offer(node))
        if isinstance(node, Pick) and node.otherwise:
            reason = sentences(reason, node.otherwise)
        raise MalformedMove(reason, self._voice)

    def _offer(self, node: Pick | Several) -> Text:
        if isinstance(node, Pick) and not node.open:
            return Text("nothing-to-choose")
        return Text("you-can-use", choices=self._choices(node))

    def _choices(self, node: Pick | Several | Number) -> "str | _InEachLanguage":
        if isinstance(node, Number):
            return f"{node.min}–{node.max}"
        return self._listed(node, [each.word for each in (node.open if isinstance(node, Pick) else node.items)])

    def _listed(self, node: Pick | Several, words: Iterable[str]) -> "_InEachLanguage":
        def listed(language: str) -> str:
            names = (_spoken_word(node, word, self._voice, language) for word in dict.fromkeys(words))
            return shorten(", ".join(names), 300)

        return _InEachLanguage(listed)


@dataclass(frozen=True)
class _InEachLanguage:
    """An argument of a message that is worded when the reader is known."""

    in_language: Callable[[str], str]


def spoken(root: Node, words: Sequence[str], voice: Voice, language: str) -> str:
    """These words as a player of this language would type them. They read back as the same move."""
    nodes = (Reader(root, " ".join(words[:depth]), voice).read().node for depth in range(len(words)))
    typed = " ".join(_spoken_word(node, word, voice, language) for node, word in zip(nodes, words, strict=True))
    return typed if _read_back(root, typed, voice) == tuple(words) else " ".join(words)


def _spoken_word(node: Node, word: str, voice: Voice, language: str) -> str:
    """The words are English already. Another language gets the names, where they are understood."""
    if language == FALLBACK_LANGUAGE or not isinstance(node, Pick | Several):
        return word
    things: Sequence[Item | Option] = node.items if isinstance(node, Several) else node.parts or node.options
    names = {thing.word: _name(thing, voice, language) for thing in things}
    name = names.get(word) or "+".join(names.get(part, part) for part in word.split("+"))
    return name if isinstance(node, Several) or _read_back(node, name, voice) == (word,) else word


def _read_back(node: Node, typed: str, voice: Voice) -> tuple[str, ...]:
    try:
        return Reader(node, typed, voice).read().words
    except IllegalMove:
        return ()


def _name(candidate: Item | Option, voice: Voice, language: str) -> str:
    return voice(language, None).parts((isinstance(candidate, Option) and candidate.name) or candidate.label)[0]


def _ends_move(candidate: Item | Option) -> bool:
    return isinstance(candidate, Option) and isinstance(candidate.then, Leaf)


def _fitting(names: list[tuple[Named, list[str]]], tokens: str) -> dict[str, Named]:
    """Find the candidates that fit best. A number must be one plain token: "1 3" and "1.3" are not 13."""
    typed = fold(tokens)
    if typed.isdigit():
        number = re.fullmatch(r"#?0*([0-9]+)\.?", tokens)
        return {c.word: c for c, _ in names if number and c.word == number[1]}
    if len(typed) == 1 and any(candidate.letter for candidate, _ in names):
        return {c.word: c for c, _ in names if c.letter == typed}
    fits = [(_fit(candidate.word, shown, typed), candidate) for candidate, shown in names]
    best = max((fit for fit, _ in fits), default=0)
    return {candidate.word: candidate for fit, candidate in fits if fit == best > 0}


def _fit(word: str, names: list[str], typed: str) -> int:
    """Score a match: the word beats a whole name, then comes how either begins, then one word of a name."""
    whole = {spelling for name in names for spelling in spellings(name)}
    if fold(word) == typed:
        return 4
    if typed in whole:
        return 3
    if not typed[-1].isdigit() and any(name.startswith(typed) for name in (fold(word), *whole)):
        return 2
    return any(typed in spellings(part) for name in names for part in name.split())
