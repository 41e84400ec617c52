"""How each player is reached, and what follows when a message arrives or a way of reaching them fails."""

from collections.abc import Collection

from bot.sessions import notices
from bot.sessions.change import Change
from bot.sessions.model.controls import Action
from bot.sessions.model.outbox import Button, Notice, OutboxRow
from bot.wording import Refusal

UNKNOWN_CHANNEL, UNKNOWN_GUILD, THREAD_LOCKED = 10003, 10004, 160005
"""Discord's error codes, which are also stored when its gateway reports the same."""
NOTICEABLE_DELAY = 60
TAKE_TURN = Button.of("turn", Action.TURN)
_WHY_LOST = {UNKNOWN_CHANNEL: "channel-deleted", UNKNOWN_GUILD: "server-left", THREAD_LOCKED: "thread-was-locked"}


def mark_told(change: Change, ids: Collection[int]) -> None:
    """Start the clocks of these waits and votes, whose notices have reached Discord."""
    session = change.session
    for seat in session.seats:
        if (wait := seat.wait) and wait.id in ids and not wait.told:
            late = change.clocks.calendar(seat).elapsed(wait.counted, change.now) >= NOTICEABLE_DELAY
            if late and session.by_dm(seat):
                change.refresh_table()
            wait.told, wait.counted, session.active = True, change.now, change.now
    for vote in session.votes:
        if vote.id in ids and not vote.told:
            vote.told, vote.opened = True, change.now


def tell_again(change: Change, seat: int) -> None:
    """Stop the clock of a seat that is waited for, until a new notice has reached its player."""
    if wait := change.session.seats[seat].wait:
        change.clocks.settle(change.now)
        wait.id, wait.notify, wait.told = change.next_id(), True, False
        change.refresh_panel(seat)
        change.refresh_table()


def switch_dm(change: Change, user: int, on: bool) -> None:
    session = change.session
    index = session.seat_of(user)
    if index is None:
        raise Refusal("not-seated")
    seat = session.seats[index]
    was, seat.dm = session.by_dm(seat), on or session.solo
    seat.refuses_dm, seat.dm_closed = not seat.dm, False
    if not session.reaches(seat):
        tell_again(change, index)
    if seat.wait and session.by_dm(seat) != was:
        # Someone who has had their ping needs no other.
        seat.wait.notify = session.by_dm(seat) or not seat.wait.told
        change.refresh_panel(index)
        change.refresh_table()
    if session.status == "lobby":
        change.refresh_table()


def dm_bounced(change: Change, index: int) -> None:
    """Ping this player in the channel from now on, and tell them why, once."""
    session, seat = change.session, change.session.seats[index]
    if not seat.dm_closed:
        seat.dm_closed = True
        notices.announce(change, "dm-closed", seat=index)
        if session.place.fault is not None:
            tell_again(change, index)
    change.refresh_table()


def lose_channel(change: Change, fault: int) -> None:
    """Switch the players to DMs, and tell them why."""
    session = change.session
    if session.place.fault is not None:
        return
    pinged_there = [index for index, seat in enumerate(session.seats) if not session.by_dm(seat)]
    session.place.fault = fault
    if not session.open:
        return
    for index in pinged_there:
        tell_again(change, index)
    for index, seat in enumerate(session.seats):
        if seat.user is not None and not session.solo and session.by_dm(seat):
            notices.send_to(change, index, Notice(key=_WHY_LOST.get(fault, "channel-closed")))


def regain_channel(change: Change) -> None:
    """The table is back, so everyone is reached as they chose. DMs that the loss had closed are tried again."""
    change.session.place.fault = None
    for index, seat in enumerate(change.session.seats):
        seat.dm_closed = False
        if seat.wait and not seat.wait.told:
            change.refresh_panel(index)


def reroute(change: Change, row: OutboxRow) -> None:
    """Send a notice that asks for an answer by the other way, if its readers have one."""
    session, notice = change.session, row.notice
    if notice is None or not notice.buttons:
        return
    readers = notice.mention if row.seat is None else [row.seat]
    for index in readers:
        if index < len(session.seats) and session.reaches(session.seats[index]):
            notices.send_to(change, index, notice)


def ping_plainly(change: Change) -> None:
    """Fetch whoever has not been told with one line in the channel, since Discord keeps refusing more."""
    for index, seat in enumerate(change.session.seats):
        if seat.wait and not seat.wait.told:
            change.send(
                Notice(key="you-are-up", buttons=[TAKE_TURN], mention=[index], reader=index, wait=seat.wait.id),
                None,
            )
