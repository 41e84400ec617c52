"""Deals that are made up from one seat's view, and playing on in them by habit."""

from collections.abc import Callable, Sequence
from typing import Any

from games.core.chance import Chance
from games.core.contract import AnyGame
from games.core.foresight import Foresight
from games.core.turn import Rehearsal, Table, clone
from games.core.view import View
from games.engine.running import play_forced_steps, view_of

LONGEST_ROLLOUT = 3000
"""A habit that goes round in circles must not hang the worker."""


class Deals:
    """The same view and salt give the same numbered deals, with the same dice to come."""

    def __init__(self, game: AnyGame, view: View[Any], salt: object) -> None:
        if game.foresight is None:
            raise ValueError(f"{game.title} cannot imagine what is hidden, so its positions cannot be judged.")
        self.game, self.view, self._salt = game, view, salt
        self.foresight: Foresight[Any, Any, Any] = game.foresight
        self._tables: dict[int, Table[Any, Any]] = {}

    def table(self, number: int) -> Table[Any, Any]:
        """For reading only."""
        view = self.view
        if number not in self._tables:
            state = self.foresight.imagine(view, Chance(f"{self._salt} deal {number}"))
            self._tables[number] = Table(view.pack, state, frozenset(view.variants), view.revision)
        return self._tables[number]

    def after(self, moves: Sequence[str], number: int, mover: int | None = None) -> Rehearsal[Any, Any]:
        """A copy of this deal after these moves, by default of the view's seat."""
        table, seat = self.table(number), (self.view.seat or 0) if mover is None else mover
        turn = Rehearsal(table, clone(table.state), seat, Chance(f"{self._salt} dice {number}"))
        for index, move in enumerate(moves):
            if index:
                play_forced_steps(self.game, turn)
            turn.seat = seat
            self.game.perform(turn, move)
            self.game.carry_on(turn)
        return turn


def roll_out(
    game: AnyGame, turn: Rehearsal[Any, Any], far_enough: Callable[[Table[Any, Any]], bool] = lambda table: False
) -> int:
    """Play on by habit, by default to the end of the game. Returns the number of moves."""
    assert game.foresight is not None
    for played in range(LONGEST_ROLLOUT):
        waiting = game.waiting_for(turn.state)
        if not waiting or far_enough(turn):
            return played
        turn.seat = waiting[0]
        if game.foresight.play_by_habit(turn) is None:
            _play_as_normal(game, turn)
        game.carry_on(turn)
    return LONGEST_ROLLOUT


def _play_as_normal(game: AnyGame, turn: Rehearsal[Any, Any]) -> None:
    moves = game.moves(turn, turn.seat)
    assert moves is not None
    game.perform(turn, game.advise(view_of(game, turn, turn.seat, 0), moves, Chance(turn.roll(range(2**32)))).move)
