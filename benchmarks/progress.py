"""This `strong` against that of the baseline, on its rules and packs. Each deal for two is played from both seats."""

import json
import os
import subprocess
import sys
from pathlib import Path

import games
from benchmarks import arena
from benchmarks.live.host import BASELINE, baseline
from benchmarks.size import TIMED_GAMES, TINY

GAMES_EACH = {"bayon": 200, "andromeda": 200, "poseidon": 60}


def share_of_the_win(rival: subprocess.Popen[str], game: str, seed: int, own: int) -> float:
    def ask(*request: object) -> str:
        assert rival.stdin and rival.stdout
        print(json.dumps(request), file=rival.stdin, flush=True)
        return json.loads(rival.stdout.readline())

    match = games.load(ask("deal", game, seed))
    while match.waiting_for and not (TINY and match.position.number == 4):
        seat = match.waiting_for[0]
        match = match.play(seat, match.suggest(seat, "strong") if seat == own else ask("decide", seat))
        ask("play", seat, match.position.last_move)
    return (own in match.winners) / max(1, len(match.winners))


if __name__ == "__main__":
    options = arena.command_line(__doc__).parse_args()
    command = [sys.executable, "-P", str(Path(__file__).with_name("live") / "rival.py")]
    with (
        baseline() as old,
        subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": str(old)},
        ) as rival,
    ):
        for game in (game for game in options.game if game in TIMED_GAMES):
            count = options.games or GAMES_EACH[game]
            shares = [
                share_of_the_win(rival, game, options.seed + number // 2, number % 2) for number in range(count)
            ]
            print(f"{game}: against the strong of {BASELINE}, strong wins {arena.interval(shares)}", flush=True)
