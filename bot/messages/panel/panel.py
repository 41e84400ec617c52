"""A player's private panel: their picture, their secrets, the question and the menu."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

import discord

from bot import faults
from bot.messages.custom_ids import Control
from bot.messages.embeds import board_picture, channel_url, level_sections, whereabouts
from bot.messages.ending import breakdowns, outcome_lines, verdict
from bot.messages.message import (
    ALERT,
    COLOUR,
    EMBED_TEXT,
    Message,
    Row,
    Style,
    block,
    button,
    in_rows,
    moment,
    plain,
)
from bot.messages.panel.background import fitted_text
from bot.messages.panel.catch_up import CatchUp
from bot.messages.panel.confirmations import preview_lines
from bot.messages.panel.menus import MOVES, ORDERS, MenuControls, TreeActions
from bot.models.controls import Action, MenuPlace, Ticket
from bot.models.history import Entry
from bot.sessions import voting
from bot.sessions.loaded import LoadedSession
from bot.wording import speaker
from games.core.text import shorten
from games.core.tree import Leaf, Pick, Several
from games.core.view import Section, Sheet
from games.engine import standing_orders
from games.engine.parser import Reader
from games.engine.preview import Preview
from games.engine.screens import Screen, Words, entries_of, screen_at

NEAR_TEXT = 2400


@dataclass(frozen=True)
class Asking:
    """The question at the panel's end, with the controls that answer it."""

    question: str
    rows: list[Row]
    screen: Screen | None = None
    lines: Sequence[str] = ()
    """What must be known to answer it: notes, or a preview."""
    legend: str = ""


