"""Poseidon's seats and one-line strategies in many more games, played without menus.

The players are those of `balance` and `exploits`, but draw their whims from the seed and not from the scores.
"""

import argparse
from collections.abc import Sequence

from benchmarks.arena import FRESH_SEEDS, interval
from benchmarks.size import sized
from benchmarks.strategies.poseidon import LINES, Line
from games.poseidon.opponent import habit
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.opponent.style import NORMAL
from games.poseidon.state import Board
from training.learn_poseidon import GAME, dealt


def play(lines: Sequence[Line], seed: int) -> Board:
    turn = dealt(GAME.house_pack, len(lines), seed)
    board = turn.state.board
    while board.asked:
        turn.seat = board.asked[0]
        knowledge = SeatKnowledge(turn, turn.seat, NORMAL, turn.roll)
        habit.perform(turn, lines[turn.seat](knowledge) or habit.choose(knowledge))
        GAME.carry_on(turn)
    return board


def share(board: Board, seat: int) -> float:
    return (seat in board.winners) / len(board.winners)


def report_seats(players: int, seeds: range) -> None:
    boards = [play([habit.choose] * players, seed) for seed in seeds]
    print(f"{players} players: phase 3 in {interval([board.phase >= 3 for board in boards])}")
    for seat in range(players):
        print(f"  seat {seat} wins {interval([share(board, seat) for board in boards])}", flush=True)


def challenge(line: Line, players: int, seed: int) -> float:
    own = seed % players
    return share(play([line if seat == own else habit.choose for seat in range(players)], seed), own)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="?", choices=("seats", "strategies"), help="only this part")
    parser.add_argument("--games", type=int, default=sized(1000, 1))
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    if options.what != "strategies":
        for count in GAME.player_counts:
            report_seats(count, seeds)
    if options.what != "seats":
        for name, line in LINES.items():
            two, four = (interval([challenge(line, count, seed) for seed in seeds]) for count in (2, 4))
            print(f"{name!r} wins {two} with two players, {four} with four", flush=True)
