"""Lists of someone's games."""

import math
from collections.abc import Sequence

from bot.messages.captions import Caption, Choice, on_buttons
from bot.messages.custom_ids import Control
from bot.messages.embeds import place_name, title_of
from bot.messages.message import DESCRIPTION_TEXT, Message, Row, Style, block, boxed, button, in_rows
from bot.sessions.loaded import Caller
from bot.sessions.model.controls import Argument, BaseAction
from bot.sessions.model.session import Session
from bot.wording import speaker

MOST_LISTED = 25


def waits_for(session: Session, user: int) -> bool:
    return any(seat.user == user and seat.wait for seat in session.seats)


def which_game(
    games: Sequence[Session], caller: Caller, action: BaseAction, argument: Argument = None, ask: str = "which-game"
) -> Message:
    """A button for each game, those that wait for this person first, which carries the action out there."""
    captioned = with_captions(games, caller.user, caller.language)
    message = Message(speaker(caller.language)(ask), rows=game_buttons(captioned, caller.user, action, argument))
    if lines := [game_line(caption) for _, caption in captioned if caption.above]:
        message.embeds = [boxed(text=block(lines, DESCRIPTION_TEXT))]
    return message


def with_captions(games: Sequence[Session], user: int, language: str) -> list[tuple[Session, Caption]]:
    games = sorted(games, key=lambda session: not waits_for(session, user))[:MOST_LISTED]
    choices = [Choice(title_of(each), place_name(each), emoji=_mark(each, user)) for each in games]
    return list(zip(games, on_buttons(choices, speaker(language)), strict=True))


def _mark(session: Session, user: int) -> str | None:
    return "⏳" if waits_for(session, user) else None


def game_line(caption: Caption) -> str:
    return (
        f"{caption.label}{': ' if caption.numbered else ' · '}{caption.above}" if caption.above else caption.label
    )


def game_buttons(
    captioned: Sequence[tuple[Session, Caption]], user: int, action: BaseAction, argument: Argument
) -> list[Row]:
    buttons = [
        button(
            caption.label,
            Control(action, session.id, argument, replaces=False),
            Style.primary if waits_for(session, user) else Style.secondary,
            _mark(session, user),
        )
        for session, caption in captioned
    ]
    return in_rows(buttons, min(5, math.ceil(len(buttons) / 4)) or 1)
