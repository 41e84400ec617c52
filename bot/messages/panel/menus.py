"""One screen of a seat's menu as buttons or selects."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from discord import ui

from bot.messages.custom_ids import Control, packed
from bot.messages.message import Row, Style, button, game_option, in_rows, select
from bot.models.controls import Action, MenuPlace, Ticket
from games.core.text import Speaker
from games.core.tree import Number, Several
from games.engine.screens import Entry, Screen, Words

MOST_BUTTONS = 10
LONGEST_BUTTON = 44
PAGE = 25
FINAL = "🔒"


class TreeActions(NamedTuple):
    """The actions that walk one tree."""

    play: Action
    browse: Action
    back: Action
    page: Action
    pick: Action


MOVES = TreeActions(Action.MOVE, Action.BROWSE, Action.BACK, Action.PAGE, Action.PICK)
ORDERS = TreeActions(
    Action.GIVE_ORDER, Action.BROWSE_ORDERS, Action.BACK_IN_ORDERS, Action.PAGE_OF_ORDERS, Action.PICK_ORDER
)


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
    actions: TreeActions

    def control(self, action: Action, words: Words, page: int = 0) -> Control:
        if words and "+" in words[-1] and (several := self.several_before(words)):
            words = (*words[:-1], packed(several, words[-1]))
        return Control(action, self.session_id, MenuPlace(self.ticket, " ".join(words), page))

    def back(self, screen: Screen) -> Row:
        if screen.back is None:
            return []
        return [button(self.say("button-back"), self.control(self.actions.back, screen.back))]

    def rows(self, screen: Screen, page: int) -> list[Row]:
        node, entries = screen.node, screen.entries
        if not entries and isinstance(node, Several):
            options = [game_option(self.tell, item.label, f"{i}:{item.word}") for i, item in enumerate(node.items)]
            hint = self.say("pick-several", min=node.min, max=node.max)
            return [select(hint, self.control(Action.SEVERAL, screen.words), options, node.min, node.max)]
        if not entries and isinstance(node, Number):
            label = self.say("button-number", min=node.min, max=node.max)
            return [[button(label, self.control(Action.ASK_NUMBER, screen.words), Style.primary)]]
        if len(entries) <= MOST_BUTTONS:
            longest = max(len(self.tell(entry.label)) for entry in entries)
            if longest <= (80 if screen.back is None or len(entries) <= 2 else LONGEST_BUTTON):
                return in_rows(self.buttons(entries), max(2, math.ceil(len(entries) / 3)))
        return self._paged(screen, page)

    def marks_any(self, screen: Screen, page: int) -> bool:
        return any(self._mark(entry) for _, entry in _on_page(screen, page))

    def buttons(self, entries: list[Entry]) -> Row:
        return [self._button(entry) for entry in entries]

    def _button(self, entry: Entry) -> ui.Item[ui.View]:
        label, action, style = self.tell(entry.label), self.actions.play, Style.success
        if not entry.plays:
            label, action, style = f"{label} …", self.actions.browse, Style.primary
        if self.actions is ORDERS:
            return button(label, self.control(action, entry.words), Style.secondary, "⏩")
        return button(label, self.control(action, entry.words), style, self._mark(entry))

    def _paged(self, screen: Screen, page: int) -> list[Row]:
        pages = math.ceil(len(screen.entries) / PAGE)
        page = min(page, pages - 1)
        options = [
            game_option(self.tell, entry.label, option_value(index, entry), self._mark(entry))
            for index, entry in _on_page(screen, page)
        ]
        turning = [
            button(
                self.say(label, page=other + 1, pages=pages), self.control(self.actions.page, screen.words, other)
            )
            for label, other in (("button-page-back", page - 1), ("button-page-on", page + 1))
            if 0 <= other < pages
        ]
        return [select(self.say("pick-one"), self.control(self.actions.pick, screen.words), options), turning]

    def _mark(self, entry: Entry) -> str | None:
        return FINAL if entry.plays and self.is_final(" ".join(entry.words)) else None


def _on_page(screen: Screen, page: int) -> list[tuple[int, Entry]]:
    first = min(page, (len(screen.entries) - 1) // PAGE) * PAGE
    return list(enumerate(screen.entries))[first : first + PAGE]


def option_value(index: int, entry: Entry) -> str:
    """An option's value: the index tells repeated words apart, and the words guard against a reordered menu."""
    return f"{index}:{' '.join(entry.words)}"[:100]
