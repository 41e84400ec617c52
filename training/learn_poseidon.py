"""Tunes the weights of Poseidon's `normal` in games against itself, and prints them for opponent/style.py.

Every seat of every game gets all weights nudged up or down at random. Each weight then moves the way that scored better.
"""

import argparse
import random
from collections.abc import Sequence
from dataclasses import asdict, replace
from math import exp
from statistics import fmean
from typing import Any

from benchmarks.size import sized
from games.core.chance import Chance
from games.core.turn import Rehearsal, Table
from games.poseidon.components import PoseidonPack
from games.poseidon.opponent import habit
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.opponent.style import NORMAL, Founding, Style
from games.poseidon.state import Turn
from games.registry import GAMES

GAME = GAMES["poseidon"]
NUDGE = 0.25
PLAYER_COUNTS = (2, 4, 2, 3, 2, 5)
STAGES = ("opening", "later")
HELD = ("later.crown_per_round", "later.thrift", "later.treasury_worth")
"""Left to itself, self-play stops founding after the first merchant round. That stalls the phases and loses duels."""
Weights = dict[str, float]


def dealt(pack: PoseidonPack, players: int, seed: int) -> Turn:
    chance = Chance(seed)
    state = GAME.deal(pack, players, chance)
    return Rehearsal(Table(pack, state, frozenset(), GAME.revision), state, 0, chance)


def play_on(turn: Turn, styles: Sequence[Style]) -> tuple[int, ...]:
    """Play to the end without menus, and return the scores."""
    board = turn.state.board
    GAME.carry_on(turn)
    while board.asked:
        turn.seat = board.asked[0]
        habit.perform(turn, habit.choose(SeatKnowledge(turn, turn.seat, styles[turn.seat], turn.roll)))
        GAME.carry_on(turn)
    return GAME.scores(turn)


def weights_of(style: Style) -> Weights:
    """Name every weight that is learnt. Those for founding are named like `opening.thrift`."""
    weights: Weights = {}
    for name, value in asdict(style).items():
        if name in STAGES:
            weights |= {f"{name}.{term}": weight for term, weight in value._asdict().items()}
        elif name != "duel" and not name.endswith("_whim"):
            weights[name] = value
    return weights


def style_of(weights: Weights) -> Style:
    plain: dict[str, Any] = {name: weight for name, weight in weights.items() if "." not in name}
    stages: dict[str, Any] = {
        stage: Founding(*(weights[f"{stage}.{term}"] for term in Founding._fields)) for stage in STAGES
    }
    return replace(NORMAL, **stages, **plain)


def nudged(weights: Weights, dice: random.Random) -> Weights:
    return {name: weight * exp(dice.choice((-NUDGE, NUDGE))) for name, weight in weights.items()}


def improved(weights: Weights, seeds: range, pace: float) -> Weights:
    slopes: dict[str, list[float]] = {name: [] for name in weights}
    for seed in seeds:
        players, dice = PLAYER_COUNTS[seed % len(PLAYER_COUNTS)], random.Random(seed)
        seats = [nudged(weights, dice) for _ in range(players)]
        scores = play_on(dealt(GAME.house_pack, players, seed), [style_of(seat) for seat in seats])
        for seat, score in zip(seats, scores, strict=True):
            edge = score / fmean(scores) - 1
            for name, weight in weights.items():
                slopes[name].append(edge if seat[name] > weight else -edge)
    steps = {name: max(-NUDGE, min(NUDGE, pace * fmean(slope))) for name, slope in slopes.items()}
    steps |= dict.fromkeys(HELD, 0)
    return {name: float(f"{weights[name] * exp(step):.3g}") for name, step in steps.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=sized(10, 1))
    parser.add_argument("--games", type=int, default=sized(300, 1), help="for each step")
    parser.add_argument("--pace", type=float, default=30)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    learnt = weights_of(NORMAL)
    for step in range(options.steps):
        first = options.seed + step * options.games
        learnt = improved(learnt, range(first, first + options.games), options.pace)
    for name, value in learnt.items():
        print(f"{name} = {value:g}")
