"""How a position stands. A small network tells how many turns each seat still needs."""

from functools import lru_cache
from math import exp
from operator import mul
from statistics import fmean

from games.bayon.components import BayonPack
from games.bayon.opponent.features import features
from games.bayon.opponent.knowledge import SeatKnowledge, knowledge_of
from games.bayon.opponent.lookup import WEIGHTS
from games.bayon.state import Table

NEURONS, INPUTS = 32, 86
_NETWORK = [
    (WEIGHTS[f"neuron {n} out"], [WEIGHTS[f"neuron {n} in {i}"] for i in range(INPUTS)]) for n in range(NEURONS)
]


@lru_cache(maxsize=8)
def is_learnt(pack: BayonPack) -> bool:
    """Whether its figures are of the size that the network was trained on. Beyond that, `normal` can beat it."""
    return (
        50 <= fmean([site.value for site in pack.sites] or [0]) <= 85
        and 6 <= fmean(sum(site.needs) for site in pack.sites) <= 9
        and 2.5 <= fmean(sum(explorer.skills) for explorer in pack.explorers) <= 4
        and 10 <= fmean(continent.price for continent in pack.continents) <= 25
    )


def chance_to_win(table: Table, seat: int) -> float:
    """Judge a position between two turns, or a finished game."""
    board, players = table.state.board, len(table.state.board.players)
    if board.winners:
        return (seat in board.winners) / len(board.winners)
    finishes = [_finish(knowledge_of(table, each), (each - board.active) % players) for each in range(players)]
    first = min(finishes)
    doubt = WEIGHTS["doubt at least"] + WEIGHTS["doubt per turn"] * first
    shares = [exp((first - finish) / doubt) for finish in finishes]
    return shares[seat] / sum(shares)


@lru_cache(maxsize=1024)
def _finish(now: SeatKnowledge, rivals_first: int) -> float:
    """In how many rounds the seat would reach the target."""
    inputs = features(now, rivals_first)
    turns = sum(outgoing * max(0, sum(map(mul, incoming, inputs))) for outgoing, incoming in _NETWORK)
    return max(1, turns) + rivals_first / now.players
