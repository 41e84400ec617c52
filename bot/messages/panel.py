"""A player's private panel: their picture, their secrets, the question and the menu."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.messages.board import board_message, channel_url, story_text, whereabouts
from bot.messages.ids import Control, Path
from bot.messages.menus import FINAL, MenuControls
from bot.messages.message import ALERT, COLOUR, Message, Row, block, button, link, plain
from bot.messages.table import verdict
from bot.records import Entry
from bot.sessions.playing import Ticket
from bot.sessions.sitting import Sitting
from bot.wording import speaker
from games.core.browsing import Screen, Words, screen_at
from games.core.reading import Reader
from games.core.tree import Pick, Several

CATCH_UP_ENTRIES = 200
CATCH_UP_LINES = 20


@dataclass
class Panel:
    sitting: Sitting
    seat: int | None
    language: str
    in_dm: bool

    def __post_init__(self) -> None:
        self.session, self.match = self.sitting.session, self.sitting.match
        self.say = speaker(self.language, self.session.names)
        self.tell = self.match.speaker(self.language, self.session.names)
        self.root = (
            self.match.moves(self.seat) if self.seat is not None and self.session.status == "running" else None
        )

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
        told = story_text(self.sitting, entries, self.seat, self.language, CATCH_UP_LINES)
        message = board_message(self.sitting, sheet, self.seat, self.language, page)
        message.panel_of = self.session.id
        asking = discord.Embed(colour=ALERT if warning else COLOUR)
        message.embeds.append(asking)
        navigation, topic = self._undo(), ""
        if self.root:
            screen = screen_at(self.root, words, self.match.speaker)
            controls = self.controls(self.root)
            message.rows = controls.rows(screen, menu_page)
            question, headline = self.tell(screen.prompt), self.tell(self.root.prompt)
            topic = self._topic(screen)
            if screen.back is not None:
                navigation.insert(0, button(self.say("button-back"), controls.control("back", screen.back)))
            if controls.marked:
                asking.set_footer(text=f"{FINAL} {self.say('final-mark')}")
        else:
            question = headline = self._standing()
        # On a phone only the end of the message is in sight, so the news stands next to the question.
        asking.description = f"{told}\n\n{self._asking(question, warning)}".strip()
        if self.root or not just_moved:
            navigation += [button(label, Control("view", self.session.id, key)) for key, label in sheet.pages]
            navigation += self._reading(topic)
        message.rows.append(navigation)
        if self.in_dm:
            message.content = plain(f"{whereabouts(self.session, self.sitting.game.title)} · {headline}")
            if not self.session.solo:
                asking.description += f"\n[{self.say('to-channel')}]({channel_url(self.session)})"
        return message

    def controls(self, root: Pick, prefix: str = "") -> MenuControls:
        seat, match = self.seat, self.match
        assert seat is not None

        def several_before(words: Words) -> Several | None:
            node = Reader(root, " ".join(words[:-1]), match.speaker).read().node
            return node if isinstance(node, Several) else None

        def is_final(move: str) -> bool:
            return not prefix and match.is_final(seat, move, self.session.computers)

        ticket = Ticket(seat, match.position.tickets[seat])
        return MenuControls(self.session.id, ticket, self.say, self.tell, is_final, several_before, prefix)

    def _topic(self, screen: Screen) -> str:
        assert self.root is not None
        return (isinstance(screen.node, Pick) and screen.node.topic) or self.root.topic

    def _standing(self) -> str:
        if self.session.status == "running":
            return self.say("waiting-for", seats=self.match.waiting_for)
        return verdict(self.sitting, self.language)

    def _asking(self, question: str, warning: str) -> str:
        warnings = [warning] * bool(warning)
        if self.session.place.fault and self.session.open:
            warnings.append(self.say("channel-lost"))
        return f"{block((f'⚠️ {line}' for line in warnings), 900)}\n**{block([question], 700)}**".strip()

    def _undo(self) -> Row:
        if self.seat is None or self.session.status != "running" or self.match.undo_obstacle(self.seat):
            return []
        path = Path(Ticket(self.seat, self.match.position.tickets[self.seat]))
        return [button(self.say("button-undo"), Control("undo", self.session.id, str(path)))]

    def _reading(self, topic: str) -> Row:
        more = "log" if self.seat is None else "more"
        return [
            button(self.say("button-rules"), Control("rules", self.session.id, topic)),
            button(self.say(f"button-{more}"), Control(more, self.session.id)),
        ]


def more_message(sitting: Sitting, seat: int, language: str) -> Message:
    """What a player needs less often."""
    session, say = sitting.session, speaker(language)
    buttons = [button(say("button-log"), Control("log", session.id))]
    if not session.solo:
        on = session.seats[seat].by_dm
        buttons.append(
            button(say("button-dm-off" if on else "button-dm"), Control("dm", session.id, "off" if on else "on"))
        )
        buttons.append(link(say("to-channel"), channel_url(session)))
    return Message(plain(whereabouts(session, sitting.game.title)), rows=[buttons, to_panel(session.id, language)])


def to_panel(game: int, language: str) -> Row:
    return [button(speaker(language)("button-to-panel"), Control("turn", game), discord.ButtonStyle.primary)]
