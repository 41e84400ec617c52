"""A puzzle, and the stock of them that each game ships in `puzzles/stock.jsonl`."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import TypeAdapter

from games.core.contract import AnyGame
from games.core.text import Speaker
from games.engine.judge.futures import Line
from games.engine.judge.reasons import Reasons
from games.engine.match import Match
from games.engine.review.telling import line_in_words

STOCK = "puzzles/stock.jsonl"


@dataclass(frozen=True)
class Answer:
    right: list[str]
    """The moves that take the one best decision."""
    harmless: list[str]
    """Those after which it can still be taken."""
    lines: tuple[Line, Line]
    """The best, and the best of the wrong ones."""
    chances: tuple[float, float]
    reasons: Reasons
    points: float
    """Of the final lead, between them. It is 0 where the chances decide."""

    def told(self, start: Match, say: Speaker) -> Iterator[str]:
        for key, line in zip(("puzzle-best", "puzzle-next"), self.lines, strict=True):
            yield say(key, line=line_in_words(start, start.waiting_for[0], line, say))
        high, low = (round(100 * chance) for chance in self.chances)
        yield say("puzzle-gap", points=round(self.points), high=high, low=low)
        if why := " ".join(map(say, self.reasons.texts())):
            yield say("review-why", changes=why)


@dataclass(frozen=True)
class Puzzle:
    game: str
    players: int
    seed: int
    revision: int
    moves: list[str]
    """From the deal to its position, each by the first seat that is waited for."""
    answer: Answer


def stock_of(game: AnyGame) -> list[Puzzle]:
    lines = (game.folder / STOCK).read_bytes().splitlines()
    return list(map(TypeAdapter(Puzzle).validate_json, lines))
