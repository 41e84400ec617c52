"""What the table and the panel have in common."""

import textwrap
from collections.abc import Sequence
from functools import partial

import discord

from bot.messages.custom_ids import Control
from bot.messages.message import COLOUR, Message, Picture, Style, block, button, last_lines, plain
from bot.models.controls import Action, Argument
from bot.models.history import Entry
from bot.models.session import Session
from bot.sessions.loaded import LoadedSession
from bot.wording import speaker
from bot.workers import told
from games.core.text import shorten
from games.core.view import SEAT_MARKS, Sheet
from games.engine.story import story

FIELD_TEXT = 1024
STORY_TEXT = 1600


def story_lines(loaded: LoadedSession, entries: Sequence[Entry], seat: int | None, language: str) -> list[str]:
    return told(loaded.match, entries, seat, language, loaded.session.names)


def story_text(
    loaded: LoadedSession, entries: Sequence[Entry], seat: int | None, language: str, most: int
) -> tuple[str, bool]:
    """The latest lines, and whether any were left out. Stopped orders are shown apart from the story."""
    events = (event for entry in entries for event in entry.events if not event.stops_order)
    text, left_out = last_lines(
        [
            loaded.match.speaker(language, loaded.session.names)(line.text)
            for line in story(loaded.game, events, seat)
        ],
        most,
        STORY_TEXT,
    )
    return f"*{speaker(language)('earlier-in-log')}*\n{text}" if left_out else text, bool(left_out)


def board_message(
    loaded: LoadedSession, sheet: Sheet, seat: int | None, language: str, page: str, news: str = ""
) -> Message:
    embed = discord.Embed(title=shorten(plain(sheet.title), 256), description=news or None, colour=COLOUR)
    for section in sheet.sections:
        add_section(embed, section.heading, section.lines)
    picture = partial(loaded.match.picture, seat, language, loaded.session.names, page)
    return Message(embeds=[embed], pictures=[Picture(picture, sheet.alt_text)])


def add_section(embed: discord.Embed, heading: str, lines: Sequence[str]) -> None:
    """Add the lines as a field, and go on in the next if they are too long for one."""
    chunks = [""]
    for line in lines:
        text = block([line], FIELD_TEXT)
        if len(chunks[-1]) + len(text) > FIELD_TEXT:
            chunks.append("")
        chunks[-1] += text + "\n"
    for index, chunk in enumerate(chunks):
        name = "\u200b" if index else shorten(plain(heading), 256)
        embed.add_field(name=name, value=chunk.strip() or "–", inline=False)


def ranking(loaded: LoadedSession) -> list[str]:
    match, names = loaded.match, loaded.session.names
    order = sorted(range(len(names)), key=lambda seat: (seat not in match.winners, -match.scores[seat]))
    lines = {seat: f"{SEAT_MARKS[seat]} {names[seat]} · {match.scores[seat]}" for seat in order}
    return [f"{line} 🏆" if seat in match.winners else line for seat, line in lines.items()]


def whereabouts(session: Session, title: str) -> str:
    """Names a game among someone's several."""
    place = session.place
    return (
        title if session.solo else f"{title} · {shorten(place.guild_name, 40)} · #{shorten(place.channel_name, 40)}"
    )


def channel_url(session: Session) -> str:
    return f"https://discord.com/channels/{session.place.guild or '@me'}/{session.place.channel}"


def commitment(loaded: LoadedSession) -> str:
    """The seed's hash, in groups so that it wraps on a phone."""
    groups = " ".join(textwrap.wrap(loaded.match.setup.commitment, 16))
    return speaker(loaded.session.language)("commitment", hash=groups)


def table_button(
    session: Session, action: Action, argument: Argument = None, style: Style = Style.secondary
) -> discord.ui.Item[discord.ui.View]:
    """A button on a public post, labelled by the message `button-<action>` in the table's language."""
    label = speaker(session.language)(f"button-{action.value}")
    return button(label, Control(action, session.id, argument, replaces=False), style)
