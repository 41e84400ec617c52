"""A player's private panel: their picture, their secrets, the question and the menu."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

import discord

from bot.messages.custom_ids import Control
from bot.messages.details import DETAILS, details, details_part
from bot.messages.embeds import action_button, board_picture, channel_url, review_button, whereabouts
from bot.messages.ending import breakdowns, outcome_lines, verdict
from bot.messages.message import (
    ALERT,
    COLOUR,
    CONTENT_TEXT,
    DESCRIPTION_TEXT,
    EMBED_TEXT,
    Message,
    Row,
    Style,
    balanced,
    block,
    boxed,
    button,
    guide_row,
    moment,
    plain,
)
from bot.messages.panel.catch_up import CatchUp
from bot.messages.panel.menus import FINAL, MOVES, ORDERS, MenuControls, Offer, TreeActions, preview_lines
from bot.runtime import faults
from bot.sessions import voting
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Action, MenuPlace, Ticket
from bot.sessions.model.history import Entry
from bot.sessions.story import BY_ORDER
from bot.wording import speaker
from games.core.orders import Instruction
from games.core.text import Text, shorten
from games.core.tree import Leaf, Pick, Several
from games.core.view import Section, Sheet
from games.engine import standing_orders
from games.engine.parser import Reader
from games.engine.preview import Preview
from games.engine.screens import Screen, Words, entries_of, screen_at

ASKING_TEXT = 3000
FIGURES_TEXT = 2800


@dataclass(frozen=True)
class Asking:
    """The question at the panel's end, with the controls that answer it."""

    question: str
    offer: Offer
    screen: Screen | None = None
    lines: Sequence[str] = ()
    """What must be known to answer it: notes, or a preview."""


