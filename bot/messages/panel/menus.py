"""One screen of a seat's menu as buttons or selects."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.messages.captions import GRAVE, Caption, Choice, in_select, lines_above, on_buttons
from bot.messages.custom_ids import Control, packed
from bot.messages.message import Row, Style, button, option, select
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Action, MenuPlace, Ticket
from bot.sessions.story import BY_ORDER
from bot.wording import speaker
from games.core.text import Speaker
from games.core.tree import Leaf, Number, Several
from games.engine.preview import Preview
from games.engine.screens import Entry, Screen, Words
from games.engine.story import story

MOST_BUTTONS = 10
MOST_LINES = 4
"""With more lines above the buttons of a later level, a select's second lines are easier to compare."""
PAGE = 25
FINAL = "🔒"
PREVIEW_LINES = 8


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


@dataclass(frozen=True)
class Offer:
    """Controls, and the lines above them that say what they have no room for."""

    rows: list[Row]
    lines: Sequence[str] = ()
    locks: bool = False
    """Whether any is marked as a move that cannot be undone."""

    def __add__(self, other: "Offer") -> "Offer":
        return Offer(self.rows + other.rows, [*self.lines, *other.lines], self.locks or other.locks)


@dataclass
class MenuControls:
    session_id: int
    ticket: Ticket
    say: Speaker
    """The bot's words."""
    tell: Speaker
    """The game's words."""
    foresee: Callable[[Words], Preview]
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

    def offer(self, screen: Screen, page: int) -> Offer:
        node, entries = screen.node, screen.entries
        if isinstance(node, Leaf):
            return self.buttons(entries, previewed=True)
        if not entries and isinstance(node, Several):
            items = {f"{i}:{item.word}": Choice(*self.tell.parts(item.label)) for i, item in enumerate(node.items)}
            hint = self.say("pick-exactly" if node.min == node.max else "pick-several", min=node.min, max=node.max)
            return self.select(hint, self.control(Action.SEVERAL, screen.words), items, node.min, node.max)
        if not entries and isinstance(node, Number):
            label = self.say("button-number", min=node.min, max=node.max)
            return Offer([[button(label, self.control(Action.ASK_NUMBER, screen.words), Style.primary)]])
        return self.buttons(entries) if self._fit_on_buttons(screen) else self._paged(screen, page)

    def buttons(self, entries: Sequence[Entry], previewed: bool = False) -> Offer:
        choices = [self._choice(entry, previewed) for entry in entries]
        captions = on_buttons(choices, self.say)
        row = []
        for entry, choice, caption in zip(entries, choices, captions, strict=True):
            action, style = self._role(entry, previewed)
            row.append(
                button(caption.label + choice.suffix, self.control(action, entry.words), style, choice.emoji)
            )
        return _offer([row], captions, choices)

    def select(
        self, hint: str, control: Control, by_value: dict[str, Choice], least: int = 1, most: int = 1
    ) -> Offer:
        choices = list(by_value.values())
        captions = in_select(choices, self.say)
        options = [
            option(caption.label, value, choice.emoji, caption.second_line)
            for (value, choice), caption in zip(by_value.items(), captions, strict=True)
        ]
        return _offer([select(hint, control, options, least, most)], captions, choices)

    def _fit_on_buttons(self, screen: Screen) -> bool:
        if len(screen.entries) > MOST_BUTTONS:
            return False
        captions = on_buttons([self._choice(entry) for entry in screen.entries], self.say)
        roomy = screen.back is None or sum(bool(caption.above) for caption in captions) <= MOST_LINES
        return len(captions) == 1 or (roomy and not any(caption.numbered for caption in captions))

    def _choice(self, entry: Entry, previewed: bool = False) -> Choice:
        choice = choice_of(self.tell, entry, self.foresee(entry.words) if entry.plays else None)
        if previewed and self.foresee(entry.words).final:
            return replace(choice, emoji=FINAL)
        return replace(choice, emoji=choice.emoji or BY_ORDER) if self.actions is ORDERS else choice

    def _role(self, entry: Entry, previewed: bool) -> tuple[Action, Style]:
        if self.actions is ORDERS:
            return self.actions.play if entry.plays else self.actions.browse, Style.secondary
        if not entry.plays:
            return self.actions.browse, Style.primary
        preview = self.foresee(entry.words)
        if preview.needs_confirming:
            # The mark is red too, so only the button after the preview can be.
            return (self.actions.play, Style.danger) if previewed else (self.actions.browse, Style.secondary)
        return self.actions.play, Style.secondary if preview.warnings else Style.success

    def _paged(self, screen: Screen, page: int) -> Offer:
        pages = math.ceil(len(screen.entries) / PAGE)
        page = min(page, pages - 1)
        shown = list(enumerate(screen.entries))[page * PAGE : (page + 1) * PAGE]
        choices = {option_value(index, entry): self._choice(entry) for index, entry in shown}
        turning = [
            button(
                self.say(label, page=other + 1, pages=pages), self.control(self.actions.page, screen.words, other)
            )
            for label, other in (("button-page-back", page - 1), ("button-page-on", page + 1))
            if 0 <= other < pages
        ]
        picking = self.control(self.actions.pick, screen.words)
        return self.select(self.say("pick-one"), picking, choices) + Offer([turning])


def choice_of(tell: Speaker, entry: Entry, preview: Preview | None) -> Choice:
    """An entry in words. Only one that is a whole move has a preview."""
    name, detail = tell.parts(entry.label)
    if preview is None:
        return Choice(name, detail, suffix=" …")
    mark = GRAVE if preview.warnings else FINAL if preview.final else None
    return Choice(name, detail, tuple(map(tell, preview.warnings)), mark)


def _offer(rows: list[Row], captions: Sequence[Caption], choices: Sequence[Choice]) -> Offer:
    return Offer(rows, list(lines_above(captions, choices)), any(choice.emoji == FINAL for choice in choices))


def option_value(index: int, entry: Entry) -> str:
    """An option's value: the index tells repeated words apart, and the words guard against a reordered menu."""
    return f"{index}:{' '.join(entry.words)}"[:100]


def preview_lines(loaded: LoadedSession, seat: int, preview: Preview, language: str) -> list[str]:
    """What a move will do: its story as far as that is certain, and the mover's score."""
    match, names = loaded.match, loaded.session.names
    say, tell = speaker(language), match.speaker(language, names)
    lines = [f"▸ {tell(line.text)}" for line in story(match.game, preview.events, seat)]
    if len(lines) > PREVIEW_LINES:
        lines[PREVIEW_LINES // 2 : -PREVIEW_LINES // 2] = ["▸ …"]
    if preview.scores is None:
        lines.append(f"▸ {say('then-hidden')}")
    elif preview.scores[seat] != match.scores[seat]:
        lines.append(say("your-score", before=match.scores[seat], after=preview.scores[seat]))
    return lines
