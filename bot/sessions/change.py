"""A session while it is being changed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from bot.models.history import Entry, Mover
from bot.models.outbox import Notice, OutboxRow
from bot.models.session import Status, Wait
from bot.sessions.loaded import LoadedSession
from bot.sessions.results import results_of
from bot.storage import results
from bot.storage.database import Statement
from games import Match
from games.core.orders import STOPPED
from games.engine import standing_orders
from games.engine.computer import autopilot

TABLE = "table"


@dataclass
class Change(LoadedSession):
    """Collects all that one transaction will hold."""

    present: int | None = None
    """The person who is about to see their panel anyway, and so needs no notice."""
    moved: bool = False
    entries: list[Entry] = field(default_factory=list)
    owed: dict[str, OutboxRow] = field(default_factory=dict)
    statements: list[Statement] = field(default_factory=list)

    def next_id(self) -> int:
        self.session.serial += 1
        return self.session.serial

    def amend(self, match: Match) -> None:
        """The match has changed, but not by a move."""
        self.dealt, self.moved = match, True

    def touch(self, seat: int | None = None) -> None:
        """A person has acted. If it was for their seat, they are not absent."""
        session = self.session
        session.active, session.warned_idle, session.offered_slower = self.now, None, False
        if seat is not None:
            person = session.seats[seat]
            if person.wait:
                person.wait.restart(self.now)
                person.wait.told = True
            person.left_server = False
            if session.solo:
                # They have just used the DMs that had been closed.
                session.place.fault, person.dm_closed = None, False
            session.votes = [v for v in session.votes if v.seat != seat or v.kind == "rewind" or not v.agreed]

    def record(self, match: Match, seat: int | None, by: Mover) -> None:
        session, position = self.session, match.position
        self.amend(match)
        session.entries += 1
        self.entries.append(
            Entry(
                session.entries,
                position.number,
                seat,
                by,
                position.last_move,
                position.events,
                match.scores,
                position.revealed and by != "undo",
            )
        )
        if seat is not None and by in ("hand", "undo"):
            person = session.seats[seat]
            person.last_move, person.scores_then, person.alerts = session.entries, list(match.scores), []
        if by not in ("computer", "order"):
            self.touch(seat)
        for event in position.events:
            if event.kind.startswith(STOPPED) and event.audience is not None:
                session.seats[event.audience].alerts.append(event)
        if match.waiting_for:
            self.update_waits(mover=seat)
        else:
            self.statements += results.keeping(results_of(session, match, self.now))
            self.close("over")

    def update_waits(self, mover: int | None = None) -> None:
        session, match = self.session, self.match
        awaited = set(match.waiting_for) - set(autopilot.unattended(match, session.computers))
        ahead = standing_orders.asked_ahead(match) if session.pace != "live" and awaited else []
        for index, seat in enumerate(session.seats):
            wait = seat.wait
            if session.status != "running" or seat.computer or index not in (*awaited, *ahead):
                seat.wait = None
                if wait and index != mover:
                    self.refresh_panel(index)
            elif wait is None:
                there = seat.user == self.present
                seat.wait = Wait(
                    id=self.next_id(), notify=not there, told=there, ahead=index in ahead, counted=self.now
                )
                if seat.wait.notify:
                    self.refresh_panel(index)
            elif wait.ahead != (index in ahead):
                # They have had their notice; it is only brought up to date.
                wait.ahead = index in ahead
                wait.restart(self.now)
                self.refresh_panel(index)
        self.refresh_table()

    def close(self, status: Status) -> None:
        self.session.status, self.session.votes = status, []
        for index, seat in enumerate(self.session.seats):
            seat.wait = None
            if self.dealt and seat.user != self.present:
                self.refresh_panel(index)
        self.refresh_table()

    def refresh_table(self) -> None:
        if self.session.place.fault is None:
            self.owed[TABLE] = OutboxRow(TABLE)

    def repost_table(self) -> None:
        """Post the table anew. Only this tries a lost channel again."""
        self.session.reposts += 1
        self.owed[TABLE] = OutboxRow(TABLE)

    def refresh_notices(self) -> None:
        """For when deadlines, or the times at which notices may go out, have changed."""
        self.refresh_table()
        for seat in range(len(self.session.seats)):
            self.refresh_panel(seat)

    def refresh_panel(self, seat: int) -> None:
        person = self.session.seats[seat]
        if person.user is not None and self.session.by_dm(person):
            self.owed[f"panel:{person.user}"] = OutboxRow(f"panel:{person.user}", seat)

    def announce(
        self,
        key: str,
        to: Iterable[int] = (),
        buttons: Iterable[tuple[str, str, str]] = (),
        until: float | None = None,
        wait: int | None = None,
        vote: int | None = None,
        **facts: Any,
    ) -> None:
        """Tell the channel. The seats in `to` are pinged there or told by DM, each outside their quiet hours."""
        session = self.session
        notice = Notice(key=key, facts=facts, buttons=list(buttons), until=until, wait=wait, vote=vote)
        seats = [seat for seat in to if session.seats[seat].user is not None]
        apart = [
            s
            for s in seats
            if session.by_dm(session.seats[s]) or self.clocks.held_until(session.seats[s], self.now)
        ]
        if not (session.solo and apart):
            self.send(notice.model_copy(update={"mention": [seat for seat in seats if seat not in apart]}), None)
        for seat in apart:
            self.send_to(seat, notice)

    def send_to(self, seat: int, notice: Notice) -> None:
        by_dm = self.session.by_dm(self.session.seats[seat])
        self.send(
            notice.model_copy(update={"reader": seat, "mention": [] if by_dm else [seat]}), seat if by_dm else None
        )

    def send(self, notice: Notice, seat: int | None) -> None:
        target = f"note:{self.next_id()}"
        self.owed[target] = OutboxRow(target, seat, notice)
