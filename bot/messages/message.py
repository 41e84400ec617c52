"""A message ready for Discord, kept within its limits."""

import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

import discord
from discord import ui

from bot.messages.custom_ids import Control
from bot.messages.pictures import Picture
from bot.runtime import faults
from bot.sessions.model.guidance import GuideButton
from games.core.text import shorten

COLOUR = 0xD9A520
ALERT = 0xC8352E
CONTENT_TEXT = 2000
EMBED_TEXT = 6000
DESCRIPTION_TEXT = 4096
OPTION_TEXT = 100
MOST_ROWS = ROW_WIDTH = 5
Attached: TypeAlias = Sequence[discord.Attachment]
Item: TypeAlias = ui.Item[ui.View]
Row: TypeAlias = list[Item]
Style = discord.ButtonStyle

_MARKUP = re.compile(r"[\\*_~|`\[\]<>]|:(?=//)|^[#-]|(?<=^\d)\.|(?<=^\d\d)\.", re.MULTILINE)
_LINK = re.compile(r"(?:www|discord[a-z]*)\.(?=\w)|\.(?=[a-z]{2,}(?::\d+)?/)", re.IGNORECASE)
"""Up to a dot in an address. Discord finds invitations even where there is no `https://`, and despite backslashes."""
_DIRECTION_CONTROLS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]+"
_RIGHT_TO_LEFT_WORDS = re.compile(rf"{_RIGHT_TO_LEFT}(?:[ '.\u200c\u200d-]{_RIGHT_TO_LEFT})*")


def in_order(text: str) -> str:
    """Text whose parts stay where they are written. This is enough where Discord reads no markup, as on controls.

    Left-to-right marks fence in right-to-left words. Unlike isolates, they leave nothing open if the text is cut.
    """
    return _RIGHT_TO_LEFT_WORDS.sub("\u200e\\g<0>\u200e", _DIRECTION_CONTROLS.sub("", text))


def plain(text: str) -> str:
    """Text that Discord shows as it is: in order, and with no markdown, link, invitation or mention."""
    unlinked = _LINK.sub("\\g<0>\u200b", in_order(text))
    return _MARKUP.sub(r"\\\g<0>", unlinked).replace("@", "@\u200b")


def label_of(text: str, limit: int) -> str:
    return shorten(in_order(text), limit)


def moment(seconds: float, style: str = "R") -> str:
    """A timestamp, which Discord shows in each reader's own time zone."""
    return f"<t:{int(seconds)}:{style}>"


def block(lines: Iterable[str], limit: int) -> str:
    return shorten("\n".join(plain(line) for line in lines), limit)


def last_lines(lines: Sequence[str], most: int, limit: int) -> tuple[str, int]:
    """As many of the last lines as fit, and how many were left out."""
    kept = [shorten(plain(line), limit) for line in lines[-most:]]
    while sum(len(line) + 1 for line in kept) > limit + 1:
        kept.pop(0)
    return "\n".join(kept), len(lines) - len(kept)


def boxed(title: str = "", text: str = "", footer: str = "", colour: int = COLOUR) -> discord.Embed:
    """An embed. The title and the text are markup, so whatever is a user's must be `plain` already."""
    embed = discord.Embed(title=shorten(title, 256) or None, description=text or None, colour=colour)
    return embed.set_footer(text=footer) if footer else embed


def button_room(emoji: str | None) -> int:
    """The characters that Discord's guidelines allow on a button. `captions` fits whatever is longer."""
    return 34 if emoji else 38


def button(label: str, control: Control, style: Style = Style.secondary, emoji: str | None = None) -> Item:
    return ui.Button(label=label_of(label, button_room(emoji)), custom_id=str(control), style=style, emoji=emoji)


def guide_row(buttons: Iterable[GuideButton], session_id: int = 0) -> Row:
    return [
        button(label, Control(action, session_id, argument, replaces), Style.primary)
        for label, action, argument, replaces in buttons
    ]


def link(label: str, url: str) -> Item:
    return ui.Button(label=label_of(label, button_room(None)), url=url)


def option(label: str, value: str, emoji: str | None = None, detail: str = "") -> discord.SelectOption:
    return discord.SelectOption(
        label=label_of(label, OPTION_TEXT),
        description=label_of(detail, OPTION_TEXT) or None,
        value=value,
        emoji=emoji,
    )


def select(hint: str, control: Control, options: list[discord.SelectOption], least: int = 1, most: int = 1) -> Row:
    """A row with the select, or an empty one if there is nothing to choose from."""
    menu: ui.Select[ui.View] = ui.Select(
        custom_id=str(control), placeholder=label_of(hint, 150), options=options, min_values=least, max_values=most
    )
    return [menu] if options else []


def in_rows(buttons: Row, per_row: int = ROW_WIDTH) -> list[Row]:
    return [buttons[start : start + per_row] for start in range(0, len(buttons), per_row)]


