"""A session's history as the lines that one reader gets. Workers import it, so it needs no Discord."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from bot.sessions.model.history import Entry, events_of, moves_in_force
from bot.sessions.model.session import Session
from bot.sessions.outcome import Outcome
from bot.wording import speaker
from games import Match
from games.core.contract import AnyGame
from games.core.events import StoredEvent, Won
from games.core.text import shorten
from games.core.view import COMPUTER_MARK
from games.engine.story import chapter_title, story

BY_ORDER = "⏩"
LONGEST_SUMMARY = 400


def story_lines(
    match: Match, session: Session, entries: Sequence[Entry], seat: int | None, language: str, alerts: bool = True
) -> list[str]:
    """What this seat may read, with each move under the name of whoever had its seat then."""
    lines: list[str] = []
    for is_handover, group in groupby(entries, key=lambda entry: entry.by == "handover"):
        stretch = list(group)
        if is_handover:
            lines += _handovers(session, stretch, language)
            continue
        names = session.names_at(stretch[0].id)
        movers = {id(event): entry.seat for entry in stretch for event in entry.events}
        marks = {id(entry.events[0]): _mark(session, entry, seat) for entry in stretch if entry.events}
        events = [event for event in events_of(stretch) if _is_told(event, match, session, alerts)]
        for line in story(match.game, events, seat):
            marked = {movers[id(event)]: mark for event in line.events if (mark := marks.get(id(event)))}
            if len({movers.get(id(event)) for event in line.events}) == 1:
                lines.append(" ".join([*marked.values(), match.speaker(language, names)(line.text)]))
            else:
                # The line tells of several seats' moves, so each mark goes with its own name.
                tagged = [
                    f"{marked[index]} {name}" if index in marked else name for index, name in enumerate(names)
                ]
                lines.append(match.speaker(language, tagged)(line.text))
    return lines


def turn_summary(
    match: Match, session: Session, history: Sequence[Entry], first: Entry, language: str
) -> tuple[str, str]:
    """The round of the turn that begins with this entry, and how the public story of that turn begins."""
    line = [*history[:1], *moves_in_force(history)]
    start = line.index(first)
    opening = chapter_opened(match.game, line[:start])
    turn = list(takewhile(lambda entry: entry.seat == first.seat, line[start:]))
    told = shorten(" ".join(story_lines(match, session, turn, None, language)[:2]), LONGEST_SUMMARY)
    return chapter_title(match.speaker(language, session.names), opening)[0] if opening else "", told


def chapter_opened(game: AnyGame, entries: Sequence[Entry]) -> StoredEvent | None:
    """The last event among these that opens a round."""
    opening = [event for event in events_of(entries) if event.is_a(*game.chapters) and event.reaches(None)]
    return opening[-1] if opening else None


def _mark(session: Session, entry: Entry, reader: int | None) -> str:
    """Only its owner sees that a standing order made a move; everyone sees that a stand-in did."""
    if entry.by == "order" and entry.seat == reader:
        return BY_ORDER
    stood_in = entry.by == "computer" and COMPUTER_MARK not in session.names_at(entry.id)[entry.seat or 0]
    return COMPUTER_MARK if stood_in else ""


def _is_told(event: StoredEvent, match: Match, session: Session, alerts: bool) -> bool:
    if event.is_a(Won):
        return Outcome(session, match).winners == match.winners
    return alerts or not event.stops_order


def _handovers(session: Session, entries: Sequence[Entry], language: str) -> list[str]:
    lines = []
    for former in session.former:
        if any(entry.id == former.until for entry in entries):
            say = speaker(language, session.names_at(former.until))
            lines.append(
                say("left-to-computer" if former.to_computer else "replaced", seat=former.seat, name=former.name)
            )
    return lines
