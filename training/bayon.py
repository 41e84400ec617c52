"""Bayon's course: the network should foretell who wins simulated games. It needs numpy, from the `bench` extra."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

import games
from benchmarks.size import sized
from games.bayon.components import BayonPack
from games.bayon.opponent.appraisal import INPUTS, NEURONS
from games.bayon.opponent.features import features
from games.bayon.opponent.knowledge import knowledge_of
from games.core.chance import Chance
from games.core.turn import Rehearsal
from games.engine.imagining import roll_out
from games.registry import GAMES
from training.train import Course, Weights

BAYON = GAMES["bayon"]
GAMES_EACH = 800
"""For each number of players."""
OTHER_PACKS = 5
TURNS_PER_SAMPLE = 4


@cache
def other_pack(seed: int) -> BayonPack:
    """The house pack with other prices, values and needs, so that the network does not suit one pack alone."""
    chance, data = Chance(f"pack {seed}"), BAYON.house_pack.model_dump(mode="json")
    for continent in data["continents"]:
        continent["price"] += chance.choice((0, 0, 5, 10))
    for site in data["sites"]:
        site["value"] = max(15, site["value"] + chance.choice((-15, -5, 0, 5, 15)))
        site["needs"] = chance.shuffled(site["needs"])
    return BayonPack.model_validate(data)


def play_turn(turn: Rehearsal[Any, Any]) -> None:
    board, mover = turn.state.board, turn.state.board.active
    roll_out(BAYON, turn, lambda _: board.active != mover)


def positions(players: int, seed: int) -> Iterator[tuple[Any, list[bool]]]:
    """Between some turns of one game: each seat's features and whether it wins, from the seat that is up."""
    pack = other_pack(seed % OTHER_PACKS) if seed % 4 == 0 else None
    table, chance, samples = games.start("bayon", players, seed, pack=pack).table, Chance(f"course {seed}"), []
    turn, board = Rehearsal(table, table.state, 0, chance), table.state.board
    while not board.winners:
        seats = [(board.active + place) % players for place in range(players)]
        if not chance.below(TURNS_PER_SAMPLE):
            samples.append((seats, [features(knowledge_of(turn, seat), n) for n, seat in enumerate(seats)]))
        play_turn(turn)
    for seats, inputs in samples:
        yield np.array(inputs), [seat in board.winners for seat in seats]


def exam(start: Weights, seeds: range) -> list[tuple[Any, Any]]:
    """For each number of players, what the neurons receive in each position, and the shares of the win."""
    incoming = np.array([[start[f"neuron {n} in {i}"] for n in range(NEURONS)] for i in range(INPUTS)])
    found = []
    for players in BAYON.player_counts:
        inputs, won = map(
            np.array, zip(*(each for seed in seeds for each in positions(players, seed)), strict=True)
        )
        found.append((np.maximum(inputs @ incoming, 0), won / won.sum(axis=1, keepdims=True)))
    return found


def log_loss(weights: Weights, questions: list[tuple[Any, Any]]) -> float:
    """Of `appraisal.chance_to_win`, for all positions at once. It is rounded, so that every machine gets the same."""
    outgoing, losses = np.array([weights[f"neuron {n} out"] for n in range(NEURONS)]), []
    for signals, won in questions:
        players = won.shape[1]
        finishes = np.maximum(signals @ outgoing, 1) + np.arange(players) / players
        first = finishes.min(axis=1, keepdims=True)
        logits = (first - finishes) / (weights["doubt at least"] + weights["doubt per turn"] * first)
        losses.append(np.mean(np.log(np.exp(logits).sum(axis=1)) - (won * logits).sum(axis=1)))
    return round(float(np.mean(losses)), 8)


def course(start: Weights) -> Course:
    questions = exam(start, range(sized(GAMES_EACH, 2)))
    steps = {f"neuron {n} out": 0.002 for n in range(NEURONS)} | {"doubt at least": 0.02, "doubt per turn": 0.003}
    return Course(lambda weights, seed: -log_loss(weights, questions), steps, generations=60, pairs=16)
