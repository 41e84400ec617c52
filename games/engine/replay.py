"""Playing a match's moves again from its deal, and going back to where they lead."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from games.core.events import Rewound, StoredEvent
from games.core.orders import stopped
from games.engine import standing_orders
from games.engine.errors import IllegalMove
from games.engine.match import Match
from games.engine.position import Position, Setup


class PlayedMove(NamedTuple):
    seat: int
    move: str
    scores: tuple[int, ...]
    """Everybody's, after the move."""


def replayed(setup: Setup, moves: Iterable[tuple[int, str]]) -> Iterator[Match]:
    """Yields the deal, and then the match after each seat's move. Raises `IllegalMove`."""
    match = Match.deal(setup)
    yield match
    for seat, move in moves:
        match = match.play(seat, move)
        yield match


def position_after(match: Match, moves: Sequence[PlayedMove]) -> Position[Any] | None:
    """Where these moves lead from the match's deal. None if one is illegal or gives other scores than it did."""
    matches = replayed(match.setup, ((played.seat, played.move) for played in moves))
    earlier = next(matches)
    try:
        for played, earlier in zip(moves, matches, strict=True):
            if earlier.scores != tuple(played.scores):
                return None
    except IllegalMove:
        return None
    return earlier.position


def rewound(match: Match, earlier: Position[Any], seat: int, secrets: bool) -> Match:
    """The match set back to the start of this seat's earlier turn. `secrets` says that some were seen since."""
    position = replace(
        earlier,
        tickets=match.position.tickets,
        events=(StoredEvent.of(Rewound(seat, int(secrets))),),
        last_move="",
        revealed=False,
        checkpoint=None,
        orders=(),
    )
    return Match(match.setup, position).with_tickets_raised(1)


def orders_lost_to_rewind(match: Match, seat: int) -> list[StoredEvent]:
    """The alert for a seat whose standing orders a rewind of this match cancels; empty if it has none."""
    if not standing_orders.orders_of(match, seat):
        return []
    return [StoredEvent.order_stopped(stopped("rewind"), seat)]
