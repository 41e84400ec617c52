"""The one trainer. From `start/<game>.json` it gives the weights in `games/<game>/opponent/weights.json`.

Weights are a flat JSON object of names and numbers. A game's module here says what they should make large, and an
evolution strategy climbs that: it tries small steps in opposite directions on the same seeds, and leans to the better.
"""

import argparse
import json
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from statistics import fmean
from typing import TypeAlias

from benchmarks.size import TINY, sized
from games.registry import GAMES

Weights: TypeAlias = dict[str, float]
START = Path(__file__).with_name("start")
DIGITS = 4


@dataclass(frozen=True)
class Course:
    merit: Callable[[Weights, int], float]
    """How well these weights do in the games of this seed. Seeds stay below 1,000,000, where the benchmarks' begin."""
    steps: Mapping[str, float]
    """For each weight that is trained, how far a try moves it."""
    generations: int
    pairs: int
    """Of opposite tries, in each generation."""
    pace: float = 1
    """The steps that a generation moves if all its tries agree."""


def train(start: Weights, course: Course) -> Weights:
    chance, weights = random.Random(0), dict(start)
    for generation in range(sized(course.generations, 1)):
        tries = []
        for pair in range(sized(course.pairs, 1)):
            way, seed = {name: chance.choice((-1, 1)) for name in course.steps}, generation * course.pairs + pair
            onward, back = (course.merit(_moved(weights, way, course, side), seed) for side in (1, -1))
            tries.append((way, onward - back))
        if size := fmean(abs(gain) for _, gain in tries):
            lean = {name: fmean(way[name] * gain for way, gain in tries) / size for name in course.steps}
            weights = _moved(weights, lean, course, course.pace)
    return weights


def _moved(weights: Weights, way: Mapping[str, float], course: Course, steps: float) -> Weights:
    return weights | {name: round(weights[name] + steps * way[name] * course.steps[name], DIGITS) for name in way}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=list(GAMES))
    parser.add_argument(
        "--check", action="store_true", help="compare with the committed weights instead of writing"
    )
    options = parser.parse_args()
    for game in options.game:
        start, file = json.loads((START / f"{game}.json").read_text()), GAMES[game].folder / "opponent/weights.json"
        text = json.dumps(train(start, import_module(f"training.{game}").course(start)), indent=1) + "\n"
        if TINY:
            print(f"{game}: {len(start)} weights")
        elif not options.check:
            file.write_text(text)
        elif text != file.read_text():
            raise SystemExit(f"{game}: the trainer gives other weights than the committed ones")


if __name__ == "__main__":
    main()
