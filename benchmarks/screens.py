"""How much there is to read and to press with three players, and how many of `strong`'s own moves carry a warning."""

import argparse
from collections import Counter
from itertools import islice
from statistics import median, quantiles

import games
from benchmarks.size import TIMED_GAMES, sized
from games.core.text import LANGUAGES
from games.engine.computer.simulation import play_out
from tests.support.screens import buttons_of, options_of, screens_of, word_count

FIRST_SEED = 1_000_000
MOST_STEPS = sized(None, 12)


def reading(game: str, language: str, count: int) -> str:
    seeds = range(FIRST_SEED, FIRST_SEED + count)
    shown = [
        each for seed in seeds for each in islice(screens_of(games.start(game, 3, seed), language), MOST_STEPS)
    ]
    tables = [word_count(each.message) for each in shown if each.kind == "table"]
    panels = [each.message for each in shown if each.kind != "table"]
    first = [word_count(each.message) for each in shown if each.kind == "panel"]
    words, labels = list(map(word_count, panels)), {b.label for panel in panels for b in buttons_of(panel)}
    return (
        f"median words: table {median(tables):.0f}, panel {median(words):.0f}, a decision's first panel "
        f"{median(first):.0f}; 9 in 10 have at most {quantiles(tables, n=10)[-1]:.0f} and "
        f"{quantiles(words, n=10)[-1]:.0f}; {len(panels) / count:.0f} presses a game, "
        f"{sum(bool(options_of(panel)) for panel in panels) / count:.0f} of them in a select; "
        f"longest of {len(labels)} labels {max(map(len, labels))}"
    )


def warned(game: str, count: int) -> str:
    moves, found = 0, Counter[str]()
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        before = games.start(game, 3, seed)
        for seat, after in islice(play_out(before, ["strong"] * 3), MOST_STEPS):
            moves += 1
            found.update(warning.key for warning in before.foresee(seat, after.position.last_move).warnings[:1])
            before = after
    return f"{found.total() / moves:.1%} of {moves} moves by `strong` carry a warning: {dict(found.most_common())}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=TIMED_GAMES)
    parser.add_argument("--games", type=int, default=sized(10, 1))
    arguments = parser.parse_args()
    for game in arguments.game:
        for language in LANGUAGES:
            print(f"{game} ({language}): {reading(game, language, arguments.games)}")
        print(f"{game}: {warned(game, arguments.games)}")


if __name__ == "__main__":
    main()
