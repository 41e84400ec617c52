"""Plays moves on in deals that are imagined from one seat's view."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, TypeAlias

from games.core.contract import AnyGame
from games.core.text import Text
from games.core.turn import Rehearsal
from games.core.view import View
from games.engine.imagining import Deals, roll_out

Line: TypeAlias = tuple[str, ...]
"""Moves that one seat makes in a row. Only the last may reveal something."""
Figures: TypeAlias = dict[str, float]
"""By the stored form of each figure's name."""
FEWEST_DEALS, MOST_DEALS = 4, 600
MOST_GLIMPSES, ESTIMATED_DEALS = 24, 6
LAST_MOVES = 20
"""Within so many moves of the end, there is ever less room for the players to do better than their habit."""


@dataclass(frozen=True)
class Glimpse:
    """How things stand in one deal when the seat is next up."""

    figures: Figures
    """Its points by cause, and what else the game measures."""
    chance: float | None
    """The game's own estimate."""


@dataclass(frozen=True)
class Future:
    """How one deal ends."""

    scores: tuple[float, ...]
    """Whoever wins on a tie-break is half a point ahead."""
    doubt: float
    """In points: how far a real game may stray from one that is played by habit."""
    causes: Figures
    upsets: float = 0
    """The share of games that stray much further."""


@dataclass(frozen=True)
class Sample:
    """What came of one line. The samples of one call have met the same deals, so that luck cancels between them."""

    glimpses: list[Glimpse] = field(default_factory=list)
    futures: list[Future] = field(default_factory=list)

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(self.glimpses + other.glimpses, self.futures + other.futures)


def sample(
    game: AnyGame, view: View[Any], lines: Sequence[Line], seconds: float, salt: object, hasty: bool = False
) -> list[Sample]:
    """`seconds` is turned into a number of moves, so the same view gives the same samples on any machine.

    A `hasty` sample has no futures if the game has an estimate to put in their place.
    """
    deals, samples, spent = Deals(game, view, salt), [Sample() for _ in lines], 0
    budget, seat = seconds * deals.foresight.moves_per_second, view.seat
    for number in range(MOST_DEALS):
        enough = spent >= budget or (number == MOST_GLIMPSES and not samples[0].futures)
        if enough and number >= (2 if hasty and samples[0].futures else FEWEST_DEALS):
            break
        for line, found in zip(lines, samples, strict=True):
            turn, moves = deals.after(line, number), 0
            if line and seat is not None and number < MOST_GLIMPSES:
                moves += roll_out(game, turn, lambda table: seat not in game.waiting_for(table.state))
                moves += roll_out(game, turn, lambda table: seat in game.waiting_for(table.state))
                figures = figures_of([*game.breakdown(turn, seat), *deals.foresight.measures(turn, seat)])
                found.glimpses.append(Glimpse(figures, estimate(deals, turn, seat)))
            if not (hasty and found.glimpses and found.glimpses[0].chance is not None):
                moves += roll_out(game, turn)
                found.futures.append(_ending(deals, turn, moves))
            spent += 2 + moves
    return samples


def estimate(deals: Deals, turn: Rehearsal[Any, Any], seat: int) -> float | None:
    """The game's own estimate of the seat's chance, if it has one."""
    if deals.game.waiting_for(turn.state):
        return deals.foresight.chance_to_win(turn, seat)
    if deals.foresight.chance_to_win(deals.table(0), seat) is None:
        return None
    winners = deals.game.winners(turn.state)
    return (seat in winners) / max(1, len(winners))


def estimates(deals: Deals) -> list[float] | None:
    """Every seat's chance by the game's own estimate, once the present turn is over."""
    game, view, totals = deals.game, deals.view, [0.0] * len(deals.view.scores)
    for number in range(ESTIMATED_DEALS):
        turn = deals.after((), number)
        roll_out(game, turn, lambda table: game.waiting_for(table.state) != view.waiting_for)
        for seat in range(len(totals)):
            if (chance := estimate(deals, turn, seat)) is None:
                return None
            totals[seat] += chance + 1e-9
    return [total / sum(totals) for total in totals]


def _ending(deals: Deals, turn: Rehearsal[Any, Any], moves: int) -> Future:
    game, view = deals.game, deals.view
    scores, winners = game.scores(turn), game.winners(turn.state)
    beaten = max((score for seat, score in enumerate(scores) if seat not in winners), default=min(scores))
    ranked = tuple(max(score, beaten + 0.5) if seat in winners else score for seat, score in enumerate(scores))
    to_come = fmean(abs(then - now) for then, now in zip(scores, view.scores, strict=True))
    causes = {} if view.seat is None else figures_of(game.breakdown(turn, view.seat))
    upsets = 0 if view.pack == game.house_pack else deals.foresight.upsets
    return Future(ranked, deals.foresight.doubt * to_come * min(1, moves / LAST_MOVES), causes, upsets)


def figures_of(named: Iterable[tuple[Text, float]]) -> Figures:
    figures: Figures = {}
    for name, value in named:
        key = name.stored
        figures[key] = figures.get(key, 0) + value
    return figures
