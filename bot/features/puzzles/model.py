"""Which game and which puzzle of the stock a day has. Days are counted from 1970, in UTC."""

from games.core.contract import AnyGame
from games.engine.puzzles.puzzle import STOCK, Puzzle, stock_of
from games.registry import GAMES


def _rotation() -> list[AnyGame]:
    return [game for game in GAMES.values() if (game.folder / STOCK).exists()]


def game_of(day: int) -> AnyGame:
    return _rotation()[day % len(_rotation())]


def from_stock(day: int) -> Puzzle:
    stock = stock_of(game_of(day))
    return stock[day // len(_rotation()) % len(stock)]
