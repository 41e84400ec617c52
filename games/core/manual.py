"""A game's rules in our own words: one Markdown file per language, cut into topics."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from games.core.text import FALLBACK_LANGUAGE, Speaker, Text


@dataclass(frozen=True)
class Topic:
    id: str
    title: str
    body: str
    keywords: tuple[str, ...] = ()
    """Other words by which `/rules` finds it."""


@dataclass(frozen=True)
class Card:
    id: str
    title: Text
    text: Text
    keywords: tuple[str, ...] = ()
    component: object = None
    """The entry of the pack that it describes, or the key of a whole table. A proof shows that one's mistakes."""
    sums_up: bool = False
    """Whether it only repeats other cards, so that a proof leaves it out."""

    def in_words(self, say: Speaker) -> str:
        title, text = say(self.title), say(self.text)
        return text if title in text else f"{title}: {text}"


@cache
def read_manual(file: Path) -> tuple[Topic, ...]:
    """Read the topics of `manual.<language>.md`, or of the English manual beside it if there is no such file.

    A topic starts at a heading such as `## Hiring <!-- hire -->`. Words after the id are its keywords.
    """
    if not file.exists():
        file = file.with_name(f"manual.{FALLBACK_LANGUAGE}.md")
    _, *parts = re.split(r"^## (.+?) <!-- ([\w -]+) -->$", file.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return tuple(
        Topic(words.split()[0], title, _unwrap(body), tuple(words.split()[1:]))
        for title, words, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    )


def _unwrap(body: str) -> str:
    """Join the lines of each paragraph, since Discord keeps line breaks that Markdown would drop."""
    return re.sub(r"(?<=\S)\n *(?!- |\d\. )(?=\S)", " ", body.strip())
