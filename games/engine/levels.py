"""The computer's levels. Each sees one seat's view and menu, and draws its chances from figures that everybody knows."""

from typing import Any, Literal, TypeAlias, get_args

from games.core.chance import Chance
from games.core.contract import AnyGame
from games.core.foresight import Advice
from games.core.text import Text
from games.core.tree import Pick, random_move
from games.core.view import View
from games.engine.search import think

Level: TypeAlias = Literal["easy", "normal", "strong"]
"""The levels that a seat can have."""
SEAT_LEVELS: tuple[Level, ...] = get_args(Level)
LEVELS = ("random", *SEAT_LEVELS)


def advise(game: AnyGame, view: View[Any], moves: Pick, level: str) -> Advice:
    chance = Chance(f"{view.seat} {view.move} {view.scores} {game.whim_seed(view)}")
    match level:
        case "random":
            return Advice(random_move(moves, chance), Text("because-chance"))
        case "easy":
            return game.advise_simply(view, moves, chance)
        case "normal":
            return game.advise(view, moves, chance)
        case "strong":
            return think(game, view, moves, chance)
    raise ValueError(f"There is no level {level!r}; choose from {', '.join(LEVELS)}.")
