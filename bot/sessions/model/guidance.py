"""What a feature adds to a player's panel."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.sessions.model.controls import Argument, BaseAction


class GuideButton(NamedTuple):
    label: str
    action: BaseAction
    argument: Argument = None
    replaces: bool = True


@dataclass(frozen=True)
class Guidance:
    """Its texts are plain, and in the reader's language."""

    title: str = ""
    lines: Sequence[str] = ()
    """They stand just above the question."""
    marks: Sequence[str] = ()
    page: str = ""
    offered: Sequence[str] = ()
    """How a move must begin. With none, any may be made."""
    buttons: Sequence[GuideButton] = ()
    replaces_menu: bool = False
    """Whether the buttons stand in place of the question and its menu, as they always do in a halted exercise."""
