"""Opening a table, sitting down and dealing."""

import secrets
from collections.abc import Sequence

import games
from bot.records import Place, Seat, Session
from bot.sessions.service import Sessions
from bot.sessions.sitting import Caller, Change, Sitting
from bot.wording import Refusal
from games.core.chance import Chance
from games.core.packs import Pack


def new_seed() -> int:
    return secrets.randbits(128)


async def open_lobby(
    sessions: Sessions, caller: Caller, place: Place, game: str, pack: Pack, language: str, variants: Sequence[str]
) -> Change:
    session = _new_session(sessions, caller, place, game, pack, language, variants)
    async with sessions.create(session, pack) as change:
        join(change, caller)
    return change


async def rematch(sessions: Sessions, caller: Caller, finished: Sitting) -> Change:
    """The same game, options and computer seats. The other people are invited, never seated unasked."""
    finished.require("over", "cancelled")
    finished.seat_of(caller)
    old = finished.session
    place = old.place.model_copy(update={"fault": None})
    session = _new_session(sessions, caller, place, old.game, finished.pack, old.language, old.variants)
    async with sessions.create(session, finished.pack) as change:
        join(change, caller)
        for _ in old.computers[: len(old.seats) - 1]:
            add_computer(change, caller)
    return change


def _new_session(
    sessions: Sessions, caller: Caller, place: Place, game: str, pack: Pack, language: str, variants: Sequence[str]
) -> Session:
    # A random id cannot be guessed, and is not handed out again after a backup is restored.
    return Session(
        id=secrets.randbits(52),
        game=game,
        place=place,
        host=caller.user,
        language=language,
        pack=pack.digest,
        variants=list(variants),
        created=sessions.clock(),
    )


def join(change: Change, caller: Caller) -> None:
    change.require("lobby")
    session = change.session
    if caller.user in session.people:
        raise Refusal("already-seated")
    if session.computers and len(session.seats) == change.game.player_counts[-1]:
        session.seats.pop(session.computers[-1])
    seat = caller.new_seat()
    seat.dm = seat.dm or session.solo
    _sit(change, seat)


def add_computer(change: Change, caller: Caller) -> None:
    change.require("lobby")
    if not change.manages(caller):
        change.seat_of(caller)
    _sit(change, Seat(user=None, name=f"Computer {len(change.session.computers) + 1}"))


def remove_computer(change: Change, caller: Caller) -> None:
    change.require("lobby")
    if not change.manages(caller):
        change.seat_of(caller)
    if not change.session.computers:
        raise Refusal("no-computer")
    change.session.seats.pop(change.session.computers[-1])
    change.refresh_table()


def _sit(change: Change, seat: Seat) -> None:
    most = change.game.player_counts[-1]
    if len(change.session.seats) >= most:
        raise Refusal("table-full", most=most)
    change.session.seats.append(seat)
    change.refresh_table()


def leave(change: Change, caller: Caller) -> None:
    change.require("lobby")
    session = change.session
    session.seats.pop(change.seat_of(caller))
    if not session.people:
        change.close("cancelled")
    elif session.host == caller.user:
        session.host = session.people[0]
    change.refresh_table()


def require_host(change: Change, caller: Caller) -> None:
    if caller.user != change.session.host and not change.manages(caller):
        raise Refusal("host-only")


def start(change: Change, caller: Caller) -> None:
    change.require("lobby")
    require_host(change, caller)
    session, fewest = change.session, change.game.player_counts[0]
    if len(session.seats) < fewest:
        raise Refusal("too-few", fewest=fewest)
    seed = new_seed()
    session.seats = Chance(f"seats:{seed}").shuffled(session.seats)
    session.status = "running"
    change.record(games.start(session.game, len(session.seats), seed, session.variants, change.pack), None, "deal")
