"""The unit of work: all that one transaction on a session will hold."""

from dataclasses import dataclass, field

from bot.sessions.loaded import LoadedSession
from bot.sessions.model.history import Entry
from bot.sessions.model.outbox import Notice, OutboxRow
from bot.storage import Statement
from games import Match

TABLE = "table"
VOTE = "vote:"
PANEL = "panel:"
LIVE_EDITS = 3
"""Seconds between the edits of a live game's table."""
PAUSE_IN_A_TURN = 60
"""Seconds after which the table of a slow game shows a turn that is not over."""


@dataclass
class Change(LoadedSession):
    present: int | None = None
    """The person who is about to see their panel anyway, and so needs no notice."""
    by_person: bool = False
    """Whatever a person does retries the session's messages at once."""
    moved: bool = False
    ends: bool = False
    """Whether the game is over with this change, so that its outcome must be worked out."""
    entries: list[Entry] = field(default_factory=list)
    owed: dict[str, OutboxRow] = field(default_factory=dict)
    vote_outcomes: dict[int, str] = field(default_factory=dict)
    statements: list[Statement] = field(default_factory=list)

    def next_id(self) -> int:
        self.session.serial += 1
        return self.session.serial

    def amend(self, match: Match) -> None:
        """Replace the match, without an entry in the history."""
        self.dealt, self.moved = match, True

    def refresh_table(self) -> None:
        if self.session.place.fault is None:
            self.owed[TABLE] = OutboxRow(TABLE)

    def refresh_table_later(self) -> None:
        """Owe the table without haste. The moves that follow meanwhile are sent with it."""
        live = self.session.pace == "live"
        due = (self.now // LIVE_EDITS + 1) * LIVE_EDITS if live else self.now + PAUSE_IN_A_TURN
        if self.session.place.fault is None:
            self.owed.setdefault(TABLE, OutboxRow(TABLE, not_before=due))

    def repost_table(self) -> None:
        """Post the table anew. Only this tries a lost channel again."""
        self.session.reposts += 1
        self.owed[TABLE] = OutboxRow(TABLE)

    def refresh_panel(self, seat: int) -> None:
        person = self.session.seats[seat]
        if person.user is not None and self.session.by_dm(person):
            self.owe_panel(seat)

    def owe_panel(self, seat: int) -> None:
        """Owe its present holder's DM panel. If they have lost the seat by then, that panel loses its buttons."""
        target = f"{PANEL}{self.session.seats[seat].user}"
        self.owed[target] = OutboxRow(target, seat)

    def refresh_all(self) -> None:
        """Refresh the table and every panel, as when deadlines or quiet hours have changed."""
        self.refresh_table()
        for seat in range(len(self.session.seats)):
            self.refresh_panel(seat)

    def refresh_vote(self, vote_id: int, notice: Notice) -> None:
        """Correct a vote's posts: to its tally, or to this notice once it has closed."""
        self.owed[f"{VOTE}{vote_id}"] = OutboxRow(f"{VOTE}{vote_id}", None, notice)

    def send(self, notice: Notice, seat: int | None) -> None:
        """Owe a notice to this seat's DMs, or with None to the channel."""
        target = f"note:{self.next_id()}"
        self.owed[target] = OutboxRow(target, seat, notice)
