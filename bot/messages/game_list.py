"""Lists of someone's games."""

import math
from collections.abc import Sequence

import discord

from bot.community.listing import Page
from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section, whereabouts
from bot.messages.message import COLOUR, Message, Row, Style, button, in_rows
from bot.models.controls import Action, Argument, ListPlace
from bot.models.session import Session
from bot.wording import speaker

MOST_LISTED = 25
OWN_PAGE = 20


def waits_for(session: Session, user: int) -> bool:
    return any(seat.user == user and seat.wait for seat in session.seats)


def which_game(
    games: Sequence[Session], user: int, language: str, action: Action, argument: Argument = None
) -> Message:
    """A button for each game, those that wait for this person first, which carries the action out there."""
    games = sorted(games, key=lambda session: not waits_for(session, user))[:MOST_LISTED]
    buttons = [
        button(
            whereabouts(session),
            Control(action, session.id, argument, replaces=False),
            Style.primary if waits_for(session, user) else Style.secondary,
            "⏳" if waits_for(session, user) else None,
        )
        for session in games
    ]
    return Message(speaker(language)("which-game"), rows=in_rows(buttons, min(5, math.ceil(len(buttons) / 4))))


def turning(page: Page, language: str) -> Row:
    say, row = speaker(language), []
    if page.place != (first := ListPlace(page.place.show)):
        row.append(button(say("button-log-start"), Control(Action.LIST, 0, first)))
    if page.following:
        row.append(button(say("button-list-more"), Control(Action.LIST, 0, page.following)))
    return row


def games_list(page: Page, user: int, language: str) -> Message:
    games = page.sessions
    say, message = speaker(language), which_game(games, user, language, Action.TURN)
    embed = discord.Embed(title=say("your-games"), colour=COLOUR)
    groups: dict[str, list[str]] = {"yours": [], "running": [], "lobby": [], "archived": []}
    for session in games:
        awaited = [
            seat.shown_name for seat in session.seats if seat.wait and seat.user != user and not seat.wait.ahead
        ]
        line = " · ".join([whereabouts(session), *awaited[:1]])
        groups["yours" if waits_for(session, user) else session.status].append(line)
    for group, lines in groups.items():
        if lines:
            add_section(embed, say(f"games-{group}"), lines)
    message.content, message.embeds = "", [embed]
    message.rows.append(turning(page, language))
    return message
