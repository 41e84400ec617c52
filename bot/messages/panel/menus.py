"""One screen of a seat's menu as buttons or selects."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from bot.messages.custom_ids import Control, Path, packed
from bot.messages.message import Row, Style, button, in_rows, option, select
from bot.models.controls import Ticket
from games.core.text import Speaker
from games.core.tree import Number, Several
from games.engine.screens import Entry, Screen, Words

MOST_BUTTONS = 10
LONGEST_BUTTON = 44
PAGE = 25
FINAL = "🔒"


@dataclass
class MenuControls:
    session_id: int
    ticket: Ticket
    say: Speaker
    """The bot's words."""
    tell: Speaker
    """The game's words."""
    is_final: Callable[[str], bool]
    several_before: Callable[[Words], Several | None]
    prefix: str = ""
    """Tells the actions of one tree from another's."""
    marked: bool = False

    def control(self, action: str, words: Words, page: int = 0) -> Control:
        if words and "+" in words[-1] and (several := self.several_before(words)):
            words = (*words[:-1], packed(several, words[-1]))
        return Control(self.prefix + action, self.session_id, str(Path(self.ticket, " ".join(words), page)))

    def rows(self, screen: Screen, page: int) -> list[Row]:
        node, entries = screen.node, screen.entries
        if not entries and isinstance(node, Several):
            options = [option(self.tell(item.label), f"{i}:{item.word}") for i, item in enumerate(node.items)]
            hint = self.say("pick-several", min=node.min, max=node.max)
            return [select(hint, self.control("several", screen.words), options, node.min, node.max)]
        if not entries and isinstance(node, Number):
            label = self.say("button-number", min=node.min, max=node.max)
            return [[button(label, self.control("ask", screen.words), Style.primary)]]
        if len(entries) <= MOST_BUTTONS:
            longest = max(len(self.tell(entry.label)) for entry in entries)
            if longest <= (80 if screen.back is None or len(entries) <= 2 else LONGEST_BUTTON):
                return in_rows(self.buttons(entries), max(2, math.ceil(len(entries) / 3)))
        return self._paged(screen, page)

    def buttons(self, entries: list[Entry]) -> Row:
        return [
            button(
                self.tell(entry.label) if entry.plays else f"{self.tell(entry.label)} …",
                self.control("move" if entry.plays else "browse", entry.words),
                Style.secondary if self.prefix else Style.success if entry.plays else Style.primary,
                "⏩" if self.prefix else self._mark(entry),
            )
            for entry in entries
        ]

    def _paged(self, screen: Screen, page: int) -> list[Row]:
        pages = math.ceil(len(screen.entries) / PAGE)
        page = min(page, pages - 1)
        shown = list(enumerate(screen.entries))[page * PAGE : (page + 1) * PAGE]
        options = [option(self.tell(entry.label), option_value(i, entry), self._mark(entry)) for i, entry in shown]
        turning = [
            button(self.say(label, page=other + 1, pages=pages), self.control("page", screen.words, other))
            for label, other in (("button-page-back", page - 1), ("button-page-on", page + 1))
            if 0 <= other < pages
        ]
        return [select(self.say("pick-one"), self.control("pick", screen.words), options), turning]

    def _mark(self, entry: Entry) -> str | None:
        if entry.plays and self.is_final(" ".join(entry.words)):
            self.marked = True
            return FINAL
        return None


def option_value(index: int, entry: Entry) -> str:
    """The index tells repeated words apart; the words guard against a menu that an upgrade has reordered."""
    return f"{index}:{' '.join(entry.words)}"[:100]
