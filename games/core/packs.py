"""A pack is a game's components."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from difflib import get_close_matches
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    WrapSerializer,
    model_validator,
)
from pydantic_core import PydanticKnownError

from games.core.phrases import phrase, quoted, translated
from games.core.text import LANGUAGES, Text, fold, shorten

MOST_MISTAKES = 100
LONGEST_NAME = 28
LONGEST_PROSE = 300
LONGEST_TEXT = 1000
"""Longer text is refused as it stands: normalising a run of accents takes quadratic time."""


def _fold_id(value: object) -> object:
    return fold(value) if isinstance(value, str) and len(value) <= LONGEST_TEXT else value


def _one_line(value: object) -> object:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        return value
    words = ("".join(filter(str.isprintable, word)) for word in unicodedata.normalize("NFC", value).split())
    return " ".join(filter(None, words))


def shaped(pattern: str, mistake: Callable[[str], str]) -> AfterValidator:
    """Require a pattern of a string. `mistake` gets the quoted string, and says in words what was expected."""

    def check(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise ValueError(mistake(quoted(repr(shorten(value, 40)))))
        return value

    return AfterValidator(check)


FOLDED = BeforeValidator(_fold_id)
"""Forgives case and accents in an id or a keyword."""
Id = Annotated[str, shaped("[a-z][a-z0-9]{0,11}", lambda given: phrase("form-no-id", given=given)), FOLDED]
Word = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME), BeforeValidator(_one_line)]
Sentences = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_PROSE), BeforeValidator(_one_line)]

T = TypeVar("T")
OneOrMore = Annotated[
    tuple[T, ...],
    Field(max_length=4),
    BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [] if value is None else [value]),
    WrapSerializer(lambda items, dump: dump(items)[0] if len(items) == 1 else dump(items)),
]
"""One table or a list of them. One is stored bare, which keeps the digest of a pack that has no list."""


class Component(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)

    def keys_that_count(self) -> dict[str, bool]:
        """For each key that only some such entries use: whether this one does."""
        return {}

    def oddities(self, location: tuple[int | str, ...] = ()) -> Iterator[str]:
        """Find figures that are 0 or do nothing. Stored packs may have them, so they are pointed out, not refused."""
        fields = type(self).model_fields
        for key, counts in self.keys_that_count().items():
            if counts and not getattr(self, key):
                yield mistake_at((*location, key), phrase("odd-zero"))
            elif not counts and getattr(self, key) != fields[key].default:
                yield mistake_at((*location, key), phrase("odd-idle"))
        for key, table in self:
            for index, entry in enumerate(table if isinstance(table, tuple) else ()):
                if isinstance(entry, Component):
                    number = (index,) if len(table) > 1 or not location else ()
                    yield from entry.oddities((*location, fields[key].alias or key, *number))


def _language_code(key: str) -> str:
    """Accept the code of any real language, so that a pack stays readable where that language is not installed."""
    if key in LANGUAGES:
        return key
    from babel.localedata import locale_identifiers  # here, since few packs have a further language

    if len(key) != 2 or key not in locale_identifiers():
        raise PydanticKnownError("extra_forbidden")
    return key


class Name(Component):
    """A thing's name in English, and in any other languages: `"Petra"`, or `{ en = "Troy", de = "Troja" }`."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[Annotated[str, AfterValidator(_language_code)], Word]

    en: Word

    @model_validator(mode="before")
    @classmethod
    def _as_stored(cls, value: Any) -> Any:
        """Bring a name into the one form from which digests are made. That has a plain name in German too."""
        if isinstance(value, str):
            return {"en": value, "de": value}
        if isinstance(value, dict):
            return dict(sorted(value.items()))
        return value

    def in_language(self, language: str) -> str:
        return self.__pydantic_extra__.get(language, self.en)

    @property
    def translations(self) -> tuple[str, ...]:
        """The name in every language that the pack gives, English first."""
        return (self.en, *self.__pydantic_extra__.values())


class Prose(Name):
    """Written like a name, and longer."""

    __pydantic_extra__: dict[Annotated[str, AfterValidator(_language_code)], Sentences]

    en: Sentences


class Printed(Component):
    """A card, which may have a `text` for what the pack cannot express. It is shown, and nothing enforces it."""

    text: Prose | None = None
    if TYPE_CHECKING:
        name: Name  # each card declares it, since the order of fields is part of a pack's digest

    @property
    def own_text(self) -> list[Text]:
        """The sentence to put after those on what the card does, if there is one."""
        return [Text("own-text", text=self.text)] if self.text else []


class Pack(Component):
    format: Literal[1]
    name: Name

    @cached_property
    def unenforced(self) -> list[Printed]:
        """The cards that have a text of their own."""
        tables = (table for _, table in self if isinstance(table, tuple))
        return [card for table in tables for card in table if isinstance(card, Printed) and card.text]

    def problems(self) -> Iterator[str]:
        """Find the mistakes of meaning, each with its place and cause. A `Phrase` is translated, a `str` is not."""
        return iter(())

    @cached_property
    def json_text(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.json_text.encode()).hexdigest()

    def __hash__(self) -> int:
        return hash(self.digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and self.digest == other.digest


class PackError(ValueError):
    """A pack is unsound. `problems` are its first mistakes and a line on how many more; `count` counts all."""

    def __init__(self, problems: Iterable[str], count: int | None = None) -> None:
        """Keep the first mistakes. Given the `count`, no more of them are worked out than will be shown."""
        if count is None:
            problems = list(problems)
            count = len(problems)
        self.count = count
        self.problems = list(islice(problems, MOST_MISTAKES))
        if count > MOST_MISTAKES:
            self.problems.append(phrase("mistakes-more", count=count - MOST_MISTAKES))
        super().__init__(self.problems, count)

    def __str__(self) -> str:
        return "\n".join(self.problems)

    def in_language(self, language: str) -> list[str]:
        """The `problems`, which are English, in the reader's language."""
        return [translated(problem, language) for problem in self.problems]


def place(location: tuple[int | str, ...]) -> str:
    parts = [
        phrase("place-entry", number=str(part + 1)) if isinstance(part, int) else shorten(part, 40)
        for part in location
    ]
    return phrase("place", parts=parts)


def mistake_at(location: tuple[int | str, ...], cause: str) -> str:
    return phrase("mistake-at", place=place(location), cause=cause)


def did_you_mean(value: str, known: Iterable[str]) -> str:
    guesses = get_close_matches(value[:40], sorted(known), n=1)
    return phrase("did-you-mean", guess=quoted(repr(guesses[0]))) if guesses else ""


def repeated(table: str, ids: Iterable[object]) -> Iterator[str]:
    for key, count in Counter(ids).items():
        if count > 1:
            yield phrase("mistake-repeated", table=table, value=quoted(repr(key)), count=str(count))


def unknown(location: tuple[int | str, ...], field: str, value: str, known: Collection[str]) -> Iterator[str]:
    if value not in known:
        guess = did_you_mean(value, known)
        yield phrase("mistake-unknown", place=place(location), field=field, value=quoted(repr(value)), guess=guess)
