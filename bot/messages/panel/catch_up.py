"""What has happened since a player's last move: first to them, and then at the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.messages.message import block, last_lines, plain
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.history import Entry, events_of, moves_in_force
from bot.sessions.story import story_lines
from bot.wording import speaker

CATCH_UP_ENTRIES = 200
SPECTATOR_ENTRIES = 60
CATCH_UP_LINES = 10
OWN_LINES = 4


@dataclass
class CatchUp:
    loaded: LoadedSession
    seat: int | None
    language: str
    entries: Sequence[Entry]
    """From the seat's own last move on."""

    def __post_init__(self) -> None:
        last_move = 0 if self.seat is None else self.loaded.session.seats[self.seat].last_move
        self._own = [entry for entry in self.entries if entry.id == last_move]
        self._later = [entry for entry in self.entries if entry.id > last_move]
        self.since = events_of(moves_in_force(self._later))
        """The events after that move, without those that were taken back."""
        self.marked = self.since or events_of(self._own)
        """What the picture marks: what has happened since that move, or else the move itself."""

    def own_move(self) -> list[str]:
        """What their own move has just brought, if it is short and nothing has followed it."""
        lines = self._lines(self._own)
        return lines if len(lines) <= OWN_LINES and not self._lines(self._later) else []

    def latest(self) -> list[str]:
        """Their own move and the replies. Of a long story, its beginning and its end."""
        lines = self._lines(self.entries)
        return lines if len(lines) <= CATCH_UP_LINES else [*lines[:OWN_LINES], "…", *lines[-OWN_LINES:]]

    def text(self, own_move_shown: bool, room: int) -> str:
        """The news and the story in at most `room` characters. A story that is cut opens with how the scores moved."""
        news, story = self._news(), self._lines(self._later if own_move_shown else self.entries)
        if len(story) <= CATCH_UP_LINES and len(whole := "\n".join(map(plain, [*news, *story]))) <= room:
            return whole
        opening = block([*news, *self._score_changes(), speaker(self.language)("earlier-in-log")], room // 2)
        return f"{opening}\n{last_lines(story, CATCH_UP_LINES, room - len(opening) - 1)[0]}"

    def _lines(self, entries: Sequence[Entry]) -> list[str]:
        return story_lines(self.loaded.match, self.loaded.session, entries, self.seat, self.language, alerts=False)

    def _news(self) -> list[str]:
        if self.seat is None or not self.since:
            return []
        match = self.loaded.match
        tell = match.speaker(self.language, self.loaded.session.names)
        return [f"👤 {tell(text)}" for text in match.game.news(match.view(self.seat, self.since))]

    def _score_changes(self) -> list[str]:
        session = self.loaded.session
        then = [] if self.seat is None else session.seats[self.seat].scores_then
        if not then:
            return []
        scores = zip(session.names, self.loaded.match.scores, then, strict=True)
        say = speaker(self.language)
        changes = [
            say("score-change", name=name, sign="−" if now < before else "+", points=abs(now - before))
            for name, now, before in scores
        ]
        return [say("since-your-move", changes=changes)]