@dataclass
class Panel:
    loaded: LoadedSession
    seat: int | None
    language: str
    in_dm: bool
    as_text: bool = False
    """Whether it always shows *Details*."""

    def __post_init__(self) -> None:
        self.session, self.match = self.loaded.session, self.loaded.match
        self.say = speaker(self.language, self.session.names)
        self.tell = self.match.speaker(self.language, self.session.names)
        self.person = None if self.seat is None else self.session.seats[self.seat]
        self.playing = self.session.status == "running" and self.person is not None and not self.person.stand_in
        self.guidance = self.loaded.guidance(self.seat, self.language)
        self.menu_replaced = self.guidance.replaces_menu or self.session.halted
        self.root = None
        if self.seat is not None and self.playing and not self.menu_replaced:
            self.root = self.loaded.offered_to(self.seat).moves(self.seat)
        self.foresee = cache(self._try)

    def message(
        self,
        entries: Sequence[Entry],
        words: str = "",
        menu_page: int = 0,
        page: str = "",
        warning: str = "",
        just_moved: bool = False,
        ordered: Text | None = None,
    ) -> Message:
        """The panel. A phone shows only its end: the picture, what the last press brought up, and the question.

        The picture is a plain attachment, since only that can stay through an edit. Discord shows it below a
        message's text and above its embeds.
        """
        asking = self._guided(self._decision(self.root, words, menu_page) if self.root else self._no_decision())
        catch_up, part = CatchUp(self.loaded, self.seat, self.language, entries), details_part(page)
        asked = page if part is None else ""
        shown = asked or self.guidance.page or (asking.screen.page if asking.screen else "")
        sheet = self.match.sheet(self.seat, self.language, self.session.names, shown, catch_up.since)
        own_move = catch_up.latest() if self.session.lean else catch_up.own_move() if just_moved else []
        near = [section for section in sheet.sections if section.near and (asked or self._needs_figures(asking))]
        near, too_long = _last_that_fit(near)
        lines = [
            *map(plain, own_move),
            plain(self.say("more-in-details")) if too_long else "",
            *_section_lines(near),
            self._tip(asking.screen.topic) if asking.screen and not page and self._needs_figures(asking) else "",
            plain(f"{BY_ORDER} {self.say('order-given', order=self.tell(ordered))}") if ordered else "",
        ]
        embed = self._question(lines, warning, asking)
        message = Message(self._heading(asking, sheet), [embed], panel_of=self.session.id)
        if not asked and not self.session.lean:
            message.content = self._background(message.content, catch_up, bool(own_move), ordered)
        pages = [*sheet.pages, *([] if self.as_text else [(DETAILS, self.say("button-details"))])]
        if part is not None or self.as_text:
            sections = self.match.details(self.seat, self.language, self.session.names, shown)
            unsaid = [section for section in sections if all(each.heading != section.heading for each in near)]
            text, neighbours = details(unsaid, part or 0, EMBED_TEXT - len(embed), self.say)
            message.embeds[:0], pages = [text] if text.fields else [], pages + neighbours
        framed = () if asked else self.guidance.marks
        message.board = board_picture(self.loaded, sheet, self.seat, self.language, shown, catch_up.marked, framed)
        navigation = self._navigation(asking.screen, menu_page, pages, asked if part is None else DETAILS)
        message.rows = [*asking.offer.rows, *balanced(navigation)]
        message.asks = self.playing and any(asking.offer.rows)
        return message

    def controls(self, root: Pick, actions: TreeActions = MOVES) -> MenuControls:
        seat, match = self.seat, self.match
        assert seat is not None

        def several_before(words: Words) -> Several | None:
            node = Reader(root, " ".join(words[:-1]), match.speaker).read().node
            return node if isinstance(node, Several) else None

        foresee = self.foresee if actions is MOVES else partial(self._try_order, root)
        ticket = Ticket(seat, match.position.tickets[seat])
        return MenuControls(self.session.id, ticket, self.say, self.tell, foresee, several_before, actions)

    def _guided(self, asking: Asking) -> Asking:
        row = guide_row(self.guidance.buttons, self.session.id)
        if self.menu_replaced and self.session.status == "running":
            asking = Asking("", Offer([]))
        lines = [*self.guidance.lines, *asking.lines] if self.root else [*asking.lines, *self.guidance.lines]
        return replace(asking, offer=asking.offer + Offer([row]), lines=lines)

    def _try(self, words: Words) -> Preview:
        assert self.seat is not None
        try:
            return self.loaded.foresee(self.seat, " ".join(words))
        except Exception as error:
            # A bug behind one move must not take the others away.
            faults.report(error, f"trying a move in game {self.session.id}")
            return Preview((), (), None, final=True)

    def _try_order(self, root: Pick, words: Words) -> Preview:
        _, leaf = Reader(root, " ".join(words), self.match.speaker).whole_move()
        assert isinstance(leaf, Instruction)
        return Preview((), standing_orders.warnings(self.match, leaf.order), None, final=False)

    def _question(self, figures: Sequence[str], warning: str, asking: Asking) -> discord.Embed:
        """The embed below the picture. If it overflows, the figures give way to what the buttons need."""
        parts = (
            self._warnings(warning),
            block(asking.lines, ASKING_TEXT // 2),
            asking.question and f"**{block([asking.question], 700)}**",
            block(asking.offer.lines, ASKING_TEXT),
            self._footing(),
        )
        needed = shorten("\n".join(filter(None, parts)), DESCRIPTION_TEXT - 2)
        rest = shorten("\n".join(filter(None, figures)), DESCRIPTION_TEXT - 1 - len(needed))
        embed = boxed(text=f"{rest}\n{needed}".strip(), colour=ALERT if warning else COLOUR)
        return embed.set_footer(text=f"{FINAL} {self.say('final-mark')}" if asking.offer.locks else None)

    def _heading(self, asking: Asking, sheet: Sheet) -> str:
        title = f"### {plain(self.guidance.title or sheet.title)}"
        return (
            f"{plain(f'{whereabouts(self.session)} · {self._headline(asking)}')}\n{title}"
            if self.in_dm and not self.session.private
            else title
        )

    def _headline(self, asking: Asking) -> str:
        """What a phone's notification shows of a DM."""
        if self.root:
            return self.tell(self.root.prompt)
        return asking.question if self.session.status == "running" else verdict(self.loaded, self.language)

    def _decision(self, root: Pick, words: str, menu_page: int) -> Asking:
        screen, controls = screen_at(root, words, self.match.speaker), self.controls(root)
        offer, lines = controls.offer(screen, menu_page), [self.tell(note) for note in screen.notes]
        if isinstance(screen.node, Leaf):
            assert self.seat is not None
            lines += preview_lines(self.loaded, self.seat, self.foresee(screen.words), self.language)
        for entry in screen.entries:
            name, _ = self.tell.parts(entry.label)
            lines += [
                self.tell(note) if len(screen.entries) == 1 else f"{name}: {self.tell(note)}"
                for note in entry.notes
            ]
        if screen.back is None:
            offer += self._orders_at_hand()[1] + Offer([self._last_choice()])
        return Asking(self.tell(screen.prompt), offer, screen, lines)

    def _no_decision(self) -> Asking:
        if self.session.status == "over":
            outcome = outcome_lines(self.loaded, self.language)
            return Asking(verdict(self.loaded, self.language), Offer(self._seat_controls()), lines=outcome)
        question, orders = self._orders_at_hand() if self.person and self.person.wait else (None, Offer([]))
        offer = orders + Offer([self._last_choice(), *self._seat_controls()])
        if question is None:
            return Asking(self._status(), offer)
        return Asking(self.tell(question.prompt), offer, lines=[self.tell(question.note)] if question.note else [])

    def _needs_figures(self, asking: Asking) -> bool:
        previewing = asking.screen is not None and isinstance(asking.screen.node, Leaf)
        return not previewing and not self.menu_replaced and self.session.status != "over"

    def _orders_at_hand(self) -> tuple[Pick | None, Offer]:
        assert self.seat is not None
        wanted = () if self.session.lean else standing_orders.at_hand(self.match, self.seat)
        root = standing_orders.menu(self.match, self.seat) if wanted else None
        options = [option for option in root.options if option.word in wanted] if root else []
        if root is None or not options:
            return None, Offer([])
        first = options[0].follow()
        entries = list(entries_of(Pick(root.prompt, options)))
        return first if isinstance(first, Pick) else None, self.controls(root, ORDERS).buttons(entries)

    def _last_choice(self) -> Row:
        if self.seat is None or self.session.last_person != self.seat:
            return []
        actions = (Action.CLAIM_WIN, Action.PLAY_ON)
        return [action_button(self.say, Control(action, self.session.id)) for action in actions]

    def _seat_controls(self) -> list[Row]:
        if self.person is None:
            return []
        if self.session.finished:
            rematch = Control(Action.REMATCH, self.session.id, replaces=False)
            again = [] if self.session.private else [action_button(self.say, rematch, Style.primary)]
            return [again + review_button(self.loaded, self.language)]
        if self.session.status == "archived":
            return [[action_button(self.say, Control(Action.RESUME, self.session.id), Style.primary)]]
        if self.session.status == "running" and self.person.stand_in:
            return [[action_button(self.say, Control(Action.RECLAIM, self.session.id), Style.primary)]]
        return []

    def _background(self, heading: str, catch_up: CatchUp, own_move_shown: bool, ordered: Text | None) -> str:
        """The text above the picture: the player's orders and notes, the catch-up, and at the end the points."""
        ending = list(breakdowns(self.loaded, self.language)) if self.session.status == "over" else []
        before = "\n".join([heading, *_section_lines(self._own_sections(ordered))])
        after = "\n".join(_section_lines(ending))
        title = f"**{self.say('catch-up' if self.person and self.person.last_move else 'so-far')}**"
        room = CONTENT_TEXT - len(before) - len(title) - len(after) - 3
        told = catch_up.text(own_move_shown, room) if room > 100 else ""
        return "\n".join(filter(None, [before, told and f"{title}\n{told}", after]))

    def _own_sections(self, ordered: Text | None) -> Iterator[Section]:
        given = standing_orders.orders_of(self.match, self.seat) if self.seat is not None else []
        if earlier := [self.tell(order.text) for order in given if repr(order.text) != repr(ordered)]:
            yield Section(self.say("your-orders"), tuple(earlier))
        if self.person and self.person.notes:
            yield Section(self.say("your-notes"), tuple(self.person.notes.splitlines()))
        if self.root and self._is_new("goal"):
            yield Section(self.say("goal-heading"), (f"💡 {self.tell('tip-goal')}",))

    def _is_new(self, topic: str) -> bool:
        """Whether the player has yet to take this kind of decision, until when it is explained."""
        known = self.person is None or f"{self.session.game}:{topic}" in self.person.explained
        return not (known or self.session.lean)

    def _tip(self, topic: str) -> str:
        return (
            block([f"💡 {self.tell(f'tip-{topic}')}"], 600)
            if topic not in ("", "goal") and self._is_new(topic)
            else ""
        )

    def _status(self) -> str:
        if self.session.status != "running":
            return self.say(f"status-{self.session.status}")
        if self.person and self.person.stand_in:
            return self.say("seat-held")
        if thinking := self.loaded.thinking:
            return f"💭 {self.say('thinking', who=self.session.names[thinking[0]])}"
        return self.say("waiting-for", seats=self.match.waiting_for)

    def _warnings(self, warning: str) -> str:
        session, lines = self.session, []
        if warning:
            lines.append(f"⚠️ {warning}")
        if session.place.fault and session.open:
            lines.append(f"⚠️ {self.say('channel-lost')}")
        if self.seat is not None and session.last_person == self.seat:
            lines.append(f"🏳️ {self.say('all-resigned')}")
        if session.status == "running" and not session.attended:
            lines.append(self.say("table-unattended"))
        if self.person:
            lines += [f"⏸️ {self.tell(alert.text)}" for alert in self.person.alerts[-3:]]
            if any(voting.awaits(session, vote, self.person.user) for vote in session.votes):
                lines.append(f"🗳️ {self.say('vote-open')}")
        return block(lines, 900)

    def _footing(self) -> str:
        session, parts = self.session, []
        if (
            self.seat is not None
            and session.pace != "live"
            and (deadline := self.loaded.clocks.deadline(self.seat))
        ):
            parts.append(f"{self.say('due')} {moment(deadline)}")
        if self.in_dm and not session.solo:
            parts.append(f"[{self.say('to-channel')}]({channel_url(session)})")
        return " · ".join(parts)

    def _undo(self) -> Row:
        if self.seat is None or not self.playing or self.session.lean or self.match.undo_obstacle(self.seat):
            return []
        place = MenuPlace(Ticket(self.seat, self.match.position.tickets[self.seat]))
        return [action_button(self.say, Control(Action.UNDO, self.session.id, place))]

    def _navigation(self, screen: Screen | None, menu_page: int, pages: list[tuple[str, str]], page: str) -> Row:
        """The last row. Looking at a page or a rule keeps the place in the menu, and a second press closes a page."""
        session_id, row = self.session.id, self._undo()
        look: Callable[[str], Control] = partial(Control, Action.VIEW, session_id)
        rules = Control(Action.RULES, session_id, "")
        if self.root and screen:
            controls = self.controls(self.root)
            row = controls.back(screen) + row
            look = partial(controls.control, Action.LOOK, screen.words, menu_page)
            rules = controls.control(Action.LOOK_UP, screen.words, menu_page)
        for key, label in pages:
            row.append(button(f"✕ {label}", look("")) if key == page else button(label, look(key)))
        row.append(button(self.say("button-rules"), rules))
        if self.session.lean:
            return row
        if self.seat is None:
            return [*row, action_button(self.say, Control(Action.LOG, session_id))]
        return [*row, action_button(self.say, Control(Action.MORE, session_id, screen.topic if screen else ""))]


def _section_lines(sections: Iterable[Section]) -> Iterator[str]:
    for section in sections:
        if section.heading:
            yield f"__{plain(section.heading)}__"
        yield from map(plain, section.lines)


def _last_that_fit(sections: list[Section]) -> tuple[list[Section], bool]:
    """Whole sections, and whether any was left out. Those nearest to the buttons matter most."""
    kept: list[Section] = []
    for section in reversed(sections):
        if len("\n".join(_section_lines([section, *kept]))) <= FIGURES_TEXT:
            kept.insert(0, section)
    return kept, len(kept) < len(sections)
