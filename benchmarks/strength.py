"""The `normal` computer player in two-player games, taking each seat in turn."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

import games


def duel(game: str, opponent: str, seed: int) -> tuple[bool, int]:
    match, ours = games.start(game, 2, seed), seed % 2
    while match.waiting_for:
        seat = match.waiting_for[0]
        level = "normal" if seat == ours else opponent
        match = match.play(seat, "gold" if level == "only gold" else match.suggest(seat, level))
    return match.winners == (ours,), int(match.game.tally(match.table).get("rounds", 0))


if __name__ == "__main__":
    duels = (
        ("bayon", "random", 200),
        ("bayon", "only gold", 200),
        ("andromeda", "random", 200),
        ("poseidon", "random", 100),
    )
    with ProcessPoolExecutor() as pool:
        for game, opponent, count in duels:
            wins, rounds = zip(*pool.map(partial(duel, game, opponent), range(count), chunksize=5), strict=True)
            length = f", in a median of {median(rounds):g} rounds" if any(rounds) else ""
            print(f"{game} against {opponent}: {sum(wins)} of {count}{length}")
