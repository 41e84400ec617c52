"""A puzzle, and the stock of them that each game ships in `puzzles/stock.jsonl`."""

from collections.abc import Iterator

from pydantic import BaseModel

from games.core.text import Speaker
from games.engine.match import Match
from games.engine.position import Setup
from games.engine.review.reviewer import Finding
from games.engine.review.telling import line_in_words
from games.registry import GAMES


class Puzzle(BaseModel):
    game: str
    players: int
    seed: int
    revision: int
    moves: list[str]
    """From the deal to its position, each by the first seat that is waited for."""
    seat: int
    finding: Finding
    """The answer against the next best move."""

    def start(self) -> Match:
        game = GAMES[self.game]
        match = Match.deal(Setup(game, game.house_pack, self.players, frozenset(), self.seed, self.revision))
        for move in self.moves:
            match = match.play(match.waiting_for[0], move)
        return match

    def explanation(self, start: Match, say: Speaker) -> Iterator[str]:
        found = self.finding
        for key, line, chance in zip(("best", "next"), (found.better_line, found.worse_line), found.chances, strict=True):
            yield say(f"puzzle-{key}", line=line_in_words(start, self.seat, line, say), percent=round(100 * chance))
        if why := " ".join(map(say, found.reasons.texts())):
            yield say("review-why", changes=why)


def game_of(day: int) -> str:
    """A day is counted from 1970, in UTC."""
    return list(GAMES)[day % len(GAMES)]


def stock_of(game_id: str) -> list[Puzzle]:
    lines = (GAMES[game_id].folder / "puzzles" / "stock.jsonl").read_text(encoding="utf-8").splitlines()
    return [Puzzle.model_validate_json(line) for line in lines]


def from_stock(day: int) -> Puzzle:
    stock = stock_of(game_of(day))
    return stock[day // len(GAMES) % len(stock)]
