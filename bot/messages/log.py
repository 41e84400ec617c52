"""A page of a session's log."""

import math
from collections.abc import Sequence

from bot.messages.custom_ids import Control
from bot.messages.message import Message, Row, boxed, button, last_lines, option, select
from bot.messages.panel.pages import to_panel
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Action
from bot.sessions.model.history import Entry, moves_in_force
from bot.sessions.story import chapter_opened, story_lines
from bot.wording import speaker

LOG_ENTRIES = 30
LOG_TEXT = 3000
MOST_CHAPTERS = 25


def log_message(
    loaded: LoadedSession, history: Sequence[Entry], anchor: int, forwards: bool, seat: int | None, language: str
) -> Message:
    """The page that begins at the entry `anchor`, or if not `forwards` ends there."""
    session, say = loaded.session, speaker(language)
    if forwards:
        page = [entry for entry in history if entry.id >= anchor][:LOG_ENTRIES] or list(history[-1:])
    else:
        page = [entry for entry in history if entry.id <= anchor][-LOG_ENTRIES:] or list(history[:1])
    while True:
        text, left_out = last_lines(story_lines(loaded.match, session, page, seat, language), 200, LOG_TEXT)
        if not left_out or len(page) == 1:
            break
        page.pop(-1 if forwards else 0)
    first, last = page[0].id, page[-1].id
    embed = boxed(say("log-title", game=loaded.game.title), text or "–")
    embed.set_footer(text=say("log-range", first=first, last=last, all=session.entries))
    turning: Row = []
    if first > 1:
        turning.append(button(say("button-log-start"), Control(Action.LOG_FROM, session.id, 1)))
        turning.append(button(say("button-earlier"), Control(Action.LOG, session.id, first - 1)))
    if last < session.entries:
        turning.append(button(say("button-later"), Control(Action.LOG_FROM, session.id, last + 1)))
    return Message(
        embeds=[embed],
        rows=[_chapters(loaded, history, language), turning + to_panel(session.id, language)],
        keeps_board=True,
    )


def _chapters(loaded: LoadedSession, history: Sequence[Entry], language: str) -> Row:
    """A select that jumps to a round. A game with too many offers every second or third."""
    tell = loaded.match.speaker(language, loaded.session.names)
    opening = {
        entry.id: event
        for entry in (*history[:1], *moves_in_force(history))
        if (event := chapter_opened(loaded.game, [entry]))
    }
    shown = list(opening.items())[:: max(1, math.ceil(len(opening) / MOST_CHAPTERS))]
    options = [option(tell(event.text), str(entry_id)) for entry_id, event in shown]
    return select(speaker(language)("pick-round"), Control(Action.LOG_FROM, loaded.session.id), options)
