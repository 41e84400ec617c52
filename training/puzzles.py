"""Finds each game's stock of puzzles. Run it again whenever a house pack has changed."""

import argparse
import time

from pydantic_core import to_json

from benchmarks.size import sized
from games.engine.puzzles import finder
from games.engine.review.reviewer import finish
from games.registry import GAMES

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=sized(list(GAMES), ["bayon"]))
    parser.add_argument("--count", type=int, default=sized(10, 1), help="for each game")
    parser.add_argument("--first", type=int, default=0, help="the first seed; beyond 0, the stock is added to")
    options = parser.parse_args()
    finder.MOST_GAMES = sized(finder.MOST_GAMES, 1)
    for game_id in options.games:
        file = GAMES[game_id].folder / "puzzles" / "stock.jsonl"
        stock = file.read_bytes() if options.first else b""
        # The seeds are days of 1970, so that the bot never finds one of these again.
        for day in range(options.first, options.first + options.count):
            began = time.process_time()
            puzzle = finish(finder.find(GAMES[game_id], day))
            print(
                game_id,
                day,
                f"{time.process_time() - began:.0f} s",
                "found" if puzzle else "none",
                flush=True,
            )
            if puzzle and sized(True, False):
                file.write_bytes(stock := stock + to_json(puzzle) + b"\n")
