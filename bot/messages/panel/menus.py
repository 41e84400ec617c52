"""One screen of a seat's menu as buttons or selects."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from discord import ui

from bot.messages.custom_ids import Control, packed
from bot.messages.message import Row, Style, button, game_option, in_rows, option, select
from bot.models.controls import Action, MenuPlace, Ticket
from bot.story import BY_ORDER
from games.core.text import Speaker
from games.core.tree import Leaf, Number, Several
from games.engine.preview import Preview
from games.engine.screens import Entry, Screen, Words

MOST_BUTTONS = 10
LONGEST_BUTTON = 44
FEW_BUTTONS = 4
"""So few fit on a phone even if each takes two lines."""
PAGE = 25
FINAL, GRAVE = "🔒", "❗"
_LEGEND = {GRAVE: "grave-mark", FINAL: "final-mark"}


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
    foresee: Callable[[Words], Preview | None]
    several_before: Callable[[Words], Several | None]
    actions: TreeActions

    def control(self, action: Action, words: Words, page: int = 0, view: str = "") -> Control:
        if words and "+" in words[-1] and (several := self.several_before(words)):
            words = (*words[:-1], packed(several, words[-1]))
        return Control(action, self.session_id, MenuPlace(self.ticket, " ".join(words), page, view))

    def back(self, screen: Screen) -> Row:
        if screen.back is None:
            return []
        return [button(self.say("button-back"), self.control(self.actions.back, screen.back))]

    def rows(self, screen: Screen, page: int) -> list[Row]:
        node, entries = screen.node, screen.entries
        if isinstance(node, Leaf):
            return [[self._button(entries[0], previewed=True)]]
        if not entries and isinstance(node, Several):
            options = [game_option(self.tell, item.label, f"{i}:{item.word}") for i, item in enumerate(node.items)]
            hint = self.say("pick-exactly" if node.min == node.max else "pick-several", min=node.min, max=node.max)
            return [select(hint, self.control(Action.SEVERAL, screen.words), options, node.min, node.max)]
        if not entries and isinstance(node, Number):
            label = self.say("button-number", min=node.min, max=node.max)
            return [[button(label, self.control(Action.ASK_NUMBER, screen.words), Style.primary)]]
        if self._fit_on_buttons(screen):
            return in_rows(self.buttons(entries), max(2, math.ceil(len(entries) / 3)))
        return self._paged(screen, page)

    def legend(self, screen: Screen, page: int) -> str:
        """What the marks on this screen's controls mean."""
        previewed = isinstance(screen.node, Leaf)
        marks = {self._mark(entry, previewed) for _, entry in _on_page(screen, page)}
        return " · ".join(f"{mark} {self.say(key)}" for mark, key in _LEGEND.items() if mark in marks)

    def buttons(self, entries: list[Entry]) -> Row:
        return [self._button(entry) for entry in entries]

    def _fit_on_buttons(self, screen: Screen) -> bool:
        entries = screen.entries
        if len(entries) <= 2:
            return True
        longest = max(len(self.tell(entry.label)) for entry in entries[: MOST_BUTTONS + 1])
        roomy = screen.back is None or len(entries) <= FEW_BUTTONS
        return len(entries) <= MOST_BUTTONS and longest <= (80 if roomy else LONGEST_BUTTON)

    def _preview(self, entry: Entry) -> Preview | None:
        return self.foresee(entry.words) if entry.plays else None

    def _button(self, entry: Entry, previewed: bool = False) -> ui.Item[ui.View]:
        preview = self._preview(entry)
        label = " · ".join(filter(None, warned_label(self.tell, entry, preview)))
        action, style = self.actions.play, Style.success
        if not entry.plays:
            label, action, style = f"{label} …", self.actions.browse, Style.primary
        elif preview and preview.warnings:
            # The mark is red too, so only the button after the preview can be.
            style = Style.danger if previewed and preview.final else Style.secondary
            if preview.needs_confirming and not previewed:
                action = self.actions.browse
        if self.actions is ORDERS:
            return button(label, self.control(action, entry.words), Style.secondary, BY_ORDER)
        return button(label, self.control(action, entry.words), style, self._mark(entry, previewed))

    def _paged(self, screen: Screen, page: int) -> list[Row]:
        pages = math.ceil(len(screen.entries) / PAGE)
        page = min(page, pages - 1)
        options = []
        for index, entry in _on_page(screen, page):
            name, detail = warned_label(self.tell, entry, self._preview(entry))
            options.append(option(name, option_value(index, entry), self._mark(entry), detail))
        turning = [
            button(
                self.say(label, page=other + 1, pages=pages), self.control(self.actions.page, screen.words, other)
            )
            for label, other in (("button-page-back", page - 1), ("button-page-on", page + 1))
            if 0 <= other < pages
        ]
        return [select(self.say("pick-one"), self.control(self.actions.pick, screen.words), options), turning]

    def _mark(self, entry: Entry, previewed: bool = False) -> str | None:
        preview = self._preview(entry)
        if preview and previewed and preview.final:
            return FINAL
        return mark_of(preview)


def mark_of(preview: Preview | None) -> str | None:
    if preview is None:
        return None
    if preview.warnings:
        return GRAVE
    return FINAL if preview.final else None


def warned_label(tell: Speaker, entry: Entry, preview: Preview | None) -> tuple[str, str]:
    """A choice's name and its detail. What is grave comes first in that, where a narrow screen cannot cut it off."""
    name, detail = tell.parts(entry.label)
    warnings = [tell(warning) for warning in preview.warnings] if preview else []
    unsaid = [warning for warning in warnings if warning not in f"{name} {detail}"[:LONGEST_BUTTON]]
    return name, " · ".join(filter(None, [*unsaid, detail]))


def _on_page(screen: Screen, page: int) -> list[tuple[int, Entry]]:
    first = min(page, (len(screen.entries) - 1) // PAGE) * PAGE
    return list(enumerate(screen.entries))[first : first + PAGE]


def option_value(index: int, entry: Entry) -> str:
    """An option's value: the index tells repeated words apart, and the words guard against a reordered menu."""
    return f"{index}:{' '.join(entry.words)}"[:100]
