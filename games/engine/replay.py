"""Playing a match's moves again from its deal, and going back to where they lead."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from games.core.events import Rewound, StoredEvent
from games.core.orders import stopped
from games.engine import standing_orders
from games.engine.errors import IllegalMove
from games.engine.match import Match
from games.engine.position import Position


class PlayedMove(NamedTuple):
    seat: int
    move: str
    scores: tuple[int, ...]
    """Everybody's, after the move."""


def played_on(match: Match, moves: Iterable[str]) -> Position[Any]:
    """Where these moves lead, each by the first seat that is waited for. Raises `IllegalMove`."""
    for move in moves:
        match = match.play(match.waiting_for[0], move)
    return match.position


def position_after(match: Match, moves: Sequence[PlayedMove]) -> Position[Any] | None:
    """Where these moves lead from the match's deal. None if one is illegal or gives other scores than it did."""
    earlier = Match.deal(match.setup)
    try:
        for played in moves:
            earlier = earlier.play(played.seat, played.move)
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
