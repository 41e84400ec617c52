"""A page of a session's log."""

from collections.abc import Sequence

import discord

from bot.messages.custom_ids import Control
from bot.messages.embeds import story_lines
from bot.messages.message import COLOUR, Message, Row, button, last_lines
from bot.messages.panel.pages import to_panel
from bot.models.controls import Action
from bot.models.history import Entry
from bot.sessions.loaded import LoadedSession
from bot.wording import speaker

LOG_ENTRIES = 20
LOG_TEXT = 4000


def log_message(loaded: LoadedSession, entries: Sequence[Entry], seat: int | None, language: str) -> Message:
    session, say = loaded.session, speaker(language)
    text, left_out = last_lines(story_lines(loaded, entries, seat, language), 200, LOG_TEXT)
    if left_out and len(entries) > 1:
        return log_message(loaded, entries[1:], seat, language)
    first, last = entries[0].id, entries[-1].id
    embed = discord.Embed(title=say("log-title", game=loaded.game.title), description=text or "–", colour=COLOUR)
    embed.set_footer(text=say("log-range", first=first, last=last, all=session.entries))
    turning: Row = []
    if first > 1:
        turning.append(button(say("button-earlier"), Control(Action.LOG, session.id, first - 1)))
    if last < session.entries:
        turning.append(button(say("button-later"), Control(Action.LOG, session.id, last + LOG_ENTRIES)))
    return Message(embeds=[embed], rows=[turning + to_panel(session.id, language)])
