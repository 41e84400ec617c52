"""Which game and which puzzle of the stock a day has. Days are counted from 1970, in UTC."""

from games.core.contract import AnyGame
from games.engine.puzzles.puzzle import Puzzle, stock_of
from games.registry import GAMES


def game_of(day: int) -> AnyGame:
    return list(GAMES.values())[day % len(GAMES)]


def from_stock(day: int) -> Puzzle:
    stock = stock_of(game_of(day))
    return stock[day // len(GAMES) % len(stock)]
