"""Runs a game on any state, real or imagined: one rule with all that follows by itself, and what a seat then sees."""

from typing import Any

from games.core.chance import Chance
from games.core.contract import AnyGame
from games.core.events import Forced, Won
from games.core.tree import Play, Rule, skip_ahead
from games.core.turn import Table, Turn
from games.core.view import Frame, View


def run(game: AnyGame, table: Table[Any, Any], seat: int, rule: Rule, chance: Chance) -> Turn[Any, Any]:
    turn = Turn(table, seat, chance)
    rule(turn)
    game.carry_on(turn)
    play_forced_steps(game, turn)
    if not game.waiting_for(turn.state):
        winners = game.winners(turn.state)
        turn.tell(Won(list(winners), len(winners)))
    return turn


def play_forced_steps(game: AnyGame, turn: Turn[Any, Any]) -> None:
    while _play_forced(game, turn):
        game.carry_on(turn)


def rule_of(game: AnyGame, play: Play, words: str) -> Rule:
    return play.rule or (lambda turn: game.perform(turn, play.recorded_as or words))


def view_of(game: AnyGame, table: Table[Any, Any], seat: int | None, move: int) -> View[Any]:
    frame = Frame(
        seat=seat,
        move=move,
        waiting_for=game.waiting_for(table.state),
        scores=game.scores(table),
        winners=game.winners(table.state),
        variants=tuple(sorted(table.variants)),
        revision=table.revision,
    )
    view: View[Any] = game.view(table, frame)
    return view


def _play_forced(game: AnyGame, turn: Turn[Any, Any]) -> bool:
    for seat in game.waiting_for(turn.state):
        if (why := game.forced(turn, seat)) and (root := game.moves(turn, seat)):
            words, node = skip_ahead(root)
            if isinstance(node, Play) and words != ("end",):
                turn.seat = seat
                turn.tell(Forced(seat, why))
                rule_of(game, node, " ".join(words))(turn)
                return True
    return False
