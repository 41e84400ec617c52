"""One level of the move tree, translated."""

from dataclasses import dataclass
from typing import Literal

from games.core.text import Speaker
from games.core.tree import Node, Number, Pick, Several


@dataclass(frozen=True)
class Choice:
    word: str
    label: str


@dataclass(frozen=True)
class Menu:
    """What may follow: `one` choice, `several` joined by `+`, or a `number` from `min` to `max`."""

    prompt: str
    kind: Literal["one", "several", "number"]
    min: int
    max: int
    choices: tuple[Choice, ...]


def menu_of(node: Node, say: Speaker) -> Menu | None:
    match node:
        case Pick():
            choices = tuple(Choice(option.word, say(option.label)) for option in node.open)
            return Menu(say(node.prompt), "one", 1, 1, choices)
        case Several():
            choices = tuple(Choice(item.word, say(item.label)) for item in node.items)
            return Menu(say(node.prompt), "several", node.min, node.max, choices)
        case Number():
            return Menu(say(node.prompt), "number", node.min, node.max, ())
    return None
