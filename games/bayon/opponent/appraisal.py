"""How a position stands. A small network tells how many turns each seat still needs.

`training/learn_bayon.py` learns its weights.
"""

import json
from functools import cache, lru_cache
from math import exp
from operator import mul
from pathlib import Path

from games.bayon.opponent.features import features
from games.bayon.opponent.knowledge import SeatKnowledge, knowledge_of
from games.bayon.state import Table

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
UNIT = 1000
"""Weights are stored as whole thousandths."""
LEAST_DOUBT = 0.6
DOUBT_PER_TURN = 0.12
"""By how many turns a forecast tends to miss. The nearer the end, the surer a lead."""


def chance_to_win(table: Table, seat: int) -> float:
    """Judge a position between two turns, or a finished game."""
    board = table.state.board
    if board.winners:
        return (seat in board.winners) / len(board.winners)
    players = len(board.players)
    finishes = []
    for each in range(players):
        rivals_first = (each - board.active) % players
        finishes.append(turns_to_win(knowledge_of(table, each), rivals_first) + rivals_first / players)
    first = min(finishes)
    doubt = LEAST_DOUBT + DOUBT_PER_TURN * first
    weights = [exp((first - finish) / doubt) for finish in finishes]
    return weights[seat] / sum(weights)


@lru_cache(maxsize=1024)
def turns_to_win(now: SeatKnowledge, rivals_first: int) -> float:
    inputs = [1.0, *map(float, features(now, rivals_first))]
    turns = 0.0
    for outgoing, incoming in _neurons():
        signal = sum(map(mul, incoming, inputs))
        if signal > 0:
            turns += outgoing * signal
    return max(1, turns)


@cache
def _neurons() -> list[tuple[float, list[float]]]:
    """Each hidden neuron's weight in the answer, and its weights for a constant and the features."""
    rows = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return [(row[0] / UNIT, [weight / UNIT for weight in row[1:]]) for row in rows]
