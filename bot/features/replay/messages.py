"""A page of a replay, and a position that someone posts from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import discord
from discord import ui

from bot.features.replay.model import EVERYTHING, ReplayAction, ReplayPlace
from bot.features.replay.service import Moment
from bot.messages.custom_ids import Control
from bot.messages.details import DETAILS, details, details_part
from bot.messages.embeds import add_sections, story_text
from bot.messages.message import EMBED_TEXT, Message, Row, Style, boxed, button, guide_row, option, plain, select
from bot.messages.pictures import Picture
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Action
from bot.sessions.model.guidance import GuideButton
from bot.sessions.model.history import Entry, events_of
from bot.sessions.model.session import Session
from bot.sessions.story import story_lines
from bot.wording import speaker
from games import Match
from games.core.text import shorten
from games.core.view import SEAT_MARKS
from games.engine.levels import SEAT_LEVELS
from games.engine.story import chapter_title

STORY_LINES = 40
STORY_TEXT = 2500
ROUND_SELECT, SEAT_SELECT = "round", "seat"
SPECTATOR = "spectator"


@dataclass
class Replay:
    loaded: LoadedSession
    moment: Moment
    seat: int | None
    page: str
    language: str
    as_text: bool = False
    everything: bool = False

    def __post_init__(self) -> None:
        # While the game can go on, nobody may read the others' secrets.
        self.everything &= self.loaded.session.finished
        match, part = self.moment.match, details_part(self.page)
        self._names = self.loaded.session.names_at(self.moment.entries[-1].id)
        self._say = speaker(self.language, self._names)
        self._place = ReplayPlace(self.moment.turn, self.seat, self.page, everything=self.everything)
        self._game_page = self.page if part is None else ""
        self._sheet = match.sheet(self.seat, self.language, self._names, self._game_page)
        self._details = None
        if part is not None or self.as_text:
            sections = match.details(self.seat, self.language, self._names, self._game_page)
            self._details = details(sections, part or 0, EMBED_TEXT - STORY_TEXT - 600, self._say)

    def private(self, playable: bool = False) -> Message:
        message = self._position()
        message.rows = [self._steps(), self._rounds(), self._seats(), self._pages(), self._sharing()]
        if playable and (waiting := self.moment.match.waiting_for):
            argument = f"{self.moment.match.position.number}.{waiting[0] if self.seat is None else self.seat}"
            control = Control(ReplayAction.PLAY_FROM, self.loaded.session.id, argument, replaces=False)
            message.rows[-1].insert(0, button(self._say("button-play-from"), control))
        return message

    def public(self, poster: str) -> Message:
        message = self._position()
        message.content = plain(self._say("replay-posted-by", name=poster))
        control = Control(ReplayAction.SHOW, self.loaded.session.id, str(self._place), replaces=False)
        message.rows = [[button(self._say("replay-from-here"), control)]]
        return message

    def _position(self) -> Message:
        """The story comes last, so that a phone shows it together with the picture and the buttons."""
        board = self._details[0] if self._details else boxed()
        board.title = shorten(plain(self._sheet.title), 256)
        if self.page and not self._details:
            add_sections(board, (section for section in self._sheet.sections if section.near))
        since = events_of(self.moment.entries) if self.moment.turn else []
        draw = partial(self.moment.match.picture, self.seat, self.language, self._names, self._game_page, since)
        return Message(embeds=[board, self._story()], pictures=[Picture(draw, self._sheet.alt_text)])

    def _story(self) -> discord.Embed:
        session, moment, say = self.loaded.session, self.moment, self._say
        lines = story_lines(self.loaded.match, session, moment.entries, self.seat, self.language, alerts=False)
        if self.everything:
            lines += _secret_lines(self.loaded.match, session, moment.entries, self.language)
        text = story_text(lines, STORY_LINES, STORY_TEXT, self.language)
        title = say("replay-title", turn=moment.turn, turns=moment.last_turn, seat=moment.entries[-1].seat or 0)
        notes = [session.name, say("replay-everything") if self.everything else self._view_name(self.seat)]
        if moment.cut_short:
            notes.append(say("replay-cut-short"))
        return boxed(plain(title), text or say("replay-unseen"), " · ".join(filter(None, notes)))

    def _view_name(self, seat: int | None) -> str:
        return self._say("replay-as-spectator") if seat is None else self._say("replay-as-seat", seat=seat)

    def _control(self, place: ReplayPlace) -> Control:
        return Control(ReplayAction.SHOW, self.loaded.session.id, str(place))

    def _steps(self) -> Row:
        turn = self.moment.turn
        # A game that can go on may have a later turn by the time of the press.
        at_end = turn == self.moment.last_turn and self.loaded.session.finished

        def step(tag: str, target: int | None, disabled: bool, style: Style = Style.secondary) -> ui.Item[ui.View]:
            control = self._control(replace(self._place, turn=target, tag=tag))
            return ui.Button(
                label=self._say(f"replay-{tag}"), custom_id=str(control), style=style, disabled=disabled
            )

        return [
            step("first", 0, turn == 0),
            step("previous", max(0, turn - 1), turn == 0),
            step("next", turn + 1, at_end, Style.primary),
            step("last", None, at_end),
        ]

    def _rounds(self) -> Row:
        tell = self.moment.match.speaker(self.language, self._names)
        options = []
        for turn, event in self.moment.rounds:
            name, detail = chapter_title(tell, event)
            options.append(option(name, str(turn), detail=detail))
        control = self._control(replace(self._place, tag=ROUND_SELECT))
        return select(self._say("pick-round"), control, options)

    def _seats(self) -> Row:
        if not self.loaded.session.finished:
            return []
        options = [option(self._view_name(None), SPECTATOR)]
        options += [option(self._view_name(seat), str(seat), SEAT_MARKS[seat]) for seat in range(len(self._names))]
        options.append(option(self._say("replay-everything"), EVERYTHING))
        return select(self._say("replay-pick-view"), self._control(replace(self._place, tag=SEAT_SELECT)), options)

    def _pages(self) -> Row:
        pages = [
            *self._sheet.pages,
            *(self._details[1] if self._details else [(DETAILS, self._say("button-details"))]),
        ]
        if self.page and "" not in dict(pages):
            pages.append(("", self._say("replay-overview")))
        return [button(label, self._control(replace(self._place, page=page, tag="page"))) for page, label in pages]

    def _sharing(self) -> Row:
        place = replace(self._place, tag=str(self.moment.entries[-1].id))
        control = Control(ReplayAction.SHARE, self.loaded.session.id, str(place), replaces=False)
        return [button(self._say("replay-share"), control)]


def play_from_message(
    session: Session, moves: int, seat: int, unfinished: Session | None, language: str
) -> Message:
    """Asks for the seat, and by its last press for the level."""
    say = speaker(language, session.names)
    seats = [option(name, str(index), SEAT_MARKS[index]) for index, name in enumerate(session.names)]
    seats[seat].default = True
    levels = [
        GuideButton(say(f"level-{each}"), ReplayAction.PLAY_FROM, f"{moves}.{seat}.{each}") for each in SEAT_LEVELS
    ]
    picking = select(say("pick-one"), Control(ReplayAction.PLAY_FROM, session.id, f"{moves}."), seats)
    message = Message(plain(say("ask-play-from", seat=seat)), rows=[picking, guide_row(levels, session.id)])
    if unfinished:
        message.content += f"\n⚠️ {say('play-from-replaces')}"
        message.rows.append([button(say("button-to-unfinished"), Control(Action.TURN, unfinished.id))])
    return message


def _secret_lines(match: Match, session: Session, entries: Sequence[Entry], language: str) -> list[str]:
    """What each seat was told in secret."""
    lines = []
    for entry in entries:
        names = session.names_at(entry.id)
        say, tell = speaker(language, names), match.speaker(language, names)
        whispers = [event for event in entry.events if not event.reaches(None) and not event.stops_order]
        lines += [say("replay-whisper", seat=event.audience, line=tell(event.text)) for event in whispers]
    return list(dict.fromkeys(lines))
