"""Changes to a person that reach into all their games."""

from functools import partial

from bot.features.accounts.store import AccountStore
from bot.sessions import notices, presence, reach
from bot.sessions.actions import lobby, seats
from bot.sessions.change import Change
from bot.sessions.clocks import DAY
from bot.sessions.listeners import Listener
from bot.sessions.loaded import Caller
from bot.sessions.model.session import NOBODY, Hours, Seat, Session
from bot.sessions.service import Sessions


class Accounts(Listener):
    def __init__(self, sessions: Sessions, store: AccountStore) -> None:
        self._sessions = sessions
        self._store = store

    async def save(self, caller: Caller, dm: bool | None = None) -> None:
        """Save the caller's preferences. Naming `dm` also sets the switch of each of their open games."""
        await self._store.save(caller.user, caller.preferences)
        seated = [session.id for session in await self._sessions.seated_in(caller.user)]
        await self._sessions.edit_each(seated, partial(_update_seat, caller=caller, dm=dm))

    async def download(self, user: int) -> dict[str, object]:
        """Everything that is stored under this person's id, and nothing about anyone else."""
        games = []
        store = self._sessions.store
        for session in [*await store.of_user(user), *await store.not_installed_of(user)]:
            index = session.seat_of(user)
            history = await self._sessions.whole_history(session) if index is not None else []
            games.append(
                {
                    **session.model_dump(mode="json", include={"id", "game", "status", "place", "created"}),
                    "host": session.host == user,
                    "invited": user in session.invited,
                    "removed": user in session.removed,
                    "former_names": [former.name for former in session.former if former.user == user],
                    "resigned": any(seat.resigned == user for seat in session.seats),
                    "seat": None
                    if index is None
                    else session.seats[index].model_dump(mode="json", exclude={"resigned", "resigned_name"}),
                    "moves": [entry.move for entry in history if entry.seat == index and entry.move],
                }
            )
        preferences = await self._sessions.people.preferences(user)
        found: dict[str, object] = {"user": str(user), "preferences": preferences.model_dump(), "games": games}
        for listener in self._sessions.listeners:
            found |= await listener.stored_about(user)
        return found

    async def forget(self, user: int) -> None:
        """Delete a person's data. Their seats become anonymous and go to the computer; their solo games go whole."""
        sessions = self._sessions
        # Features come first, so that none can seat them at a new table meanwhile.
        last = [each for listener in sessions.listeners for each in await listener.account_deleted(user)]
        for session in await sessions.store.of_user(user):
            await sessions.edit_each([session.id], partial(_anonymise, user=user))
            if session.solo:
                await sessions.store.delete(session.id)
        for session in await sessions.store.not_installed_of(user):
            _anonymise_without_rules(session, user)
            await (sessions.store.delete(session.id) if session.solo else self._store.rewrite(session))
        await self._store.delete(user, *last)


def set_away(hours: Hours, days: int, now: float) -> None:
    """Begin, renew or with 0 days end an absence. One that follows another within a day counts as the same."""
    if not days:
        hours.away_until = min(hours.away_until, now)
        return
    if hours.away_since is None or hours.away_until < now - DAY:
        hours.away_since = now
    hours.away_until = now + days * DAY


def _update_seat(change: Change, caller: Caller, dm: bool | None) -> None:
    if (index := change.session.seat_of(caller.user)) is None:
        return
    seat, hours = change.session.seats[index], caller.preferences.hours
    if change.session.solo and seat.language != caller.language:
        change.refresh_panel(index)
    presence.follow(change, caller)
    seat.language = caller.language
    if seat.text != caller.preferences.text:
        seat.text = caller.preferences.text
        change.refresh_panel(index)
    if dm is not None:
        reach.switch_dm(change, caller.user, dm)
    if seat.hours == hours:
        return
    change.clocks.settle(change.now)
    was_away, seat.hours = seat.hours.away_until, hours.model_copy()
    if change.session.status == "running":
        change.refresh_all()
        if hours.away_until != was_away and not change.session.solo:
            away = hours.away_until > change.now
            notices.announce(
                change, "away" if away else "back", until=hours.away_until if away else None, seat=index
            )


def _anonymise(change: Change, user: int) -> None:
    session = change.session
    _forget_traces(session, user)
    if (index := session.seat_of(user)) is not None and change.dealt is None:
        lobby.unseat(change, index)
    elif index is not None:
        seats.hand_over(change, index, _successor(session, index))
        _forget_traces(session, user)  # they are a former player now
    lobby.forget_invitation(change, user)


def _anonymise_without_rules(session: Session, user: int) -> None:
    """Its match cannot be read, so only the session changes. The computer plays the seat when the game is back."""
    _forget_traces(session, user)
    if (index := session.seat_of(user)) is not None:
        session.seats[index : index + 1] = [_successor(session, index)] if session.entries else []
    session.votes, session.removed = [], [each for each in session.removed if each != user]
    session.invited = [NOBODY if each == user else each for each in session.invited]
    if session.host == user:
        session.host = next(iter(session.people), None)
    if session.open and not session.people:
        session.status = "cancelled"


def _successor(session: Session, index: int) -> Seat:
    return Seat(user=None, name=_anonymous(index), abandoned=not session.finished, deleted=session.finished)


def _forget_traces(session: Session, user: int) -> None:
    seats.forget_voter(session, user)
    for index, seat in enumerate(session.seats):
        if seat.resigned == user:
            seat.abandoned, seat.resigned, seat.resigned_name = seat.given_up, None, ""
            seat.name = seat.name if seat.user else _anonymous(index)
    for former in session.former:
        if former.user == user:
            former.user, former.name = None, _anonymous(former.seat)


def _anonymous(index: int) -> str:
    return f"Anonym {index + 1}"
