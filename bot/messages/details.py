"""*Details*: the whole position as text. It is a page like the game's own, in parts if one message is too small."""

import re
from collections.abc import Iterator, Sequence

import discord

from bot.messages.embeds import FIELD_TEXT, fields_of
from bot.messages.message import boxed
from games.core.text import Speaker
from games.core.view import Section

DETAILS = "="
"""The page's id, which no game's page has. Its later parts add their index."""
MOST_FIELDS = 25


def details_part(page: str) -> int | None:
    """Which part of *Details* this page is; None for a page of the game's own."""
    found = re.fullmatch(rf"{DETAILS}([0-9]{{0,2}})", page)
    return int(found[1] or 0) if found else None


def details(
    sections: Sequence[Section], part: int, room: int, say: Speaker
) -> tuple[discord.Embed, list[tuple[str, str]]]:
    """One part, of at most `room` characters, and the ids and labels of the pages before and after it."""
    parts = list(_parts(sections, max(room, FIELD_TEXT)))
    part = min(part, len(parts) - 1)
    neighbours = [
        (f"{DETAILS}{other}", say(label, page=other + 1, pages=len(parts)))
        for label, other in (("button-details-back", part - 1), ("button-details-on", part + 1))
        if 0 <= other < len(parts)
    ]
    return parts[part], neighbours


def _parts(sections: Sequence[Section], room: int) -> Iterator[discord.Embed]:
    embed = boxed()
    for name, value in (field for section in sections for field in fields_of(section.heading, section.lines)):
        if embed.fields and (len(embed) + len(name) + len(value) > room or len(embed.fields) == MOST_FIELDS):
            yield embed
            embed = boxed()
        embed.add_field(name=name, value=value, inline=False)
    yield embed
