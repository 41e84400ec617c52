"""Custom ids: `1r:move:<session id>:<argument>`. They carry all that a press needs, so they outlive the process."""

import re
from dataclasses import dataclass

from bot.sessions.model.controls import ACTIONS, Argument, BaseAction, encode, number
from bot.wording import Refusal
from games.core.tree import Several

_FORMAT = re.compile(r"1([or]):([a-z-]{1,12}):([0-9a-f]{1,13}):(.*)")


@dataclass(frozen=True)
class Control:
    action: BaseAction
    session_id: int = 0
    argument: Argument = None
    replaces: bool = True
    """Whether the answer takes the place of the (private) message that was pressed."""

    def __post_init__(self) -> None:
        if not isinstance(self.argument, self.action.takes):
            raise TypeError(f"{self.action} takes {self.action.takes}, not {type(self.argument)}.")

    def __str__(self) -> str:
        return f"1{'r' if self.replaces else 'o'}:{self.action.value}:{self.session_id:x}:{encode(self.argument)}"

    @classmethod
    def parse(cls, custom_id: str) -> "Control | None":
        found = _FORMAT.fullmatch(custom_id)
        if found is None:
            return None
        try:
            action = ACTIONS[found[2]]
            return cls(action, int(found[3], 16), action.decode(found[4]), found[1] == "r")
        except (KeyError, ValueError):
            return None


def sent_number(text: str) -> int:
    """Read a number that a press has sent beside its argument."""
    try:
        return number(text)
    except ValueError:
        raise Refusal("unknown-control") from None


def packed(several: Several, words: str) -> str:
    """Write the chosen items as one bit each, since their words can outgrow an id."""
    wanted, mask = words.split("+"), 0
    for index, item in enumerate(several.items):
        if item.word in wanted:
            wanted.remove(item.word)
            mask |= 1 << index
    return f"~{mask}"


def unpacked(several: Several, mask: int) -> str:
    if mask >> len(several.items):
        raise Refusal("unknown-control")
    return "+".join(item.word for index, item in enumerate(several.items) if mask >> index & 1)
