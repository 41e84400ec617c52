"""How a game ended, and why each player scored what they did."""

import discord

from bot.messages.embeds import add_section
from bot.sessions.loaded import LoadedSession
from bot.wording import speaker
from games.core.view import SEAT_MARKS


def verdict(loaded: LoadedSession, language: str) -> str:
    session = loaded.session
    say = speaker(language, session.names)
    if session.status != "over":
        return say(f"status-{session.status}")
    return say("won", seats=loaded.match.winners, count=len(loaded.match.winners))


def ranking(loaded: LoadedSession, language: str) -> dict[int, str]:
    """Each seat's line in the standings, best first."""
    match, names, lines = loaded.match, loaded.session.names, {}
    for seat in sorted(range(len(names)), key=lambda seat: (seat not in match.winners, -match.scores[seat])):
        lines[seat] = f"{SEAT_MARKS[seat]} {names[seat]} · {speaker(language)('number', value=match.scores[seat])}"
        if seat in match.winners:
            lines[seat] += " 🏆"
    return lines


def outcome_lines(loaded: LoadedSession, language: str) -> list[str]:
    """The standings, and what decided them."""
    match, lines = loaded.match, list(ranking(loaded, language).values())
    if decider := match.game.decider(match.table):
        lines.append(match.speaker(language, loaded.session.names)(decider))
    return lines


def add_breakdowns(embed: discord.Embed, loaded: LoadedSession, language: str) -> None:
    say = speaker(language)
    for seat, heading in ranking(loaded, language).items():
        causes = loaded.match.breakdown(seat, language, loaded.session.names)
        lines = [
            say("cause", cause=cause, sign="−" if points < 0 else "+", points=abs(points))
            for cause, points in causes
        ]
        add_section(embed, heading, lines or [say("no-points")])
