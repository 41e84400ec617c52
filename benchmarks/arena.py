"""Simulated games between levels and one-line strategies, through `Match` as the bot plays them."""

import argparse
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from math import sqrt
from typing import TypeVar

import games
from benchmarks.size import TINY, sized
from games.engine.levels import LEVELS
from games.registry import GAMES

T = TypeVar("T")
FRESH_SEEDS = 1_000_000
"""Nothing is tuned on the seeds from here on."""
TINY_MOVES = 30

Strategy = Callable[[games.Match, int], str | None]
"""A move for the seat, or None to play as `normal` would."""


@dataclass(frozen=True)
class Result:
    shares: list[float]
    """Each seat's part of the win."""
    tally: dict[str, float]
    openings: list[str]
    """The first word of every move."""
    seconds: list[float]
    """The processor time of each decision of a `strong` seat."""


def strategies(game: str) -> dict[str, Strategy]:
    return dict(import_module(f"benchmarks.strategies.{game}").STRATEGIES)


def play(game: str, seats: Sequence[str], seed: int, pack: str | None = None) -> Result:
    match, seconds = games.start(game, len(seats), seed, pack=pack), []
    openings: list[str] = []
    while match.waiting_for and not (TINY and len(openings) == TINY_MOVES):
        seat, began = match.waiting_for[0], time.process_time()
        if match.game.needs_preparing(match.position.state):
            match = match.prepared()
        if seats[seat] in LEVELS:
            move = match.suggest(seat, seats[seat])
        else:
            move = strategies(game)[seats[seat]](match, seat) or match.suggest(seat)
        if seats[seat] == "strong":
            seconds.append(time.process_time() - began)
        openings.append(move.split()[0])
        match = match.play(seat, move)
    shares = [(seat in match.winners) / max(1, len(match.winners)) for seat in range(len(seats))]
    return Result(shares, match.game.tally(match.table) if match.winners else {}, openings, seconds)


def _challenge(game: str, one: str, others: str, players: int, pack: str | None, seed: int) -> tuple[float, Result]:
    result = play(game, [one if seat == seed % players else others for seat in range(players)], seed, pack)
    return result.shares[seed % players], result


def run(work: Callable[[int], T], count: int, options: argparse.Namespace) -> list[T]:
    seeds = range(options.seed, options.seed + (options.games or count))
    if options.processes == 1:
        return list(map(work, seeds))
    with ProcessPoolExecutor(options.processes) as pool:
        return list(pool.map(work, seeds))


def contest(
    game: str, one: str, others: str, players: int, count: int, options: argparse.Namespace
) -> tuple[list[float], list[Result]]:
    """One player, who takes each seat in turn, against the others. Returns its part of each win, and the games."""
    rows = run(partial(_challenge, game, one, others, players, options.pack), count, options)
    return [share for share, _ in rows], [result for _, result in rows]


def interval(shares: Sequence[float]) -> str:
    """The share of wins with its 95% Wilson interval."""
    count, z = len(shares), 1.96
    mean = sum(shares) / count
    centre, reach = mean + z * z / (2 * count), z * sqrt(mean * (1 - mean) / count + z * z / (4 * count * count))
    low, high = ((centre + side * reach) / (1 + z * z / count) for side in (-1, 1))
    return f"{mean:.1%} ({abs(low):.0%}-{high:.0%}) of {count}"


def command_line(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", nargs="*", default=list(GAMES))
    parser.add_argument("--players", type=int, nargs="+", default=sized(None, [2]), help="only these player counts")
    parser.add_argument("--games", type=int, default=sized(None, 1), help="in place of the usual number")
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS, help="the first game's")
    parser.add_argument("--pack", help="a pack's file, in place of the house pack")
    parser.add_argument("--processes", type=int, default=sized(None, 1))
    return parser
