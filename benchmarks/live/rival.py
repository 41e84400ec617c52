"""Plays `strong` for the checkout on the path. Each line that it reads or writes is JSON."""

import json
import sys

import games


def serve() -> None:
    for line in sys.stdin:
        match json.loads(line):
            case ["deal", game, seed]:
                match = games.start(game, 2, seed)
                answer = match.dump()
            case ["play", seat, move]:
                match, answer = match.play(seat, move), ""
            case ["decide", seat]:
                answer = match.suggest(seat, "strong")
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    serve()
