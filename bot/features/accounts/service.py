"""Changes to a person that reach into all their games."""

from contextlib import suppress
from dataclasses import asdict

from bot.features.ratings import results
from bot.features.seasons import entrants
from bot.sessions import notices, presence, reach
from bot.sessions.actions import lobby, seats
from bot.sessions.change import Change
from bot.sessions.clocks import DAY
from bot.sessions.loaded import Caller
from bot.sessions.model.history import Result
from bot.sessions.model.session import Hours, Preferences, Seat
from bot.sessions.service import Sessions, SetAside
from bot.sessions.store import people as users
from bot.sessions.store import sessions as stored
from bot.storage import damage


async def preferences_of(sessions: Sessions, user: int) -> Preferences:
    return await users.preferences(sessions.db, user)


async def take_lost_settings(sessions: Sessions, caller: Caller) -> bool:
    """Whether the caller has yet to hear that their settings were damaged. It is true only once."""
    return caller.preferences == Preferences() and await damage.take_lost_settings(sessions.db, caller.user)


def set_away(hours: Hours, days: int, now: float) -> None:
    """Begin, renew or with 0 days end an absence. One that follows another within a day counts as the same."""
    if not days:
        hours.away_until = min(hours.away_until, now)
        return
    if hours.away_since is None or hours.away_until < now - DAY:
        hours.away_since = now
    hours.away_until = now + days * DAY


async def apply_preferences(sessions: Sessions, caller: Caller, dm: bool | None = None) -> None:
    """Save the caller's preferences. Naming `dm` also sets the switch of each of their open games."""
    await users.save(sessions.db, caller.user, caller.preferences)
    for session in await stored.of_user(sessions.db, caller.user):
        if session.status in ("over", "cancelled"):
            continue
        with suppress(SetAside):
            async with sessions.edit(session.id) as change:
                if (seat := change.session.seat_of(caller.user)) is not None:
                    _update_seat(change, seat, caller, dm)


def _update_seat(change: Change, index: int, caller: Caller, dm: bool | None) -> None:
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


async def stored_about(sessions: Sessions, user: int) -> dict[str, object]:
    """Everything that is stored under this person's id, and nothing about anyone else."""
    games = []
    for session in await stored.of_user(sessions.db, user):
        index = session.seat_of(user)
        history = await sessions.whole_history(session) if index is not None else []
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
    return {
        "user": str(user),
        "preferences": (await users.preferences(sessions.db, user)).model_dump(),
        "games": games,
        "seasons": await entrants.stored_about(sessions, user),
        "results": [_as_downloaded(result) for result in await results.of_user(sessions.db, user)],
    }


def _as_downloaded(result: Result) -> dict[str, object]:
    fields = asdict(result)
    return {"game": fields.pop("session_id"), "kind": fields.pop("game_id"), **fields}


async def forget(sessions: Sessions, user: int) -> None:
    """Delete a person's data. Their seats become anonymous and go to the computer; their solo games go whole."""
    # Seasons come first, so that none can seat them at a new table meanwhile.
    await entrants.forget(sessions, user)
    for session in await stored.of_user(sessions.db, user):
        with suppress(SetAside):
            async with sessions.edit(session.id) as change:
                _anonymise(change, user)
        if session.solo:
            await stored.delete(sessions.db, session.id)
    await users.delete(sessions.db, user)


def _anonymise(change: Change, user: int) -> None:
    session = change.session
    seats.forget_voter(session, user)
    for index, seat in reversed(list(enumerate(session.seats))):
        if seat.resigned == user:
            seat.abandoned, seat.resigned, seat.resigned_name = seat.given_up, None, ""
            seat.name = seat.name if seat.user not in (None, user) else _anonymous(index)
        if seat.user != user:
            continue
        if change.dealt is None:
            lobby.unseat(change, index)
        else:
            finished = session.status in ("over", "cancelled")
            successor = Seat(user=None, name=_anonymous(index), abandoned=not finished, deleted=finished)
            seats.hand_over(change, index, successor)
    lobby.forget_invitation(change, user)
    for former in session.former:
        if former.user == user:
            former.user, former.name = None, _anonymous(former.seat)


def _anonymous(index: int) -> str:
    return f"Anonym {index + 1}"
