"""Lists of someone's games."""

import math
from collections.abc import Sequence

import discord

from bot.messages.captions import Caption, Choice, on_buttons
from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section, place_name, title_of
from bot.messages.message import COLOUR, DESCRIPTION_TEXT, Message, Row, Style, block, button, in_rows
from bot.sessions.listing import Page
from bot.sessions.model.controls import Action, Argument, ListPlace
from bot.sessions.model.session import Session
from bot.wording import speaker

MOST_LISTED = 25
OWN_PAGE = 20


def waits_for(session: Session, user: int) -> bool:
    return any(seat.user == user and seat.wait for seat in session.seats)


def which_game(
    games: Sequence[Session], user: int, language: str, action: Action, argument: Argument = None
) -> Message:
    """A button for each game, those that wait for this person first, which carries the action out there."""
    captioned = _captioned(games, user, language)
    message = Message(speaker(language)("which-game"), rows=_buttons(captioned, user, action, argument))
    if lines := [_line(caption) for _, caption in captioned if caption.above]:
        message.embeds = [discord.Embed(description=block(lines, DESCRIPTION_TEXT), colour=COLOUR)]
    return message


def _captioned(games: Sequence[Session], user: int, language: str) -> list[tuple[Session, Caption]]:
    games = sorted(games, key=lambda session: not waits_for(session, user))[:MOST_LISTED]
    choices = [Choice(title_of(each), place_name(each), emoji=_mark(each, user)) for each in games]
    return list(zip(games, on_buttons(choices, speaker(language)), strict=True))


def _mark(session: Session, user: int) -> str | None:
    return "⏳" if waits_for(session, user) else None


def _line(caption: Caption) -> str:
    return (
        f"{caption.label}{': ' if caption.numbered else ' · '}{caption.above}" if caption.above else caption.label
    )


def _buttons(
    captioned: Sequence[tuple[Session, Caption]], user: int, action: Action, argument: Argument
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
    return in_rows(buttons, min(5, math.ceil(len(buttons) / 4)))


def turning(page: Page, language: str) -> Row:
    say, row = speaker(language), []
    if page.place != (first := ListPlace(page.place.show)):
        row.append(button(say("button-log-start"), Control(Action.LIST, 0, first)))
    if page.following:
        row.append(button(say("button-list-more"), Control(Action.LIST, 0, page.following)))
    return row


def games_list(page: Page, user: int, language: str) -> Message:
    say, captioned = speaker(language), _captioned(page.sessions, user, language)
    embed = discord.Embed(title=say("your-games"), colour=COLOUR)
    groups: dict[str, list[str]] = {"yours": [], "running": [], "lobby": [], "archived": []}
    for session, caption in captioned:
        awaited = [
            seat.shown_name for seat in session.seats if seat.wait and seat.user != user and not seat.wait.ahead
        ]
        line = " · ".join([_line(caption), *awaited[:1]])
        groups["yours" if waits_for(session, user) else session.status].append(line)
    for group, lines in groups.items():
        if lines:
            add_section(embed, say(f"games-{group}"), lines)
    return Message(embeds=[embed], rows=[*_buttons(captioned, user, Action.TURN, None), turning(page, language)])
