"""Each awaited person's clock, and the times at which something is due."""

from collections.abc import Iterator, Sequence

from bot.sessions.calendars import Calendar, Span
from bot.sessions.model.session import PACES, Seat, Session, Vote, Wait

HOUR, DAY = 3600, 86400
LAST_WARNING, OVERDUE = 1, 2
"""Stages of a wait. Stage 0 is the reminder at half time; those after `OVERDUE` come ever more rarely."""
IDLE_LOBBY, IDLE_GAME, IDLE_PAUSE = 2 * DAY, 14 * DAY, 60 * DAY
LONGEST_ABSENCE = 21 * DAY
GRACE = {"lobby": DAY, "running": 3 * DAY}


def excused_until(seat: Seat) -> float:
    """Until when the others must wait for someone who is away."""
    hours = seat.hours
    return (
        hours.away_until if hours.away_since is None else min(hours.away_until, hours.away_since + LONGEST_ABSENCE)
    )


def overstays_at(seat: Seat) -> float | None:
    """When an absence that is longer than the limit passes it."""
    return excused_until(seat) if excused_until(seat) < seat.hours.away_until else None


class Clocks:
    def __init__(self, session: Session, outages: Sequence[Span], now: float) -> None:
        self._now = now
        self._session = session
        self._outages = outages
        self.pace = PACES[session.pace]

    def calendar(self, seat: Seat) -> Calendar:
        hours = seat.hours
        return Calendar(
            hours.timezone, None if self._session.pace == "live" else hours.quiet, hours.away_until, self._outages
        )

    def held_until(self, seat: Seat, now: float) -> float | None:
        """When a ping may go out, if not now."""
        awake = self.calendar(seat).next_awake(now)
        return awake if awake > now else None

    def running(self) -> Iterator[tuple[int, Seat, Wait]]:
        for index, seat in enumerate(self._session.seats):
            if seat.wait and not seat.wait.ahead and self._session.timed and not self._session.paused:
                yield index, seat, seat.wait

    def settle(self, now: float) -> None:
        """Book the time used so far. This comes before any change to how time is counted."""
        for _, seat, wait in self.running():
            wait.used += self.calendar(seat).elapsed(self._counted_from(wait), now)
        for seat in self._session.seats:
            if seat.wait:
                seat.wait.counted = now

    def _counted_from(self, wait: Wait) -> float:
        return wait.counted if wait.told else self._now

    def _silent_since(self, moment: float) -> float:
        """Silence means nothing while someone has not heard that they are up."""
        untold = any(seat.wait and not seat.wait.told for seat in self._session.seats)
        return self._now if untold else moment

    def stage_time(self, seat: Seat, wait: Wait, stage: int) -> float:
        share = (0.5, 0.9)[stage] if stage < OVERDUE else 2 ** (stage - OVERDUE)
        return self.calendar(seat).after(self._counted_from(wait), share * self.pace - wait.used)

    def deadline(self, seat: int) -> float | None:
        return next(
            (self.stage_time(each, wait, OVERDUE) for index, each, wait in self.running() if index == seat), None
        )

    def silent_hour(self) -> float | None:
        """When a live game is offered a slower pace."""
        session = self._session
        if session.pace != "live" or session.offered_slower or not any(self.running()):
            return None
        return Calendar(outages=self._outages).after(self._silent_since(session.active), HOUR)

    def idle_time(self) -> float:
        """When the table is warned or, once it has been, archived."""
        session = self._session
        calendar = Calendar(
            away_until=max((s.hours.away_until for s in session.seats if s.wait), default=0), outages=self._outages
        )
        if session.warned_idle is not None:
            return calendar.after(self._silent_since(session.warned_idle), GRACE[session.status])
        if session.status == "lobby":
            return calendar.after(session.active, IDLE_LOBBY)
        return calendar.after(self._silent_since(session.active), IDLE_PAUSE if session.paused else IDLE_GAME)

    def vote_end(self, vote: Vote) -> float:
        """A vote on the whole game waits for those who are away; one on an absent player's seat must not."""
        seats = self._session.seats if vote.kind in ("cancel", "rewind") else []
        calendar = Calendar(away_until=max(map(excused_until, seats), default=0), outages=self._outages)
        opened = vote.opened if vote.told else self._now
        return calendar.after(opened, max(2 * self.pace, DAY) if vote.carried else 2 * self.pace)

    def next_due(self) -> float | None:
        session = self._session
        if not (session.open and session.timed):
            return None
        times = [self.idle_time(), self.silent_hour(), *(self.vote_end(vote) for vote in session.votes)]
        for _, seat, wait in self.running():
            times += [self.stage_time(seat, wait, wait.stage), wait.snoozed_until]
            if not wait.long_absence_told:
                times.append(overstays_at(seat))
        return min(moment for moment in times if moment is not None)
