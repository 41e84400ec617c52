"""What start-up does about a restored backup, and about games that were set aside."""

import contextlib
import secrets
from functools import partial

from bot.sessions import notices, progress, reach
from bot.sessions.change import Change
from bot.sessions.service import Sessions, SetAside
from bot.sessions.store import sessions as stored

SHORTEST_LEAP = 2000


async def recover(sessions: Sessions) -> None:
    for session_id in await sessions.store.games_set_aside():
        with contextlib.suppress(SetAside):
            await _take_back(sessions, session_id)
    # Reading these sets them aside, so that their players are told.
    await sessions.edit_each(await sessions.store.open_but_not_installed(), lambda _: None)
    if (restored := await sessions.uptime.restored()) is not None:
        await sessions.edit_each(await sessions.store.all_open(), partial(_after_restore, restored=restored))
        await sessions.uptime.forget_restore()


async def _take_back(sessions: Sessions, session_id: int) -> None:
    """Reopen a game that can be read again, because it has been mended, or its rules are installed again."""
    async with sessions.edit(session_id) as change:
        session = change.session
        change.statements.append(stored.mending(session_id))
        # Settings that were changed meanwhile have not reached it.
        for seat in (seat for seat in session.seats if seat.user and session.open):
            chosen = await sessions.people.preferences(seat.user or 0)
            seat.hours, seat.text, seat.language = chosen.hours, chosen.text, chosen.language or seat.language
            if chosen.refuses_dm and not session.solo:
                seat.dm, seat.refuses_dm = False, True
        if session.open and await sessions.store.is_taken(session.place.channel):
            progress.close(change, "archived")
        elif session.open:
            # Nobody could move meanwhile, so that time counts against nobody.
            session.active = change.now
            for wait in (seat.wait for seat in session.seats if seat.wait):
                wait.restart(change.now)
            _fetch_everyone_again(change)


def _after_restore(change: Change, restored: float) -> None:
    """Leap past the tickets and ids that were handed out after the backup, so that their controls are stale."""
    session, leap = change.session, SHORTEST_LEAP + secrets.randbelow(4 * SHORTEST_LEAP)
    session.restored = restored
    session.serial += leap
    if change.dealt:
        change.amend(change.dealt.with_tickets_raised(leap))
    _fetch_everyone_again(change)
    notices.announce(change, "restored", [index for index, seat in enumerate(session.seats) if session.by_dm(seat)])


def _fetch_everyone_again(change: Change) -> None:
    change.repost_table()
    if change.dealt:
        for seat in range(len(change.session.seats)):
            reach.tell_again(change, seat)
            change.refresh_panel(seat)
