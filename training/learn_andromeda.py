"""Tunes Andromeda's weights by self-play, and prints them for `games/andromeda/opponent/weights.py`.

Each deal is played twice by `normal`. One seat has every weight nudged up or down at random and the others have the
opposite nudges; then they change sides. The weights move a little towards the side that did better (SPSA).
"""

import argparse
from dataclasses import asdict
from math import exp, tanh

from benchmarks.size import sized
from games.andromeda.opponent import habit
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.weights import WEIGHTS, Weights
from games.core.chance import Chance
from games.core.turn import Rehearsal, Table
from games.registry import GAMES

GAME = GAMES["andromeda"]
PLAYER_COUNTS = (2, 2, 3, 2, 4)
NUDGE = 0.3
"""In natural logarithms, as is the step."""


def outcome(seats: list[Weights], seat: int, seed: int) -> float:
    """Play one game. Half of the seat's result is its win and half its margin, which is less noisy."""
    state = GAME.deal(GAME.house_pack, len(seats), Chance(seed))
    turn = Rehearsal(Table(GAME.house_pack, state, frozenset(), GAME.revision), state, 0, Chance(f"dice {seed}"))
    GAME.begin(turn)
    while waiting := GAME.waiting_for(state):
        turn.seat = waiting[0]
        habit.decide(SeatKnowledge.at_table(turn, turn.seat, seats[turn.seat])).rule(turn)
    scores, winners = list(GAME.scores(turn)), GAME.winners(state)
    margin = scores.pop(seat) - max(scores)
    return ((seat in winners) / len(winners) + tanh(margin / 5) / 2) / 2


def learn(seeds: range, step: float) -> dict[str, float]:
    weights = asdict(WEIGHTS)
    for seed in seeds:
        chance, players = Chance(f"nudges {seed}"), PLAYER_COUNTS[seed % len(PLAYER_COUNTS)]
        signs = {name: chance.choice((-1, 1)) for name in weights}
        up, down = (
            Weights(**{name: weight * exp(side * signs[name] * NUDGE) for name, weight in weights.items()})
            for side in (1, -1)
        )
        seat = chance.below(players)
        with_up, with_down = (
            outcome([one if each == seat else others for each in range(players)], seat, seed)
            for one, others in ((up, down), (down, up))
        )
        weights = {
            name: weight * exp(step * signs[name] * (with_up - with_down)) for name, weight in weights.items()
        }
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=sized(2000, 1))
    parser.add_argument("--seed", type=int, default=10_000, help="the first deal's")
    parser.add_argument("--step", type=float, default=0.012)
    options = parser.parse_args()
    for name, weight in learn(range(options.seed, options.seed + options.deals), options.step).items():
        print(f"    {name}: float = {weight:.2f}")
