"""The bot's own texts, and refusals made of them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from games.core.text import Nouns, Speaker, Text

LOCALE = Path(__file__).parent
"""Texts are found in any folder below it: the core's `locale`, and each feature's."""
_NOUNS: Nouns = {"pace": lambda _, pace: Text(f"pace-{pace}")}


def speaker(language: str, names: Sequence[str] | None = None) -> Speaker:
    return Speaker(LOCALE, language, names, _NOUNS)


class Refusal(Exception):
    """Something that was asked cannot be done; nothing has changed."""

    def __init__(self, key: str, /, **facts: Any) -> None:
        super().__init__(key)
        self.text = Text(key, **facts)


class Closed(Refusal):
    """What was asked about has ended. The notice or question whose button was pressed loses its buttons."""


class Gone(Refusal):
    """What was asked about has been deleted or set aside."""
