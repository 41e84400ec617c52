"""Going back to the start of an earlier turn, which everybody must agree to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from bot.models.history import Entry
from bot.models.session import Vote
from bot.sessions.actions import votes
from bot.sessions.change import Change
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.service import Sessions
from bot.wording import Refusal
from games import IllegalMove, Match
from games.core.events import Rewound, StoredEvent
from games.core.orders import STOPPED
from games.core.text import Text
from games.engine import standing_orders
from games.engine.position import Position


def moves_in_force(entries: Sequence[Entry]) -> list[Entry]:
    """The moves that have not been taken back, in order."""
    line: list[Entry] = []
    for entry in entries:
        line[entry.number - bool(entry.move) :] = [entry] if entry.move else []
    return line


def turn_starts(entries: Sequence[Entry]) -> list[Entry]:
    """The first move of each turn that a person played, latest first."""
    line = moves_in_force(entries)
    starts = (entry for index, entry in enumerate(line) if not index or line[index - 1].seat != entry.seat)
    return [entry for entry in starts if entry.by != "computer"][::-1]


async def propose(sessions: Sessions, caller: Caller, loaded: LoadedSession, entry_id: int) -> tuple[Change, Text]:
    def open_vote(change: Change, target: Entry, secrets: bool) -> Text:
        vote = Vote(kind="rewind", seat=target.seat, entry=target.id, number=target.number, secrets=secrets)
        change.session.votes = [
            other for other in change.session.votes if other.kind != "rewind" or other.entry == target.id
        ]
        return votes.propose(change, caller, vote)

    return await _vote(sessions, caller, loaded, entry_id, open_vote)


async def agree(sessions: Sessions, caller: Caller, loaded: LoadedSession, vote: Vote) -> tuple[Change, Text]:
    return await _vote(
        sessions, caller, loaded, vote.entry, lambda change, *_: votes.answer(change, caller, vote.id, True)
    )


async def _vote(
    sessions: Sessions,
    caller: Caller,
    loaded: LoadedSession,
    entry_id: int,
    cast: Callable[[Change, Entry, bool], Text],
) -> tuple[Change, Text]:
    loaded.seat_of(caller)
    loaded.require("running")
    entries = await sessions.unbroken_history(loaded.session)
    target = next((entry for entry in turn_starts(entries) if entry.id == entry_id), None)
    if target is None or target.seat is None:
        raise Refusal("rewind-gone")
    before = moves_in_force(entries)[: target.number - 1]
    position = await sessions.workers.on_match(_replayed, loaded.match, before)
    if position is None:
        raise Refusal("rewind-other-rules")
    secrets = any(entry.revealed for entry in entries if entry.id >= target.id)
    async with sessions.edit(loaded.session.id) as change:
        if change.session.entries != loaded.session.entries:
            raise Refusal("press-again")
        result = cast(change, target, secrets)
        if any(vote.kind == "rewind" and vote.carried for vote in change.session.votes):
            change.session.votes = [vote for vote in change.session.votes if vote.kind != "rewind"]
            tickets = tuple(ticket + 1 for ticket in change.match.position.tickets)
            told = (StoredEvent.of(Rewound(target.seat, int(secrets))),)
            rewound = replace(position, tickets=tickets, events=told, last_move="", revealed=False, checkpoint=None)
            for index, seat in enumerate(change.session.seats):
                seat.wait = None
                seat.alerts = [StoredEvent(f"{STOPPED}rewind", {}, index)] * bool(
                    standing_orders.orders_of(change.match, index)
                )
            change.record(Match(change.match.setup, rewound), None, "rewind")
            change.refresh_notices()
    return change, result


def _replayed(match: Match, moves: Sequence[Entry]) -> Position[Any] | None:
    """None if the rules have been corrected since, so that the moves no longer lead where they did."""
    earlier = Match.deal(match.setup)
    for entry in moves:
        try:
            earlier = earlier.play(entry.seat or 0, entry.move)
        except IllegalMove:
            return None
        if earlier.scores != entry.scores:
            return None
    return earlier.position
