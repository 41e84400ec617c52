"""Games between computer players."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from games.engine.match import Match


def play_out(match: Match, levels: Sequence[str]) -> Iterator[tuple[int, Match]]:
    """Each mover and the match after their move, to the end of the game."""
    while match.waiting_for:
        seat = match.waiting_for[0]
        match = match.play(seat, match.suggest(seat, levels[seat]))
        yield seat, match


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    moves: int
    tally: dict[str, float]


def outcome(match: Match, levels: Sequence[str]) -> Outcome:
    """Play the match to its end, and sum it up."""
    last = match
    for _, after in play_out(match, levels):
        last = after
    return Outcome(last.winners, last.scores, last.position.number, last.game.tally(last.table))


def tallies(outcomes: Sequence[Outcome]) -> dict[str, list[float]]:
    """Each figure's values, from the games in which it came up."""
    values = defaultdict(list)
    for game in outcomes:
        for name, value in game.tally.items():
            values[name].append(value)
    return dict(sorted(values.items()))


def win_share(outcomes: Sequence[Outcome], seat: int) -> float:
    """The share of the games that the seat won. Shared wins are split, so all shares add up to one."""
    return fmean((seat in game.winners) / max(1, len(game.winners)) for game in outcomes)
