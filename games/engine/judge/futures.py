"""Plays moves on to the end of the game, in deals that are imagined from one seat's view."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, TypeAlias

from games.core.contract import AnyGame
from games.core.turn import Rehearsal
from games.core.view import View
from games.engine.imagining import Deals, roll_out

Line: TypeAlias = tuple[str, ...]
"""Moves that one seat makes in a row. Only the last may reveal something."""
Figures: TypeAlias = dict[str, float]
"""By the stored form of each figure's name."""
FEWEST_DEALS, MOST_DEALS = 4, 600
LAST_MOVES = 20
"""Within so many moves of the end, there is ever less room for the players to do better than their habit."""


@dataclass(frozen=True)
class Future:
    scores: tuple[float, ...]
    """At the end. Whoever wins on a tie-break is half a point ahead."""
    doubt: float
    """In points: how far a real game may stray from one that is played by habit."""
    soon: Figures = field(default_factory=dict)
    """The seat's points by cause, and what else the game measures, when it is next up."""
    last: Figures = field(default_factory=dict)
    """Its points by cause at the end."""


def sample(
    game: AnyGame, view: View[Any], lines: Sequence[Line], seconds: float, salt: object, explained: bool = False
) -> list[list[Future]]:
    """Each line's futures. All lines meet the same deals and dice, so that luck cancels between them.

    `seconds` is turned into a number of moves, so the same view gives the same futures on any machine.
    """
    deals, futures, spent = Deals(game, view, salt), [list[Future]() for _ in lines], 0
    for number in range(MOST_DEALS):
        if number >= FEWEST_DEALS and spent >= seconds * deals.foresight.moves_per_second:
            break
        for line, found in zip(lines, futures, strict=True):
            future, moves = _play_on(deals, deals.after(line, number), explained)
            found.append(future)
            spent += 1 + moves
    return futures


def _play_on(deals: Deals, turn: Rehearsal[Any, Any], explained: bool) -> tuple[Future, int]:
    game, seat, moves, soon, last = deals.game, deals.view.seat, 0, {}, {}
    if explained and seat is not None:
        moves += roll_out(game, turn, lambda table: seat not in game.waiting_for(table.state))
        moves += roll_out(game, turn, lambda table: seat in game.waiting_for(table.state))
        soon = _figures([*game.breakdown(turn, seat), *deals.foresight.measures(turn, seat)])
    moves += roll_out(game, turn)
    if explained and seat is not None:
        last = _figures([*game.breakdown(turn, seat)])
    scores, winners = game.scores(turn), game.winners(turn.state)
    beaten = max((score for other, score in enumerate(scores) if other not in winners), default=min(scores))
    ranked = tuple(max(score, beaten + 0.5) if other in winners else score for other, score in enumerate(scores))
    to_come = fmean(abs(then - now) for then, now in zip(scores, deals.view.scores, strict=True))
    return Future(ranked, deals.foresight.doubt * to_come * min(1, moves / LAST_MOVES), soon, last), moves


def _figures(named: Sequence[tuple[Any, float]]) -> Figures:
    figures: Figures = {}
    for name, value in named:
        figures[name.stored] = figures.get(name.stored, 0) + value
    return figures
