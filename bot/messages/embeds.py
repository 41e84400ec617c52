"""What the table and the panel have in common."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

import discord

from bot.messages.custom_ids import Control
from bot.messages.message import Item, Row, Style, block, button, last_lines, plain
from bot.messages.pictures import Picture
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Argument, BaseAction, if_installed
from bot.sessions.model.session import Session
from bot.wording import speaker
from games.core.events import StoredEvent
from games.core.text import Speaker, shorten
from games.core.view import SEAT_MARKS, Section, Sheet
from games.registry import title_of_game

FIELD_TEXT = 1024


def board_picture(
    loaded: LoadedSession,
    sheet: Sheet,
    seat: int | None,
    language: str,
    page: str,
    marked: Sequence[StoredEvent],
    framed: Sequence[str] = (),
) -> Picture:
    """The picture for a sheet, which marks what these events have changed."""
    scene = loaded.match.scene(seat, language, loaded.session.names, page, marked, framed)
    return Picture(scene.draw, sheet.alt_text, scene.key, loaded.session.id)


def add_sections(embed: discord.Embed, sections: Iterable[Section]) -> None:
    for section in sections:
        add_section(embed, section.heading, section.lines)


def add_section(embed: discord.Embed, heading: str, lines: Sequence[str]) -> None:
    for name, value in fields_of(heading, lines):
        embed.add_field(name=name, value=value, inline=False)


def fields_of(heading: str, lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The lines as one field's name and value, or as several if they are too long for one."""
    chunks = [""]
    for line in lines:
        text = block([line], FIELD_TEXT)
        if len(chunks[-1]) + len(text) > FIELD_TEXT:
            chunks.append("")
        chunks[-1] += text + "\n"
    for index, chunk in enumerate(chunks):
        yield (not index and shorten(plain(heading), 256)) or "\u200b", chunk.strip() or "–"


def story_text(lines: Sequence[str], most: int, limit: int, language: str) -> str:
    """The last lines of a story, which says so if it leaves any out."""
    text, left_out = last_lines(lines, most, limit)
    return f"*{speaker(language)('earlier-in-log')}*\n{text}" if left_out else text


def player_name(session: Session, seat: int, language: str) -> str:
    """The seat's mark and name, and a computer's level."""
    name, level = f"{SEAT_MARKS[seat]} {session.names[seat]}", session.opponents.get(seat)
    return f"{name} ({speaker(language)(f'level-{level}')})" if level else name


def title_of(session: Session) -> str:
    """The game, after the session's own name if it has one."""
    game = title_of_game(session.game)
    return f"{session.name} ({game})" if session.name else game


def place_name(session: Session) -> str:
    place = session.place
    return "" if session.solo else f"{shorten(place.guild_name, 40)} · #{shorten(place.channel_name, 40)}"


def whereabouts(session: Session) -> str:
    """Names a session among someone's several."""
    return " · ".join(filter(None, [title_of(session), place_name(session)]))


def channel_url(session: Session) -> str:
    return f"https://discord.com/channels/{session.place.guild or '@me'}/{session.place.channel}"


def commitment(loaded: LoadedSession) -> str | None:
    """The seed's hash, in groups so that it wraps on a phone. Someone who plays alone has no use for it."""
    groups = " ".join(textwrap.wrap(loaded.match.setup.commitment, 16))
    return None if loaded.session.played_alone else speaker(loaded.session.language)("commitment", hash=groups)


def action_button(say: Speaker, control: Control, style: Style = Style.secondary) -> Item:
    """A button that is labelled by the message `button-<action>`."""
    return button(say(f"button-{control.action.value}"), control, style)


def table_button(
    session: Session, action: BaseAction, argument: Argument = None, style: Style = Style.secondary
) -> Item:
    """A button on a public post, in the table's language."""
    return action_button(speaker(session.language), Control(action, session.id, argument, replaces=False), style)


def review_button(loaded: LoadedSession, language: str) -> Row:
    return [
        action_button(speaker(language), Control(action, loaded.session.id, replaces=False), Style.primary)
        for action in if_installed("review")
        if loaded.game.foresight and loaded.dealt and loaded.match.position.number and not loaded.session.exercise
    ]
