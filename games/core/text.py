"""Text that is translated only when it is read."""

import json
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle
    from fluent.runtime.resolver import Pattern

CORE_LOCALE = Path(__file__).with_name("locale")
FALLBACK_LANGUAGE = "en"
LANGUAGES = tuple(dict.fromkeys([FALLBACK_LANGUAGE, *sorted(file.stem for file in CORE_LOCALE.glob("??.ftl"))]))
"""The two-letter code of each language that has a file in the core's locale, English first."""
SEAT_ARGUMENTS = frozenset({"seat", "rival", "seats"})
LONGEST_ARGUMENT = 2000
"""Fluent refuses to make a part of more than 2,500 characters."""


class Text:
    """A message id with its arguments. An argument named after a noun holds that thing's id."""

    __slots__ = ("arguments", "key")

    def __init__(self, key: str, /, **arguments: Any) -> None:
        self.key = key
        self.arguments = arguments

    @property
    def stored(self) -> str:
        """As JSON, which is equal for equal texts."""
        return json.dumps(self, default=lambda text: {"": text.key, **text.arguments})

    @staticmethod
    def of(stored: str) -> "Text":
        text: Text = json.loads(stored, object_hook=lambda arguments: Text(arguments.pop(""), **arguments))
        return text

    def __repr__(self) -> str:
        return f"Text({self.key!r}, {self.arguments})"


def noun(**argument: Any) -> Text:
    """Make a text that is just the name of one thing: `noun(continent="asia")`."""
    return Text("", **argument)


def joined(key: str, parts: Sequence[Text]) -> Text:
    """One or more texts, put together by a message with a `first` and a `second`."""
    return reduce(lambda first, second: Text(key, first=first, second=second), parts)


def sentences(*parts: Text) -> Text:
    """One after the other; a dash for none."""
    return joined("two-sentences", parts) if parts else noun(dash="–")


def listed(texts: Sequence[Text]) -> Text:
    """Join texts as in "a, b and c"."""
    return texts[0] if len(texts) == 1 else Text("listed", first=list(texts[:-1]), last=texts[-1])


Nouns = Mapping[str, Callable[[Any, Any], object]]


class Speaker:
    """Turns `Text` into one language, for one table's pack and names."""

    def __init__(
        self,
        folder: Path,
        language: str,
        names: Sequence[str] | None = None,
        nouns: Nouns | None = None,
        pack: object = None,
    ) -> None:
        self.language = language[:2].lower()
        if self.language not in LANGUAGES:
            raise ValueError(f"There is no language {language!r}; choose from {', '.join(LANGUAGES)}.")
        self._folder = folder
        self._names = names or ()
        self._nouns = nouns or {}
        self._pack = pack

    def __call__(self, text: Text | str, /, **arguments: Any) -> str:
        """Translate a message into one line: its name, and then its detail if it has one."""
        name, detail = self.parts(text, **arguments)
        return f"{name} · {detail}" if detail else name

    def parts(self, text: Text | str, /, **arguments: Any) -> tuple[str, str]:
        """Translate a message into its value and its `.detail` attribute, which may be empty."""
        if isinstance(text, Text):
            arguments, text = text.arguments, text.key
        values = tuple((name, self._argument(name, value)) for name, value in arguments.items())
        if not text:
            return str(values[0][1]), ""
        return _format(self._folder, self.language, text, values)

    def name(self, seat: int) -> str:
        return self._names[seat] if seat < len(self._names) else self("default-name", number=seat + 1)

    def _argument(self, name: str, value: Any) -> str | int:
        if isinstance(value, list | tuple):
            return ", ".join(str(self._argument(name, item)) for item in value) or "–"
        if isinstance(value, Text):
            return self(value)
        if name in SEAT_ARGUMENTS:
            return self.name(value)
        if name in self._nouns:
            return self._argument("", self._nouns[name](self._pack, value))
        if isinstance(value, int):
            return int(value)
        if isinstance(value, str):
            return value
        # What is left is a pack's `Name`.
        return str(value.in_language(self.language))


@cache
def _resource(file: Path) -> Any:
    from fluent.syntax import FluentParser

    # Source positions would double what the texts take in memory.
    return FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8"))


@cache
def _bundle(folder: Path, language: str) -> "FluentBundle":
    from fluent.runtime import FluentBundle  # here, since most workers never put anything into words

    bundle = FluentBundle([language], use_isolating=False)
    for source in (folder, CORE_LOCALE):
        for file in sorted([*source.rglob(f"{language}.ftl"), *source.rglob(f"*.{language}.ftl")]):
            bundle.add_resource(_resource(file))
    return bundle


@lru_cache(maxsize=4096)
def _format(folder: Path, language: str, key: str, values: tuple[tuple[str, str | int], ...]) -> tuple[str, str]:
    # A bundle for each language, so that an English message keeps English plurals. FluentLocalization chains
    # them the same way, but it gives no attributes and hides errors.
    bundle = _bundle(folder, language)
    if not bundle.has_message(key):
        bundle = _bundle(folder, FALLBACK_LANGUAGE)
        if not bundle.has_message(key):
            raise KeyError(f"There is no message {key!r} in {folder}.")
    message = bundle.get_message(key)
    arguments = {name: shorten(each, LONGEST_ARGUMENT) if isinstance(each, str) else each for name, each in values}

    def formatted(pattern: "Pattern | None") -> str:
        if pattern is None:
            return ""
        text, errors = bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{key} in {language}: {errors}")
        return str(text)

    return formatted(message.value), formatted(message.attributes.get("detail"))


def fold(text: str) -> str:
    """Keep only letters and digits, without case or accents.

    >>> fold("Göbekli Tepe")
    'gobeklitepe'
    """
    return "".join(letter for letter in unicodedata.normalize("NFKD", text).casefold() if letter.isalnum())


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
