"""The computer's levels. Each sees one seat's view and menu, and draws its chances from figures that everybody knows."""

from typing import Any, Literal, TypeAlias, get_args

from games.core.chance import Chance
from games.core.contract import AnyGame
from games.core.foresight import Advice
from games.core.tree import Pick, random_move
from games.core.view import View
from games.engine.search import plain_candidates, study_of, think

Level: TypeAlias = Literal["easy", "normal", "strong"]
"""The levels that a seat can have."""
SEAT_LEVELS: tuple[Level, ...] = get_args(Level)
LEVELS = ("random", *SEAT_LEVELS)


def advise(game: AnyGame, view: View[Any], moves: Pick, level: str) -> Advice:
    chance = _whims(game, view)
    match level:
        case "random":
            return Advice(random_move(moves, chance))
        case "easy":
            return game.advise_simply(view, moves, chance)
        case "normal":
            return game.advise(view, moves, chance)
        case "strong":
            return think(game, view, moves, chance)
    raise ValueError(f"There is no level {level!r}; choose from {', '.join(LEVELS)}.")


def candidates(game: AnyGame, view: View[Any], moves: Pick) -> list[Advice]:
    """The move of `strong`, and then the others that are worth comparing with it."""
    assert game.foresight is not None
    found = [advise(game, view, moves, "strong")]
    if alternatives := game.foresight.alternatives(view, moves, _whims(game, view)):
        found += alternatives
    elif len(studied := study_of(game, view, moves, _whims(game, view)).candidates) > 1:
        found += studied
    else:
        found += plain_candidates(game, view, moves, _whims(game, view))
    first_by_move = {advice.move: advice for advice in reversed(found)}
    return [first_by_move[move] for move in dict.fromkeys(advice.move for advice in found)]


def _whims(game: AnyGame, view: View[Any]) -> Chance:
    return Chance(f"{view.seat} {view.move} {view.scores} {game.whim_seed(view)}")
