"""Custom ids: `1r:move:<game>:<argument>`. They carry all that a press needs, so they outlive the process."""

import re
from dataclasses import dataclass

from bot.models.controls import Ticket
from bot.wording import Refusal
from games.core.tree import Several

_FORMAT = re.compile(r"1([or]):([a-z-]{1,12}):([0-9a-f]{1,13}):(.*)")


@dataclass(frozen=True)
class Control:
    action: str
    session_id: int = 0
    argument: str = ""
    replaces: bool = True
    """Whether the answer takes the place of the (private) message that was pressed."""

    def __str__(self) -> str:
        return f"1{'r' if self.replaces else 'o'}:{self.action}:{self.session_id:x}:{self.argument}"

    @classmethod
    def parse(cls, custom_id: str) -> "Control | None":
        found = _FORMAT.fullmatch(custom_id)
        return cls(found[2], int(found[3], 16), found[4], found[1] == "r") if found else None


@dataclass(frozen=True)
class Path:
    """A place in one seat's menu, as a control's argument."""

    ticket: Ticket
    words: str = ""
    page: int = 0

    def __str__(self) -> str:
        return f"{self.ticket.seat}.{self.ticket.number}.{self.page}.{self.words}"

    @classmethod
    def parse(cls, argument: str) -> "Path":
        seat, ticket, page, words = [*argument.split(".", 3), "", "", ""][:4]
        return cls(Ticket(number(seat), number(ticket)), words, number(page))


def number(argument: str) -> int:
    if not re.fullmatch(r"[0-9]{1,19}", argument):
        raise Refusal("unknown-control")
    return int(argument)


def packed(several: Several, words: str) -> str:
    """Several words can outgrow an id, so they travel as a bit for each item."""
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