def balanced(buttons: Row) -> list[Row]:
    """The buttons in as few rows as possible, of about equal length."""
    return in_rows(buttons, math.ceil(len(buttons) / math.ceil(len(buttons) / ROW_WIDTH)))


def fitted(rows: Sequence[Row]) -> list[Row]:
    """Fit rows to Discord's grid without losing a control: long ones wrap, and if need be the last ones close up."""
    wrapped = [part for row in rows for part in in_rows(row)]
    for kept in range(len(wrapped), -1, -1):
        rest = [item for row in wrapped[kept:] for item in row]
        grid = wrapped[:kept] + in_rows(rest)
        if len(grid) <= MOST_ROWS and all(isinstance(item, ui.Button) for item in rest):
            return grid
    raise ValueError("These controls do not fit in one message.")


@dataclass
class Message:
    content: str = ""
    embeds: list[discord.Embed] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    """One for each of the first embeds."""
    board: Picture | None = None
    """A picture between the text and the embeds. Unlike an embed's, it can stay through an edit."""
    keeps_board: bool = False
    """A side page of the panel, which leaves the panel's picture where it is."""
    download: tuple[str, bytes] | None = None
    pings: list[int] = field(default_factory=list)
    aside: bool = False
    """An answer that must not take the place of the message that was pressed."""
    panel_of: int | None = None
    """The game whose panel this is; it supersedes that player's last one."""
    asks: bool = False
    """Whether that panel has buttons for a move."""

    def uploads(self, attached: Attached = ()) -> bool:
        """Whether it may have files to send, in place of a message with these attachments."""
        return bool(self.pictures or self.download or (self.board and not self.board.among(attached)))

    async def payload(self, files_as: str, awaited: bool = True, attached: Attached = ()) -> dict[str, Any]:
        """Arguments for discord.py, which calls the files `files` when sending and `attachments` when editing.

        `attached` are the files of the message that is being edited. Those that stay are always named, since
        Discord may delete what an interaction's edit leaves out.
        """
        files = await self._files(awaited, attached)
        for embed in self.embeds:
            if embed.footer.text:
                embed.set_footer(text=in_order(embed.footer.text))
        _fit(self.embeds)
        view = ui.View(timeout=None)
        for index, row in enumerate(fitted(self.rows)):
            for item in row:
                item.row = index
                view.add_item(item)
        # discord.py keeps no finished view, so nothing is held in memory and every press reaches our router.
        view.stop()
        return {
            "content": shorten(self.content, CONTENT_TEXT) or None,
            "embeds": self.embeds,
            "view": view,
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=[discord.Object(user) for user in self.pings]
            ),
            files_as: files,
        }

    def without_pictures(self) -> "Message":
        embeds = [embed.copy().set_image(url=None) for embed in self.embeds]
        return replace(self, embeds=embeds, pictures=[], board=None)

    async def _files(self, awaited: bool, attached: Attached) -> list[discord.File | discord.Attachment]:
        files: list[discord.File | discord.Attachment] = list(attached) if self.keeps_board else []
        if self.board:
            with _fault_shown_on(self.embeds[-1]):
                files.append(await self.board.attachment(attached, awaited))
        for index, (embed, picture) in enumerate(zip(self.embeds, self.pictures, strict=False)):
            with _fault_shown_on(embed):
                files.append(picture.file(await picture.png(awaited), f"board{index or ''}.png"))
                embed.set_image(url=f"attachment://{files[-1].filename}")
        if self.download:
            name, content = self.download
            files.append(discord.File(io.BytesIO(content), name))
        return files


@contextmanager
def _fault_shown_on(embed: discord.Embed) -> Iterator[None]:
    """*Details* is enough to play by, so a message goes out even if its picture cannot be drawn."""
    try:
        yield
    except Exception as error:
        embed.set_footer(text=f"🖼 ⚠ {faults.report(error, 'drawing a picture')}")


def said(text: str) -> Message:
    return Message(plain(text), aside=True)


def _fit(embeds: list[discord.Embed]) -> None:
    """Drop the last fields until the message is within its limit."""
    for embed in embeds:
        while embed.fields and sum(map(len, embeds)) > EMBED_TEXT:
            embed.remove_field(-1)


def text_modal(
    title: str, label: str, control: Control, hint: str = "", text: str = "", limit: int = 12, long: bool = False
) -> ui.Modal:
    """A modal with one text input."""
    modal = ui.Modal(title=shorten(title, 45), custom_id=str(control), timeout=None)
    entry: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph if long else discord.TextStyle.short,
        default=text or None,
        max_length=limit,
        required=not long,
    )
    modal.add_item(ui.Label(text=label_of(label, 45), description=label_of(hint, 100) or None, component=entry))
    modal.stop()
    return modal


def confirmation(question: str, label: str, control: Control) -> Message:
    """A question that stands between a press and something that cannot be taken back."""
    return Message(plain(question), rows=[[button(label, control, Style.danger)]], aside=True)
