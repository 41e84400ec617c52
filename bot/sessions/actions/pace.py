"""Reminders, and everything that starts, stops or resets the clocks."""

from bot.sessions import notices, progress, voting, waits
from bot.sessions.actions import votes
from bot.sessions.change import Change
from bot.sessions.clocks import GRACE, HOUR, LAST_WARNING, OVERDUE, overstays_at
from bot.sessions.loaded import Caller
from bot.sessions.model.controls import Action, SeatProposal
from bot.sessions.model.outbox import Button, Notice
from bot.sessions.model.session import Pace, Wait
from bot.wording import Closed, Refusal

LONGEST_SNOOZE = 8 * HOUR
SHORTEST_NUDGE_GAP = 300
RESUME = Button.of("resume", Action.RESUME)


def run_timers(change: Change) -> None:
    session, clocks, now = change.session, change.clocks, change.now
    if not (session.open and session.timed):
        return
    if clocks.idle_time() <= now:
        _warn_or_archive(change)
    for index, seat, wait in clocks.running():
        stage = wait.stage
        while clocks.stage_time(seat, wait, wait.stage) <= now:
            wait.stage += 1
        _chase(change, index, wait, range(stage, wait.stage))
        if not wait.long_absence_told and (overstay := overstays_at(seat)) is not None and overstay <= now:
            wait.long_absence_told = True
            _offer_stand_in(change, index, wait, "away-too-long")
    if (silent := clocks.silent_hour()) is not None and silent <= now:
        session.offered_slower = True
        notices.announce(change, "silent-hour", buttons=[Button.of("slower", Action.PACE, "1d")])
    votes.close_expired(change)


def _chase(change: Change, seat: int, wait: Wait, stages: range) -> None:
    """Send the player one reminder, however many stages have passed."""
    woke = wait.snoozed_until is not None and wait.snoozed_until <= change.now
    if woke:
        wait.snoozed_until = None
    if LAST_WARNING in stages and len(change.session.people) > 1:
        remind(change, seat, "last-warning")
    elif woke or (wait.snoozed_until is None and any(stage != OVERDUE for stage in stages)):
        remind(change, seat, "reminder")
    if OVERDUE in stages:
        _offer_stand_in(change, seat, wait, "overdue")


def _offer_stand_in(change: Change, seat: int, wait: Wait, why: str) -> None:
    if others := voting.electorate(change.session, seat):
        stand_in = Button.of("stand-in", Action.STAND_IN, SeatProposal(seat))
        notices.announce(change, why, others, [stand_in], wait=wait.id, seat=seat)


def remind(change: Change, seat: int, key: str, **facts: int) -> None:
    person = change.session.seats[seat]
    assert person.wait is not None
    buttons = [Button.of("turn", Action.TURN), Button.of("snooze", Action.SNOOZE, person.wait.id)]
    notices.send_to(change, seat, Notice(key=key, facts=facts, buttons=buttons, wait=person.wait.id))


def _warn_or_archive(change: Change) -> None:
    session = change.session
    if session.warned_idle is None:
        session.warned_idle = change.now
        notices.announce(
            change,
            "idle-warning",
            range(len(session.seats)),
            [Button.of("keep", Action.RESUME)],
            days=GRACE[session.status] // 86400,
        )
    else:
        progress.close(change, "archived")


def snooze(change: Change, caller: Caller, wait_id: int) -> float:
    """Rest the reminders, and send one at the end. The clock and the last warning go on."""
    wait = change.session.seats[change.seat_of(caller)].wait
    if wait is None or wait.id != wait_id:
        raise Closed("not-waiting-for-you")
    wait.snoozed_until = change.now + min(LONGEST_SNOOZE, change.clocks.pace / 4)
    return wait.snoozed_until


def nudge(change: Change, caller: Caller) -> None:
    change.require("running")
    session, seat = change.session, change.seat_of(caller)
    gap = max(SHORTEST_NUDGE_GAP, change.clocks.pace / 4)
    awaited = [index for index, _, _ in change.clocks.running() if index != seat]
    if not awaited:
        raise Refusal("nobody-to-nudge")
    if session.nudged is not None and change.now < session.nudged + gap:
        raise Refusal("nudged-already", minutes=-int((change.now - session.nudged - gap) // 60))
    session.nudged = change.now
    for index in awaited:
        remind(change, index, "nudge", rival=seat)


def _seat_unless_hosting(change: Change, caller: Caller) -> int | None:
    """The caller's seat. The host of a lobby needs none."""
    return None if change.dealt is None and caller.user == change.session.host else change.seat_of(caller)


def set_pace(change: Change, caller: Caller, pace: Pace) -> None:
    """Change the pace. The clocks start afresh, so that nobody is made overdue by the change."""
    change.require("lobby", "running")
    seat, session = _seat_unless_hosting(change, caller), change.session
    if pace == session.pace:
        raise Closed("same-pace")
    session.pace = pace
    for person in session.seats:
        if person.wait:
            person.wait.restart(change.now)
    waits.touch(change)
    change.refresh_all()
    if change.dealt:
        waits.update(change)
        notices.announce(change, "pace-changed", seat=seat, pace=pace)


def pause(change: Change, caller: Caller) -> None:
    change.require("running")
    seat = change.seat_of(caller)
    if change.session.paused:
        raise Refusal("paused-already")
    change.clocks.settle(change.now)
    change.session.paused = True
    waits.touch(change)
    change.refresh_table()
    notices.announce(change, "paused", buttons=[RESUME], seat=seat)


def resume(change: Change, caller: Caller) -> None:
    """Ends a pause, opens an archived game again, or keeps an idle one from being archived."""
    change.require("lobby", "running", "archived")
    seat, session = _seat_unless_hosting(change, caller), change.session
    if session.open and not session.paused and session.warned_idle is None:
        raise Closed("not-paused")
    change.clocks.settle(change.now)
    session.paused, session.status = False, "running" if change.dealt else "lobby"
    waits.touch(change)
    change.refresh_table()
    if change.dealt:
        waits.update(change)
        notices.announce(change, "resumed", seat=seat)
