"""What the table and the panel have in common."""

import textwrap
from collections.abc import Iterable, Sequence

import discord

from bot.messages.custom_ids import Control
from bot.messages.message import Style, block, button, last_lines, plain
from bot.messages.pictures import Picture
from bot.models.controls import Action, Argument
from bot.models.history import Entry
from bot.models.session import Session
from bot.sessions.loaded import LoadedSession
from bot.story import story_lines
from bot.wording import speaker
from games.core.events import StoredEvent
from games.core.text import shorten
from games.core.view import Section, Sheet
from games.registry import find_game

FIELD_TEXT = 1024
STORY_TEXT = 1400


def story_text(loaded: LoadedSession, entries: Sequence[Entry], seat: int | None, language: str, most: int) -> str:
    """The latest lines of the story. Stopped orders are shown apart from it."""
    lines = story_lines(loaded.match, loaded.session, entries, seat, language, alerts=False)
    text, left_out = last_lines(lines, most, STORY_TEXT)
    return f"*{speaker(language)('earlier-in-log')}*\n{text}" if left_out else text


def board_picture(
    loaded: LoadedSession, sheet: Sheet, seat: int | None, language: str, page: str, marked: Sequence[StoredEvent]
) -> Picture:
    """The picture for a sheet, which marks what these events have changed."""
    scene = loaded.match.scene(seat, language, loaded.session.names, page, marked)
    return Picture(scene.draw, sheet.alt_text, scene.key, loaded.session.id)


def add_sections(embed: discord.Embed, sections: Iterable[Section]) -> None:
    for section in sections:
        add_section(embed, section.heading, section.lines)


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


def level_sections(session: Session, language: str) -> list[Section]:
    """The computers' levels, if there are any computers."""
    say, opponents = speaker(language), sorted(session.opponents.items(), key=lambda each: session.names[each[0]])
    levels = [f"{session.seats[seat].name}: {say(f'level-{level}')}" for seat, level in opponents]
    return [Section(say("levels-heading"), (" · ".join(levels),))] if levels else []


def title_of(session: Session) -> str:
    """The game, after the session's own name if it has one."""
    game = find_game(session.game).title
    return f"{session.name} ({game})" if session.name else game


def whereabouts(session: Session) -> str:
    """Names a session among someone's several."""
    place, title = session.place, title_of(session)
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
