"""Andromeda's course: `normal` with the tried weights plays against `normal` with those of the start."""

from functools import partial
from math import tanh

from games.andromeda.opponent import habit
from games.andromeda.opponent.knowledge import SeatKnowledge, Weights
from games.core.chance import Chance
from games.core.turn import Rehearsal, Table
from games.engine.judge.odds import lead
from games.registry import GAMES
from training import train

GAME = GAMES["andromeda"]
PLAYER_COUNTS = (2, 2, 3)
STEP = 0.3
"""As a share of each weight."""
UNTRAINED = ("spread", "victory")
"""`normal` does not use the first, and the second only has to outweigh all else."""


def course(start: train.Weights) -> train.Course:
    steps = {name: STEP * weight for name, weight in start.items() if name not in UNTRAINED}
    return train.Course(partial(merit, Weights(start)), steps, generations=6, pairs=130, pace=0.8)


def merit(rivals: Weights, tried: train.Weights, seed: int) -> float:
    """Play one game. Its final lead is less noisy than its win, but a rout is worth little more than a clear win."""
    players, own = PLAYER_COUNTS[seed % len(PLAYER_COUNTS)], Weights(tried)
    seat, state = seed // len(PLAYER_COUNTS) % players, GAME.deal(GAME.house_pack, players, Chance(seed))
    turn = Rehearsal(Table(GAME.house_pack, state, frozenset(), GAME.revision), state, 0, Chance(f"dice {seed}"))
    GAME.begin(turn)
    while waiting := GAME.waiting_for(state):
        turn.seat = waiting[0]
        GAME.perform(
            turn, habit.decide(SeatKnowledge.at_table(turn, turn.seat, own if turn.seat == seat else rivals))
        )
    return tanh(lead(GAME.scores(turn), seat) / 5)
