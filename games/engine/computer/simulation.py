"""Games between computer players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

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
