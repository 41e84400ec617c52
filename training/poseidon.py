"""Trains the weights of Poseidon's habit, in games without menus against the starting weights."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import fmean

from games.core.chance import Chance
from games.core.turn import Rehearsal, Table
from games.poseidon.opponent import habit
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.state import Board
from games.registry import GAMES
from training.train import Course, Weights

GAME = GAMES["poseidon"]
PLAYER_COUNTS = (2, 3, 4, 5)
STEP = 0.25
"""As a share of the starting weight."""
HELD = ("_whim", "duel.", "card_", "later.crown_per_round", "later.thrift", "later.treasury_worth")
"""Parts of the names of the weights that are set by hand. poseidon.md says why."""
Player = tuple[Mapping[str, float], Callable[[SeatKnowledge], str | None]]
"""Where the function gives no move, the habit does."""


def play(players: Sequence[Player], seed: int) -> Board:
    chance = Chance(seed)
    state = GAME.deal(GAME.house_pack, len(players), chance)
    turn = Rehearsal(Table(GAME.house_pack, state, frozenset(), GAME.revision), state, 0, chance)
    board: Board = state.board
    while board.asked:
        turn.seat = board.asked[0]
        weights, choose = players[turn.seat]
        knowledge = SeatKnowledge(turn, turn.seat, weights, turn.roll)
        GAME.perform(turn, choose(knowledge) or habit.choose(knowledge))
        GAME.carry_on(turn)
    return board


def merit(rivals: Weights, weights: Weights, seed: int) -> float:
    """The lead over the rivals' mean fortune, as a share of it, in one game at each player count."""
    leads = []
    for count in PLAYER_COUNTS:
        board = play([(weights if seat == seed % count else rivals, habit.choose) for seat in range(count)], seed)
        fortunes = [board.worth(seat) for seat in range(count)]
        leads.append(fortunes.pop(seed % count) / fmean(fortunes) - 1)
    return fmean(leads)


def course(start: Weights) -> Course:
    steps = {name: STEP * weight for name, weight in start.items() if not any(part in name for part in HELD)}
    return Course(partial(merit, start), steps, generations=12, pairs=48, pace=0.4)
