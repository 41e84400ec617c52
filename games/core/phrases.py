"""English strings that can be said again in another language."""

from functools import partial
from pathlib import Path
from typing import Any, Self

from games.core.text import CORE_LOCALE, FALLBACK_LANGUAGE, Speaker, Text


class Phrase(str):
    """A message of a locale folder, as its English string. Its arguments may be phrases of any folder.

    Whatever takes a plain string takes a phrase, but a string that is made from one is only English.
    """

    folder: Path
    text: Text

    def __new__(cls, folder: Path, key: str, /, **arguments: Any) -> Self:
        text = Text(key, **arguments)
        english = super().__new__(cls, _said(folder, text, FALLBACK_LANGUAGE))
        english.folder, english.text = folder, text
        return english

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Phrase, self.folder, self.text.key, **self.text.arguments), ()

    def with_arguments(self, **changed: Any) -> "Phrase":
        return Phrase(self.folder, self.text.key, **(self.text.arguments | changed))


phrase = partial(Phrase, CORE_LOCALE)


def translated(words: str, language: str) -> str:
    """Say a phrase in a language. A plain string stays as it is."""
    if isinstance(words, Phrase) and language != FALLBACK_LANGUAGE:
        return _said(words.folder, words.text, language)
    return str(words)


def quoted(written: str) -> str:
    """Give a string's `repr`, which may be cut short, each language's quotation marks. Any other stays as it is."""
    if not written.startswith(("'", '"')):
        return written
    if written[1:].endswith(written[0]):
        return phrase("quoted", opening=written[0], words=written[1:-1], closing=written[0])
    return phrase("quoted", opening=written[0], words=written[1:], closing="")


def _said(folder: Path, text: Text, language: str) -> str:
    arguments = {name: _argument(value, language) for name, value in text.arguments.items()}
    return Speaker(folder, language)(text.key, **arguments)


def _argument(value: Any, language: str) -> Any:
    if isinstance(value, list):
        value = ", ".join(translated(item, language) for item in value)
    return translated(value, language) if isinstance(value, str) else value
