"""Lists of someone's games."""

from collections.abc import Sequence

import discord

from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section, whereabouts
from bot.messages.message import COLOUR, Message, Style, button, in_rows
from bot.models.controls import Action, Argument
from bot.models.session import Session
from bot.wording import speaker
from games.registry import find_game

MOST_LISTED = 25


def waits_for(session: Session, user: int) -> bool:
    return any(seat.user == user and seat.wait for seat in session.seats)


def which_game(
    games: Sequence[Session], user: int, language: str, action: Action, argument: Argument = None
) -> Message:
    """A button for each game, those that wait for this person first, which carries the action out there."""
    games = sorted(games, key=lambda session: not waits_for(session, user))[:MOST_LISTED]
    buttons = [
        button(
            whereabouts(session, find_game(session.game).title),
            Control(action, session.id, argument, replaces=False),
            Style.primary if waits_for(session, user) else Style.secondary,
            "⏳" if waits_for(session, user) else None,
        )
        for session in games
    ]
    return Message(speaker(language)("which-game"), rows=in_rows(buttons, -(-len(buttons) // 5)))


def games_list(games: Sequence[Session], user: int, language: str) -> Message:
    say, message = speaker(language), which_game(games, user, language, Action.TURN)
    embed = discord.Embed(title=say("your-games"), colour=COLOUR)
    groups: dict[str, list[str]] = {"yours": [], "running": [], "lobby": [], "archived": []}
    for session in games:
        awaited = [
            seat.shown_name for seat in session.seats if seat.wait and seat.user != user and not seat.wait.ahead
        ]
        line = " · ".join([whereabouts(session, find_game(session.game).title), *awaited[:1]])
        groups["yours" if waits_for(session, user) else session.status].append(line)
    for group, lines in groups.items():
        if lines:
            add_section(embed, say(f"games-{group}"), lines)
    message.content, message.embeds = "", [embed]
    return message
