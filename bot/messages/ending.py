"""How a game ended, and why each player scored what they did."""

from collections.abc import Iterator

from bot.messages.embeds import player_name
from bot.sessions.loaded import LoadedSession
from bot.wording import speaker
from games.core.view import Section


def verdict(loaded: LoadedSession, language: str) -> str:
    session = loaded.session
    say = speaker(language, session.names)
    if session.status != "over":
        return say(f"status-{session.status}")
    winners = loaded.outcome.winners
    return say("won", seats=winners, count=len(winners))


def ranking(loaded: LoadedSession, language: str) -> dict[int, str]:
    """Each seat's line in the standings, best first."""
    session, outcome, say, lines = loaded.session, loaded.outcome, speaker(language), {}
    for seat in outcome.order:
        parts = [player_name(session, seat, language), say("number", value=loaded.match.scores[seat])]
        if seat in outcome.winners:
            parts[-1] += " 🏆"
        user, name = session.first_holder(seat)
        if session.seats[seat].user not in (None, user) and user:
            parts.append(say("took-over-mark", name=name))
        if outcome.forfeited(seat):
            parts.append(say("stood-in-mark" if seat in session.stood_in else "resigned-mark"))
        lines[seat] = " · ".join(parts)
    return lines


def outcome_lines(loaded: LoadedSession, language: str) -> list[str]:
    """The standings, and what decided them."""
    session, match, lines = loaded.session, loaded.match, list(ranking(loaded, language).values())
    say = speaker(language, session.names)
    if session.claimed_by is not None:
        lines.append(say("won-by-claim", seat=session.claimed_by))
    elif loaded.outcome.winners != match.winners:
        lines.append(say("won-by-resignation"))
    elif decider := match.game.decider(match.table):
        lines.append(match.speaker(language, session.names)(decider))
    if session.rated and session.ended_early:
        lines.append(say("too-short-to-rate"))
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
