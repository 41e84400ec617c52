"""A player's private panel: their picture, their secrets, the question and the menu."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

import discord

from bot import faults
from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section, board_message, channel_url, story_text, whereabouts
from bot.messages.message import ALERT, COLOUR, Message, Row, Style, block, button, in_rows, moment, plain
from bot.messages.panel.menus import FINAL, MOVES, ORDERS, MenuControls, TreeActions
from bot.messages.table import verdict
from bot.models.controls import Action, MenuPlace, Ticket
from bot.models.history import Entry
from bot.sessions.actions import votes
from bot.sessions.loaded import LoadedSession
from bot.wording import speaker
from games.core.text import Text
from games.core.tree import Pick, Several
from games.engine import standing_orders
from games.engine.parser import Reader
from games.engine.screens import Words, entries_of, screen_at

CATCH_UP_ENTRIES = 200
CATCH_UP_LINES = 20


@dataclass(frozen=True)
class Asking:
    """The question at the panel's end, with the controls that answer it."""

    question: str
    rows: list[Row]
    back: Row = field(default_factory=list)
    topic: str = ""
    """The section of the manual that explains it."""
    marks_final: bool = False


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

    def message(
        self,
        entries: Sequence[Entry],
        words: str = "",
        menu_page: int = 0,
        page: str = "",
        warning: str = "",
        just_moved: bool = False,
    ) -> Message:
        sheet = self.match.sheet(self.seat, self.language, self.session.names, page)
        message = board_message(self.loaded, sheet, self.seat, self.language, page)
        message.panel_of = self.session.id
        self._add_private_sections(message.embeds[0])
        asking = self._decision(self.root, words, menu_page) if self.root else self._no_decision()
        navigation = asking.back + self._undo()
        if self.root or asking.rows or not just_moved:
            navigation += [button(label, Control(Action.VIEW, self.session.id, key)) for key, label in sheet.pages]
            navigation += self._looking_up(asking.topic)
        message.rows = [*asking.rows, navigation]
        # On a phone only the end of the message is in sight, so the news stands next to the question.
        parts = (
            self._catch_up(entries),
            self._tips(asking.topic),
            self._warnings(warning),
            f"**{block([asking.question], 700)}**{self._footing()}",
        )
        embed = discord.Embed(description="\n\n".join(filter(None, parts)), colour=ALERT if warning else COLOUR)
        if asking.marks_final:
            embed.set_footer(text=f"{FINAL} {self.say('final-mark')}")
        message.embeds.append(embed)
        if self.in_dm:
            message.content = plain(
                f"{whereabouts(self.session, self.loaded.game.title)} · {self._headline(asking)}"
            )
        return message

    def controls(self, root: Pick, actions: TreeActions = MOVES) -> MenuControls:
        seat, match = self.seat, self.match
        assert seat is not None

        def several_before(words: Words) -> Several | None:
            node = Reader(root, " ".join(words[:-1]), match.speaker).read().node
            return node if isinstance(node, Several) else None

        @cache
        def is_final(move: str) -> bool:
            try:
                return actions is MOVES and match.is_final(seat, move, self.session.computers)
            except Exception as error:
                # A bug behind one move must not take the others away.
                faults.report(error, f"trying a move in game {self.session.id}")
                return True

        ticket = Ticket(seat, match.position.tickets[seat])
        return MenuControls(self.session.id, ticket, self.say, self.tell, is_final, several_before, actions)

    def _headline(self, asking: Asking) -> str:
        """What a phone's notification shows of a DM."""
        if self.root:
            return self.tell(self.root.prompt)
        return asking.question if self.session.status == "running" else verdict(self.loaded, self.language)

    def _decision(self, root: Pick, words: str, menu_page: int) -> Asking:
        screen, controls = screen_at(root, words, self.match.speaker), self.controls(root)
        rows = controls.rows(screen, menu_page)
        if screen.back is None:
            rows.append(self._orders_at_hand()[1])
        topic = (isinstance(screen.node, Pick) and screen.node.topic) or root.topic
        return Asking(
            self.tell(screen.prompt), rows, controls.back(screen), topic, controls.marks_any(screen, menu_page)
        )

    def _no_decision(self) -> Asking:
        question, orders = self._orders_at_hand() if self.person and self.person.wait else (None, [])
        return Asking(
            self.tell(question) if question else self._status(), in_rows(orders, 3) + self._seat_controls()
        )

    def _orders_at_hand(self) -> tuple[Text | None, Row]:
        assert self.seat is not None
        wanted = standing_orders.at_hand(self.match, self.seat)
        root = standing_orders.menu(self.match, self.seat) if wanted else None
        options = [option for option in root.options if option.word in wanted] if root else []
        if root is None or not options:
            return None, []
        first = options[0].follow()
        entries = list(entries_of(Pick(root.prompt, options)))
        return first.prompt if isinstance(first, Pick) else None, self.controls(root, ORDERS).buttons(entries)

    def _seat_controls(self) -> list[Row]:
        if self.person is None:
            return []
        if self.session.status == "archived":
            return [[button(self.say("button-resume"), Control(Action.RESUME, self.session.id), Style.primary)]]
        if self.session.status == "running" and self.person.stand_in:
            return [[button(self.say("button-reclaim"), Control(Action.RECLAIM, self.session.id), Style.primary)]]
        return []

    def _add_private_sections(self, embed: discord.Embed) -> None:
        if self.seat is None or self.person is None:
            return
        if orders := standing_orders.orders_of(self.match, self.seat):
            add_section(embed, self.say("your-orders"), [self.tell(order.text) for order in orders])
        if self.person.notes:
            add_section(embed, self.say("your-notes"), self.person.notes.splitlines())

    def _catch_up(self, entries: Sequence[Entry]) -> str:
        """The latest lines, and if there were more, how the scores have changed."""
        told, cut = story_text(self.loaded, entries, self.seat, self.language, CATCH_UP_LINES)
        then = self.person.scores_then if self.person else []
        if not then or not cut:
            return told
        changes = [
            f"{name} {now - before:+}"
            for name, now, before in zip(self.session.names, self.match.scores, then, strict=True)
        ]
        return f"{plain(self.say('since-your-move', changes=changes))}\n{told}"

    def _tips(self, asked: str) -> str:
        """Explain each kind of decision until they have taken one."""
        known = self.person.explained if self.person else []
        new = [topic for topic in ("goal", asked) if self.root and f"{self.session.game}:{topic}" not in known]
        return block((f"💡 {self.tell(f'tip-{topic}')}" for topic in dict.fromkeys(new)), 600)

    def _status(self) -> str:
        if self.session.status != "running":
            return self.say(f"status-{self.session.status}")
        return (
            self.say("seat-held")
            if self.person and self.person.stand_in
            else self.say("waiting-for", seats=self.match.waiting_for)
        )

    def _warnings(self, warning: str) -> str:
        session, lines = self.session, []
        if warning:
            lines.append(f"⚠️ {warning}")
        if session.place.fault and session.open:
            lines.append(f"⚠️ {self.say('channel-lost')}")
        if self.person:
            lines += [f"⏸️ {self.tell(alert.text)}" for alert in self.person.alerts[-3:]]
            if any(votes.awaits(session, vote, self.person.user) for vote in session.votes):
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

    def _looking_up(self, topic: str) -> Row:
        rules = button(self.say("button-rules"), Control(Action.RULES, self.session.id, topic))
        if self.seat is None:
            return [rules, button(self.say("button-log"), Control(Action.LOG, self.session.id))]
        return [rules, button(self.say("button-more"), Control(Action.MORE, self.session.id, topic))]
