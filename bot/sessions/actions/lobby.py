"""Opening a table, sitting down and dealing."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

import games
from bot.sessions import notices, progress, reach, waits
from bot.sessions.change import Change
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.controls import Action
from bot.sessions.model.outbox import Button, Notice
from bot.sessions.model.session import NOBODY, Pace, Place, Seat, Session
from bot.sessions.service import Sessions
from bot.sessions.store import outbox
from bot.wording import Closed, Refusal
from games.core.chance import Chance
from games.core.packs import Pack
from games.engine.levels import Level

MOST_OPEN_GAMES = 25


async def require_room(sessions: Sessions, caller: Caller) -> None:
    if sum(session.open for session in await sessions.seated_in(caller.user)) >= MOST_OPEN_GAMES:
        raise Refusal("too-many-games", limit=MOST_OPEN_GAMES)


async def require_free_dm(sessions: Sessions, channel: int) -> None:
    if await sessions.open_in(channel):
        raise Refusal("solo-running")


def new_seed() -> int:
    return secrets.randbits(128)


@dataclass(frozen=True)
class Plan:
    """What a lobby is opened for."""

    game_id: str
    pack: Pack
    language: str
    variants: Sequence[str] = ()
    pace: Pace = "live"
    computers: Sequence[Level] = ()
    rematch_of: int | None = None
    name: str = ""
    invited: Sequence[int] = ()
    friendly: bool = False
    practice: bool = False


def new_session(caller: Caller, place: Place, plan: Plan, now: float) -> Session:
    options = {name: value for name, value in vars(plan).items() if name not in ("game_id", "pack", "computers")}
    return Session(
        # A random id cannot be guessed, and is not handed out again after a backup is restored.
        id=secrets.randbits(52),
        game=plan.game_id,
        place=place,
        host=caller.user,
        pack=plan.pack.digest,
        created=now,
        active=now,
        **options,
    )


async def open_lobby(
    sessions: Sessions, caller: Caller, place: Place, plan: Plan, and_start: bool = False
) -> Change:
    async with sessions.create(new_session(caller, place, plan, sessions.clock()), plan.pack) as change:
        join(change, caller)
        for level in plan.computers:
            add_computer(change, caller, level=level)
        if and_start:
            start(change, caller)
    return change


async def rematch(sessions: Sessions, caller: Caller, finished: LoadedSession) -> Change:
    """Open a lobby with the same game, options and computer seats. The other people are never seated unasked."""
    finished.require("over", "cancelled")
    old = finished.session
    if old.private:
        raise Refusal("not-in-exercise")
    if caller.user not in (*old.people, *old.resigners):
        raise Refusal("not-seated")
    await require_room(sessions, caller)
    language = caller.language if old.solo else old.language
    plan = Plan(
        old.game,
        finished.pack,
        language,
        old.variants,
        old.pace,
        list(old.opponents.values()),
        old.id,
        invited=[*old.people, *old.resigners] if old.invited else (),
        friendly=old.friendly,
        practice=old.practice,
    )
    return await open_lobby(sessions, caller, old.place.model_copy(update={"fault": None}), plan)


def announce_rematch(change: Change, caller: Caller) -> None:
    """Fetch the other players of this finished game, those who resigned included."""
    session, join_it = change.session, [Button.of("join", Action.REMATCH)]
    name = caller.name_at(session)
    if others := [index for index, seat in enumerate(session.seats) if seat.user not in (None, caller.user)]:
        notices.announce(change, "rematch-offered", others, join_it, name=name)
    for user in session.resigners.keys() - {caller.user}:
        change.send(Notice(key="rematch-offered", facts={"name": name}, buttons=join_it, invite=user), None)


def bars_entry(session: Session, user: int) -> str | None:
    """The message that says why this lobby is not for this person, if it is not."""
    if user in session.removed:
        return "you-were-removed"
    if session.invited and user not in (session.host, *session.invited):
        return "invitation-only"
    return None


def call_guests(change: Change, caller: Caller, into_thread: bool) -> None:
    """Ping the invited people. A mention is also what brings them, and their host, into a thread."""
    session, join_it = change.session, [Button.of("join", Action.JOIN)]
    mention = [index for index, seat in enumerate(session.seats) if into_thread and seat.user == caller.user]
    facts = {"name": caller.name_at(session)}
    change.send(Notice(key="you-are-invited", facts=facts, buttons=join_it, mention=mention, guests=True), None)


def join(change: Change, caller: Caller) -> None:
    if change.session.status == "running" and caller.user not in change.session.people:
        raise Closed("join-running")
    change.require("lobby")
    session = change.session
    if caller.user in session.people:
        raise Refusal("already-seated")
    if refusal := bars_entry(session, caller.user):
        raise Refusal(refusal)
    most = change.game.player_counts[-1]
    if caller.user in session.invited and len(session.people) == most and session.host in session.people:
        raise Refusal("host-has-your-seat")
    if session.computers and len(session.seats) == most:
        session.seats.pop(session.computers[-1])
    seat = caller.new_seat(session)
    seat.dm = seat.dm or session.solo
    _sit(change, seat)


def _require_say_in_computers(change: Change, caller: Caller, seen: int | None) -> None:
    """A button carries the number of computers that it was pressed beside, so a double press counts once."""
    if seen not in (None, len(change.session.computers)):
        raise Refusal("lobby-changed")
    change.require("lobby")
    if not change.manages(caller):
        change.seat_of(caller)


def add_computer(change: Change, caller: Caller, seen: int | None = None, level: Level = "normal") -> None:
    _require_say_in_computers(change, caller, seen)
    _sit(change, Seat(user=None, name=f"Computer {len(change.session.computers) + 1}", level=level))


def set_level(change: Change, caller: Caller, computer: int, level: Level) -> None:
    """Set the level of the first, second or later computer, counted from 0."""
    _require_say_in_computers(change, caller, None)
    if computer >= len(change.session.computers):
        raise Refusal("lobby-changed")
    change.session.seats[change.session.computers[computer]].level = level
    change.refresh_table()


def set_rated(change: Change, caller: Caller, rated: bool) -> None:
    require_hosted_lobby(change, caller)
    change.session.friendly = not rated
    change.refresh_table()


def remove_computer(change: Change, caller: Caller, seen: int | None = None) -> None:
    _require_say_in_computers(change, caller, seen)
    if not change.session.computers:
        raise Refusal("no-computer")
    change.session.seats.pop(change.session.computers[-1])
    change.refresh_table()


def _sit(change: Change, seat: Seat) -> None:
    most = change.game.player_counts[-1]
    if len(change.session.seats) >= most:
        raise Refusal("table-full", most=most)
    change.session.seats.append(seat)
    waits.touch(change)
    change.refresh_table()


def choose_dm(change: Change, caller: Caller, on: bool) -> None:
    """Switch the caller's DMs for this session. In a lobby, that also seats them."""
    change.require("lobby", "running")
    if caller.user not in change.session.people and change.session.status == "lobby":
        join(change, caller)
    reach.switch_dm(change, caller.user, on)


