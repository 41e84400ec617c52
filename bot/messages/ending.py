"""How a game ended, and why each player scored what they did."""

from collections.abc import Iterator
from functools import partial

from bot import standings
from bot.messages.embeds import player_name
from bot.sessions.loaded import LoadedSession
from bot.wording import speaker
from games.core.view import Section


def verdict(loaded: LoadedSession, language: str) -> str:
    session = loaded.session
    say = speaker(language, session.names)
    if session.status != "over":
        return say(f"status-{session.status}")
    winners = standings.winners(session, loaded.match)
    return say("won", seats=winners, count=len(winners))


def ranking(loaded: LoadedSession, language: str) -> dict[int, str]:
    """Each seat's line in the standings, best first."""
    session, match, say, lines = loaded.session, loaded.match, speaker(language), {}
    for seat in sorted(range(len(session.seats)), key=partial(standings.merit, session, match), reverse=True):
        lines[seat] = f"{player_name(session, seat, language)} · {say('number', value=match.scores[seat])}"
        if seat in standings.winners(session, match):
            lines[seat] += " 🏆"
        if session.seats[seat].given_up:
            lines[seat] += f" · {say('resigned-mark')}"
    return lines


def outcome_lines(loaded: LoadedSession, language: str) -> list[str]:
    """The standings, and what decided them."""
    session, match, lines = loaded.session, loaded.match, list(ranking(loaded, language).values())
    if standings.winners(session, match) != match.winners:
        lines.append(speaker(language)("won-by-resignation"))
    elif decider := match.game.decider(match.table):
        lines.append(match.speaker(language, session.names)(decider))
    return lines


def breakdowns(loaded: LoadedSession, language: str) -> Iterator[Section]:
    say = speaker(language)
    for seat, heading in ranking(loaded, language).items():
        causes = loaded.match.breakdown(seat, language, loaded.session.names)
        lines = [
            say("cause", cause=cause, sign="−" if points < 0 else "+", points=abs(points))
            for cause, points in causes
        ]
        yield Section(heading, tuple(lines or [say("no-points")]))