@dataclass
class Panel:
    loaded: LoadedSession
    seat: int | None
    language: str
    in_dm: bool

    def __post_init__(self) -> None:
        self.session, self.match = self.loaded.session, self.loaded.match
        self.say = speaker(self.language, self.session.names)
        self.tell = self.match.speaker(self.language, self.session.names)
        self.person = None if self.seat is None else self.session.seats[self.seat]
        self.playing = self.session.status == "running" and self.person is not None and not self.person.stand_in
        self.root = self.match.moves(self.seat) if self.seat is not None and self.playing else None

        self._foresee = cache(self._try)

    def message(
        self,
        entries: Sequence[Entry],
        words: str = "",
        menu_page: int = 0,
        page: str = "",
        warning: str = "",
        just_moved: bool = False,
    ) -> Message:
        """The panel. A phone shows only its end: the picture, what the last press brought up, and the question."""
        asking = self._decision(self.root, words, menu_page) if self.root else self._no_decision()
        catch_up = CatchUp(self.loaded, self.seat, self.language, entries)
        shown = page or (asking.screen.page if asking.screen else "")
        sheet = self.match.sheet(self.seat, self.language, self.session.names, shown, catch_up.since)
        own_move = catch_up.own_move() if just_moved else []
        heading = [plain(f"{whereabouts(self.session)} · {self._headline(asking)}")] if self.in_dm else []
        text, overflow = self._background(heading, sheet, catch_up, bool(own_move), bool(page))
        parts = (
            block(own_move, 600),
            self._near(sheet) if page or not self._is_previewing(asking) else "",
            self._tip(asking.screen.topic) if asking.screen and not (page or asking.lines) else "",
            self._warnings(warning),
            block(asking.lines, 1200),
            f"**{block([asking.question], 700)}**{self._footing()}",
        )
        embed = discord.Embed(
            description=shorten("\n".join(filter(None, parts)), 4096), colour=ALERT if warning else COLOUR
        )
        message = Message(text, [embed.set_footer(text=asking.legend or None)])
        if overflow:
            room = min(4096, EMBED_TEXT - len(embed))
            message.embeds.insert(0, discord.Embed(description=shorten(overflow, room), colour=COLOUR))
        message.board = board_picture(self.loaded, sheet, self.seat, self.language, shown, catch_up.marked)
        message.rows = [*asking.rows, self._navigation(asking.screen, menu_page, sheet, page)]
        message.panel_of, message.asks = self.session.id, self.playing and any(asking.rows)
        return message

    def controls(self, root: Pick, actions: TreeActions = MOVES) -> MenuControls:
        seat, match = self.seat, self.match
        assert seat is not None

        def several_before(words: Words) -> Several | None:
            node = Reader(root, " ".join(words[:-1]), match.speaker).read().node
            return node if isinstance(node, Several) else None

        foresee = self._foresee if actions is MOVES else lambda _: None
        ticket = Ticket(seat, match.position.tickets[seat])
        return MenuControls(self.session.id, ticket, self.say, self.tell, foresee, several_before, actions)

    def _try(self, words: Words) -> Preview:
        assert self.seat is not None
        try:
            return self.match.foresee(self.seat, " ".join(words), self.session.computers)
        except Exception as error:
            # A bug behind one move must not take the others away.
            faults.report(error, f"trying a move in game {self.session.id}")
            return Preview((), (), None, final=True)

    def _headline(self, asking: Asking) -> str:
        """What a phone's notification shows of a DM."""
        if self.root:
            return self.tell(self.root.prompt)
        return asking.question if self.session.status == "running" else verdict(self.loaded, self.language)

    def _decision(self, root: Pick, words: str, menu_page: int) -> Asking:
        screen, controls = screen_at(root, words, self.match.speaker), self.controls(root)
        rows, lines = controls.rows(screen, menu_page), [self.tell(note) for note in screen.notes]
        if isinstance(screen.node, Leaf):
            assert self.seat is not None
            lines += preview_lines(self.loaded, self.seat, self._foresee(screen.words), self.language)
        for entry in screen.entries:
            name, _ = self.tell.parts(entry.label)
            lines += [
                self.tell(note) if len(screen.entries) == 1 else f"{name}: {self.tell(note)}"
                for note in entry.notes
            ]
        if screen.back is None:
            rows.append(self._orders_at_hand()[1] + self._last_choice())
        return Asking(self.tell(screen.prompt), rows, screen, lines, controls.legend(screen, menu_page))

    def _no_decision(self) -> Asking:
        if self.session.status == "over":
            outcome = outcome_lines(self.loaded, self.language)
            return Asking(verdict(self.loaded, self.language), self._seat_controls(), lines=outcome)
        question, orders = self._orders_at_hand() if self.person and self.person.wait else (None, [])
        rows = [*in_rows(orders, 3), self._last_choice(), *self._seat_controls()]
        if question is None:
            return Asking(self._status(), rows)
        return Asking(self.tell(question.prompt), rows, lines=[self.tell(question.note)] if question.note else [])

    @staticmethod
    def _is_previewing(asking: Asking) -> bool:
        return asking.screen is not None and isinstance(asking.screen.node, Leaf)

    def _orders_at_hand(self) -> tuple[Pick | None, Row]:
        assert self.seat is not None
        wanted = standing_orders.at_hand(self.match, self.seat)
        root = standing_orders.menu(self.match, self.seat) if wanted else None
        options = [option for option in root.options if option.word in wanted] if root else []
        if root is None or not options:
            return None, []
        first = options[0].follow()
        entries = list(entries_of(Pick(root.prompt, options)))
        return first if isinstance(first, Pick) else None, self.controls(root, ORDERS).buttons(entries)

    def _last_choice(self) -> Row:
        if self.seat is None or self.session.last_person != self.seat:
            return []
        actions = (Action.CLAIM_WIN, Action.PLAY_ON)
        return [button(self.say(f"button-{action.value}"), Control(action, self.session.id)) for action in actions]

    def _seat_controls(self) -> list[Row]:
        if self.person is None:
            return []
        if self.session.status in ("over", "cancelled"):
            rematch = Control(Action.REMATCH, self.session.id, replaces=False)
            return [[button(self.say("button-rematch"), rematch, Style.primary)]]
        if self.session.status == "archived":
            return [[button(self.say("button-resume"), Control(Action.RESUME, self.session.id), Style.primary)]]
        if self.session.status == "running" and self.person.stand_in:
            return [[button(self.say("button-reclaim"), Control(Action.RECLAIM, self.session.id), Style.primary)]]
        return []

    def _background(
        self, heading: list[str], sheet: Sheet, catch_up: CatchUp, own_move_shown: bool, page_asked: bool
    ) -> tuple[str, str]:
        """The text above the picture, and what does not fit there."""
        ending = self.session.status == "over" and not page_asked
        far = [] if ending else [section for section in sheet.sections if not section.near]
        sections = [*level_sections(self.session, self.language), *far, *self._own_sections()]
        title = self.say("catch-up" if self.person and self.person.last_move else "so-far")
        return fitted_text(
            [*heading, f"### {plain(sheet.title)}"],
            [replace(section, spare=False) for section in sections] if page_asked else sections,
            (Section(title, tuple(lines)) for lines in catch_up.versions(own_move_shown)),
            list(breakdowns(self.loaded, self.language)) if ending else [],
        )

    def _own_sections(self) -> Iterator[Section]:
        if self.seat is not None and (orders := standing_orders.orders_of(self.match, self.seat)):
            yield Section(self.say("your-orders"), tuple(self.tell(order.text) for order in orders))
        if self.person and self.person.notes:
            yield Section(self.say("your-notes"), tuple(self.person.notes.splitlines()))
        if self.root and self._is_new("goal"):
            yield Section(self.say("goal-heading"), (f"💡 {self.tell('tip-goal')}",))

    @staticmethod
    def _near(sheet: Sheet) -> str:
        parts = []
        for section in sheet.sections:
            if section.near and section.heading:
                parts.append(f"__{plain(section.heading)}__")
            if section.near:
                parts += map(plain, section.lines)
        return shorten("\n".join(parts), NEAR_TEXT)

    def _is_new(self, topic: str) -> bool:
        """Whether the player has yet to take this kind of decision, until when it is explained."""
        return self.person is not None and f"{self.session.game}:{topic}" not in self.person.explained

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
        return f"\n{' · '.join(parts)}" if parts else ""

    def _undo(self) -> Row:
        if self.seat is None or not self.playing or self.match.undo_obstacle(self.seat):
            return []
        place = MenuPlace(Ticket(self.seat, self.match.position.tickets[self.seat]))
        return [button(self.say("button-undo"), Control(Action.UNDO, self.session.id, place))]

    def _navigation(self, screen: Screen | None, menu_page: int, sheet: Sheet, page: str) -> Row:
        """The last row. Looking at a page or a rule keeps the place in the menu, and a second press closes a page."""
        session_id, row = self.session.id, self._undo()
        look: Callable[[str], Control] = partial(Control, Action.VIEW, session_id)
        rules = Control(Action.RULES, session_id, "")
        if self.root and screen:
            controls = self.controls(self.root)
            row = controls.back(screen) + row
            look = partial(controls.control, Action.LOOK, screen.words, menu_page)
            rules = controls.control(Action.LOOK_UP, screen.words, menu_page)
        for key, label in sheet.pages:
            row.append(button(f"✕ {label}", look("")) if key == page else button(label, look(key)))
        row.append(button(self.say("button-rules"), rules))
        if self.seat is None:
            return [*row, button(self.say("button-log"), Control(Action.LOG, session_id))]
        return [
            *row,
            button(self.say("button-more"), Control(Action.MORE, session_id, screen.topic if screen else "")),
        ]
