"""What `balance` and `exploits` say of Poseidon's `normal`, much sooner, from games without menus."""

import argparse

from benchmarks.arena import FRESH_SEEDS, interval
from benchmarks.size import sized
from benchmarks.strategies.poseidon import LINES, Line
from games.poseidon.opponent import habit
from games.poseidon.opponent.knowledge import WEIGHTS
from training.poseidon import PLAYER_COUNTS, play


def shares(line: Line, players: int, seed: int) -> list[float]:
    """Each seat's share of the win. The seed says which seat follows the line."""
    seats = range(players)
    winners = play([(WEIGHTS, line if seat == seed % players else habit.choose) for seat in seats], seed).winners
    return [(seat in winners) / len(winners) for seat in seats]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=sized(1000, 1))
    seeds = range(FRESH_SEEDS, FRESH_SEEDS + parser.parse_args().games)
    for count in PLAYER_COUNTS:
        by_seat = zip(*(shares(habit.choose, count, seed) for seed in seeds), strict=True)
        print(f"{count} players, by seat: {'; '.join(interval(list(each)) for each in by_seat)}", flush=True)
    for name, line in LINES.items():
        two, four = (interval([shares(line, count, seed)[seed % count] for seed in seeds]) for count in (2, 4))
        print(f"{name!r} wins {two} with two players, {four} with four", flush=True)