def leave(change: Change, caller: Caller) -> None:
    if change.session.status == "running" and caller.user in change.session.people:
        raise Refusal("leave-running")
    change.require("lobby")
    session = change.session
    if caller.user in session.awaited_guests:
        _withdraw_invitation(change, caller.user)
    else:
        unseat(change, change.seat_of(caller), keeps_hosting=change.manages(caller))


def remove(change: Change, caller: Caller, user: int) -> None:
    """Take a person out of the lobby, or withdraw their invitation, for good."""
    require_hosted_lobby(change, caller)
    session = change.session
    if user in (caller.user, session.host):
        raise Refusal("cannot-remove-host")
    session.removed.append(user)
    _withdraw_invitation(change, user)
    if (seat := session.seat_of(user)) is not None:
        unseat(change, seat)


def _withdraw_invitation(change: Change, user: int) -> None:
    change.session.invited = [NOBODY if each == user else each for each in change.session.invited]
    change.refresh_table()


def unseat(change: Change, index: int, keeps_hosting: bool = False) -> None:
    session = change.session
    change.statements += [outbox.dropping_notices(session.id, later) for later in range(index, len(session.seats))]
    if session.seats.pop(index).user == session.host and not keeps_hosting:
        session.host = next(iter(session.people), None)
    if session.host is None:
        progress.close(change, "cancelled")
    change.refresh_table()


def forget_invitation(change: Change, user: int) -> None:
    """Take this person's id off the session's lists. A lobby that was by invitation stays so."""
    session = change.session
    if user in session.invited:
        _withdraw_invitation(change, user)
    session.removed = [each for each in session.removed if each != user]
    if session.host == user:
        session.host = next(iter(session.people), None)
    if session.status == "lobby" and session.host is None:
        progress.close(change, "cancelled")


def require_hosted_lobby(change: Change, caller: Caller) -> None:
    change.require("lobby")
    if caller.user != change.session.host and not change.manages(caller):
        raise Refusal("host-only")


def start(change: Change, caller: Caller) -> None:
    require_hosted_lobby(change, caller)
    session, fewest = change.session, change.game.player_counts[0]
    if len(session.seats) < fewest:
        raise Refusal("too-few", fewest=fewest)
    if not session.people:
        raise Refusal("nobody-seated")
    seed = new_seed()
    change.statements += [outbox.dropping_notices(session.id, seat) for seat in range(len(session.seats))]
    session.seats = Chance(f"seats:{seed}").shuffled(session.seats)
    session.status = "running"
    session.settle_rating()
    progress.record(
        change, games.start(session.game, len(session.seats), seed, session.variants, change.pack), None, "deal"
    )


def move_table(change: Change, caller: Caller, place: Place) -> None:
    """Move the table: to another server only if its own channel is lost, since the other players may not be there."""
    change.require("lobby", "running", "archived")
    change.seat_of(caller)
    session = change.session
    if session.solo or (place.guild != session.place.guild and not session.place.fault):
        raise Refusal("cannot-move-there")
    session.place = place
    reach.regain_channel(change)
    for index, seat in enumerate(session.seats):
        if not session.by_dm(seat):
            reach.tell_again(change, index)
    change.repost_table()
    change.refresh_all()


def move_back(change: Change, place: Place) -> None:
    """Undo a move to a channel that the bot turned out not to be able to post in."""
    change.session.place = place
    change.refresh_all()
