"""What stands above a panel's picture: the sheet, the player's orders and notes, and the catch-up.

The picture is a plain attachment, since only that stays through an edit. Discord shows it below a message's text and above
its embeds, so all of this has to be text.
"""

from collections.abc import Iterable, Sequence

from bot.messages.message import CONTENT_TEXT, plain
from games.core.view import Section


def fitted_text(
    heading: Sequence[str], sections: Sequence[Section], catch_ups: Iterable[Section], ending: Sequence[Section]
) -> tuple[str, str]:
    """The message's text, and what is left over. Spare sections give way first, and then the longer catch-ups."""
    needed = [section for section in sections if not section.spare]
    for catch_up in catch_ups:
        for kept in (sections, needed):
            shown = [*kept, *([catch_up] if catch_up.lines else []), *ending]
            text, overflow = _split_at_limit([*heading, *_lines(shown)])
            if not overflow:
                return text, ""
    return text, overflow


def _lines(sections: Iterable[Section]) -> list[str]:
    """The sections as Discord's markdown. A heading and its first line count as one, so that they are never parted."""
    lines = []
    for section in sections:
        first, *rest = [plain(line) for line in section.lines] or ["–"]
        lines += [f"\n**{plain(section.heading)}**\n{first}" if section.heading else first, *rest]
    return lines


def _split_at_limit(lines: Sequence[str]) -> tuple[str, str]:
    """As many lines as a message's text can hold, and the rest."""
    count = len(lines)
    while len("\n".join(lines[:count])) > CONTENT_TEXT:
        count -= 1
    return "\n".join(lines[:count]), "\n".join(lines[count:]).lstrip()
