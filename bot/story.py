"""A session's history as the lines that one reader gets. Workers import it, so it needs no Discord."""

from collections.abc import Sequence

from bot.models.history import Entry, events_of
from games import Match
from games.engine.story import story

BY_ORDER = "⏩"


def story_lines(
    match: Match,
    entries: Sequence[Entry],
    seat: int | None,
    language: str,
    names: Sequence[str],
    alerts: bool = True,
) -> list[str]:
    """What this seat may read. Only its owner sees that a standing order made a move, and why one stopped."""
    say, lines = match.speaker(language, names), []
    ordered = {
        id(entry.events[0]) for entry in entries if (entry.by, entry.seat) == ("order", seat) and entry.events
    }
    events = [event for event in events_of(entries) if alerts or not event.stops_order]
    for line in story(match.game, events, seat):
        by_order = any(id(event) in ordered for event in line.events)
        lines.append(f"{BY_ORDER} {say(line.text)}" if by_order else say(line.text))
    return lines
