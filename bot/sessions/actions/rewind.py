"""Going back to the start of an earlier turn, which everybody must agree to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.sessions import progress
from bot.sessions.actions import votes
from bot.sessions.change import Change
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.history import Entry, moves_in_force
from bot.sessions.model.session import Vote
from bot.sessions.service import Sessions
from bot.sessions.story import turn_summary
from bot.wording import Refusal
from games.core.text import LANGUAGES, Text
from games.engine import replay
from games.engine.position import Position
from games.engine.replay import PlayedMove


def turn_starts(entries: Sequence[Entry]) -> list[Entry]:
    """The first move of each turn that a person played, latest first."""
    line = moves_in_force(entries)
    starts = (entry for index, entry in enumerate(line) if not index or line[index - 1].seat != entry.seat)
    return [entry for entry in starts if entry.by != "computer"][::-1]


@dataclass(frozen=True)
class Target:
    """A turn to go back to, worked out outside the session's lock."""

    vote: Vote
    """The motion, not yet opened."""
    position: Position[Any]
    entries: int
    """The length of the history that it was worked out from."""


async def find_target(sessions: Sessions, caller: Caller, loaded: LoadedSession, entry_id: int) -> Target:
    loaded.seat_of(caller)
    loaded.require("running")
    entries = await sessions.unbroken_history(loaded.session)
    start = next((entry for entry in turn_starts(entries) if entry.id == entry_id), None)
    if start is None or start.seat is None:
        raise Refusal("rewind-gone")
    before = [PlayedMove(entry.seat or 0, entry.move, entry.scores) for entry in moves_in_force(entries)]
    position = await sessions.workers.on_match(
        replay.position_after, loaded.match, before[: start.number - 1], owner=caller.user
    )
    if position is None:
        raise Refusal("rewind-other-rules")
    undone = [entry for entry in moves_in_force(entries) if entry.id >= start.id and entry.by != "computer"]
    summary = {
        language: " · ".join(filter(None, turn_summary(loaded.match, loaded.session, entries, start, language)))
        for language in LANGUAGES
    }
    vote = Vote(
        kind="rewind",
        seat=start.seat,
        entry=start.id,
        number=start.number,
        secrets=any(entry.revealed for entry in entries if entry.id >= start.id),
        losers=sorted({entry.seat for entry in undone if entry.seat is not None}),
        turn=summary,
    )
    return Target(vote, position, loaded.session.entries)


def propose(change: Change, caller: Caller, target: Target) -> Text:
    vote, session = target.vote, change.session
    session.votes = [other for other in session.votes if other.kind != "rewind" or other.entry == vote.entry]
    result = votes.propose(change, caller, vote)
    _finish(change, target)
    return result


def agree(change: Change, caller: Caller, target: Target, vote_id: int) -> Text:
    result = votes.answer(change, caller, vote_id, agree=True)
    _finish(change, target)
    return result


def _finish(change: Change, target: Target) -> None:
    """Rewind, if everybody has now agreed."""
    session = change.session
    if session.entries != target.entries:
        raise Refusal("press-again")
    if "carried-rewind" not in change.vote_outcomes.values():
        return
    for index, seat in enumerate(session.seats):
        seat.wait, seat.alerts = None, replay.orders_lost_to_rewind(change.match, index)
    rewound = replay.rewound(change.match, target.position, target.vote.seat or 0, target.vote.secrets)
    progress.record(change, rewound, None, "rewind")
    change.refresh_all()
