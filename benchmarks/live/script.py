"""Prints a simulated game of each kind named, as the checkout on the path plays it."""

import json
import sys

import games

SEED = 1
PLAYERS = 4


def script(game: str) -> dict[str, object]:
    match, moves = games.start(game, PLAYERS, SEED), []
    while match.waiting_for:
        seat = match.waiting_for[0]
        move = match.suggest(seat)
        moves.append((seat, match.position.tickets[seat], move))
        match = match.play(seat, move)
    stored = json.loads(match.dump())
    return {"moves": moves, "seed": SEED, "pack": stored["pack"], "revision": stored.get("rules_revision", 1)}


if __name__ == "__main__":
    print(json.dumps({game: script(game) for game in sys.argv[1:]}))
