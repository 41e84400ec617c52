"""Learns the weights with which Bayon's `strong` tells how many turns a seat still needs.

`normal` plays itself, with a random candidate now and then so that other positions occur too. Half of the games
use the house pack, and the rest random packs. The network is fitted by temporal differences. It needs numpy, which
the `bench` extra brings.
"""

import argparse
import json
import os
import random
from array import array
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from benchmarks.size import sized
from games.bayon.components import BayonPack
from games.bayon.opponent import habit
from games.bayon.opponent.appraisal import UNIT, WEIGHTS_FILE
from games.bayon.opponent.candidates import candidates
from games.bayon.opponent.features import features
from games.bayon.opponent.habit import play
from games.bayon.opponent.knowledge import knowledge_of
from games.bayon.rules.dealing import deal
from games.bayon.state import Table, Turn
from games.core.chance import Chance
from games.core.turn import Rehearsal
from games.registry import GAMES

BAYON = GAMES["bayon"]
GAMES_PER_PACK = 12
LONGEST_GAME = 40
STRAYING = 0.07
NEURONS = 32
EPOCHS = 40
BATCH = 256
LAMBDA = 0.5
WON, UNKNOWN = -1, -2


@dataclass
class Samples:
    inputs: "array[float]" = field(default_factory=lambda: array("f"))
    successors: list[int] = field(default_factory=list)
    """For each position, the index of the one after that seat's next turn; or WON, or UNKNOWN."""

    def add(self, table: Table, seat: int) -> int:
        board = table.state.board
        rivals_first = (seat - board.active) % len(board.players)
        self.inputs.extend([1, *features(knowledge_of(table, seat), rivals_first)])
        self.successors.append(UNKNOWN)
        return len(self.successors) - 1


def random_pack(dice: random.Random) -> BayonPack:
    data = BAYON.house_pack.model_dump(mode="json")
    scale = {}
    for continent in data["continents"]:
        continent["price"] = max(5, continent["price"] + dice.choice((-5, 0, 0, 0, 5, 10)))
        scale[continent["id"]] = dice.uniform(0.65, 1.35), dice.choice((-1, 0, 0, 1))
    for site in data["sites"]:
        richer, harder = scale[site["continent"]]
        site["value"] = max(15, 5 * round(site["value"] * richer * dice.uniform(0.8, 1.2) / 5))
        dice.shuffle(site["needs"])
        site["needs"] = [min(5, max(0, need + harder * dice.randrange(2))) for need in site["needs"]]
    for explorer in data["explorers"][6:]:
        skills = dice.choices(range(3), k=dice.randint(2, 4))
        explorer["skills"] = [skills.count(skill) for skill in range(3)]
    return BayonPack.model_validate(data)


def play_turn(turn: Turn, dice: random.Random) -> bool:
    """Returns whether the whole turn went by habit."""
    board, by_habit = turn.state.board, True
    turn.seat = board.active
    while board.active == turn.seat and not board.winners:
        now = knowledge_of(turn, turn.seat)
        move = dice.choice(candidates(now)) if dice.random() < STRAYING else habit.choose(now)
        by_habit &= move == habit.choose(now)
        play(turn, move)
    return by_habit


def record_game(samples: Samples, pack: BayonPack, players: int, dice: random.Random) -> None:
    chance = Chance(dice.getrandbits(64))
    state = deal(pack, players, chance)
    turn, board = Rehearsal(Table(pack, state, frozenset(), BAYON.revision), state, 0, chance), state.board
    waiting: list[list[int]] = [[] for _ in range(players)]
    while not board.winners and board.round <= LONGEST_GAME:
        seat, by_habit = board.active, play_turn(turn, dice)
        after = WON if seat in board.winners else samples.add(turn, seat)
        for index in waiting[seat] if by_habit else ():
            samples.successors[index] = after
        waiting[seat] = [after]
        if not board.winners and dice.random() < 0.4:
            rival = (seat + dice.randrange(1, players)) % players
            waiting[rival].append(samples.add(turn, rival))


def targets_from(guesses: np.ndarray, successors: np.ndarray) -> np.ndarray:
    """One turn more than what follows, which blends the next position's guess with its own target."""
    targets = guesses
    for _ in range(8):
        following = (LAMBDA * targets + (1 - LAMBDA) * guesses)[successors]
        targets = np.select([successors == WON, successors == UNKNOWN], [1, guesses], 1 + following)
    return targets.astype(np.float32)


def fit(samples: Samples, seed: int) -> np.ndarray:
    """Adam on one hidden layer. Each row is a neuron: its weight in the answer, then its inputs' weights."""
    dice, successors = np.random.default_rng(seed), np.array(samples.successors)
    inputs = np.frombuffer(samples.inputs, np.float32).reshape(len(successors), -1)
    centre = inputs.mean(axis=0)
    centre[0] = 0
    inputs = inputs - centre
    weights = dice.normal(0, 0.2, (NEURONS, 1 + inputs.shape[1])).astype(np.float32)
    outgoing, incoming = weights[:, 0], weights[:, 1:]
    mean, square, known = np.zeros_like(weights), np.zeros_like(weights), np.flatnonzero(successors != UNKNOWN)
    for epoch in range(EPOCHS):
        guesses = np.maximum(inputs @ incoming.T, 0) @ outgoing
        targets = targets_from(guesses, successors)
        rate = 0.004 * (1 - epoch / EPOCHS) ** 2 + 0.00005
        for batch in np.array_split(dice.permutation(known), len(known) // BATCH):
            rows = inputs[batch]
            hidden = np.maximum(rows @ incoming.T, 0)
            errors = hidden @ outgoing - targets[batch]
            slopes = np.column_stack([errors @ hidden, (np.outer(errors, outgoing) * (hidden > 0)).T @ rows])
            mean += 0.1 * (slopes - mean)
            square += 0.01 * (slopes * slopes - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-6) + 0.01 * weights)
    print(f"{len(known)} positions; mean miss {np.abs(guesses - targets)[known].mean():.2f} turns")
    incoming[:, 0] -= incoming @ centre
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=sized(9000, 24))
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    dice, samples = random.Random(options.seed), Samples()
    for series in range(options.games // GAMES_PER_PACK):
        pack = random_pack(dice) if series % 2 else BAYON.house_pack
        for game in range(GAMES_PER_PACK):
            record_game(samples, pack, (2, 2, 3, 4)[game % 4], dice)
    rows = np.rint(fit(samples, options.seed) * UNIT).astype(int).tolist()
    target = sized(WEIGHTS_FILE, Path(os.devnull))
    target.write_text("[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]\n")
