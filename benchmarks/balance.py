"""The packs with one level in every seat: wins by seat, the game's own figures, and how often each move is made."""

from collections import Counter, defaultdict
from functools import partial
from statistics import fmean

from benchmarks import arena
from games.registry import GAMES

GAMES_EACH = {"bayon": 600, "andromeda": 1000, "poseidon": 200}


def report(results: list[arena.Result]) -> None:
    for seat in range(len(results[0].shares)):
        print(f"  seat {seat} wins {arena.interval([result.shares[seat] for result in results])}")
    figures = defaultdict(list)
    for result in results:
        for name, value in result.tally.items():
            figures[name].append(value)
    for name, values in sorted(figures.items()):
        print(f"  {name}: {fmean(values):.3f} in {len(values)} games")
    moves = Counter(word for result in results for word in result.openings)
    print("  moves a game:", ", ".join(f"{word} {count / len(results):.1f}" for word, count in moves.most_common()))


if __name__ == "__main__":
    parser = arena.command_line(__doc__)
    parser.add_argument("--level", default="normal")
    options = parser.parse_args()
    for game in options.game:
        for players in options.players or GAMES[game].player_counts:
            print(f"{game}, {players} players, all {options.level}", flush=True)
            work = partial(arena.play, game, [options.level] * players, pack=options.pack)
            report(arena.run(work, GAMES_EACH[game], options))
