"""The one way to start from a position: a private, unrated session against the computer."""

from dataclasses import replace
from hashlib import sha256

import games
from bot.sessions import progress
from bot.sessions.actions import lobby
from bot.sessions.change import Change
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.session import Exercise, Place, Seat
from bot.sessions.service import Sessions
from games import Match
from games.engine.levels import Level


def private_place(user: int, kind: str, game_id: str) -> Place:
    """A channel that Discord cannot have. A person has one for each kind and game."""
    return Place(channel=-int(sha256(f"{user} {kind} {game_id}".encode()).hexdigest()[:15], 16))


async def find(sessions: Sessions, user: int, kind: str, game_id: str) -> LoadedSession | None:
    """The person's exercise of this kind and game, even if it is over."""
    return await sessions.latest_in(private_place(user, kind, game_id).channel)


async def start(
    sessions: Sessions,
    caller: Caller,
    exercise: Exercise,
    match: Match,
    seat: int,
    level: Level = "normal",
    name: str = "",
) -> Change:
    """It takes the place of the caller's last one of this kind and game, so that they never pile up."""
    setup = match.setup
    plan = lobby.Plan(setup.game.id, setup.pack, caller.language, sorted(setup.variants), name=name)
    place = private_place(caller.user, exercise.kind, setup.game.id)
    session = lobby.new_session(caller, place, plan, sessions.clock())
    session.exercise, session.hints = exercise, exercise.free
    session.seats = [Seat(user=None, name=f"Computer {number}", level=level) for number in range(1, setup.players)]
    session.seats.insert(seat, caller.new_seat(session))
    async with sessions.create(session, setup.pack) as change:
        _set_up(change, match)
        set_checkpoint(change)
    return change


def set_checkpoint(change: Change) -> None:
    assert change.session.exercise is not None
    change.session.exercise.checkpoint = change.match.dump(with_pack=False)


def go_back(change: Change) -> None:
    """Return to the checkpoint, even from the game's end. All controls so far become stale."""
    exercise = change.session.exercise
    assert exercise is not None
    exercise.halted, exercise.verdict = False, ""
    earlier = games.load(exercise.checkpoint, change.pack)
    _set_up(change, earlier.with_tickets_raised(max(change.match.position.tickets) + 1))


def _set_up(change: Change, match: Match) -> None:
    """Nothing is told of how the position arose, and nothing before it can be undone."""
    position = replace(match.position, events=(), last_move="", revealed=False, checkpoint=None, orders=())
    change.session.status = "running"
    progress.record(change, Match(match.setup, position), None, "deal")
    for seat in change.session.seats:
        seat.last_move, seat.scores_then = change.session.entries, list(match.scores)
