"""How good and how dear a review is. One seat of three is reviewed, and the others play `normal`.

`easy`: how many mistakes are named, and how many hold up in other deals with ten times the effort.
`planted`: `strong` plays one move that such playouts find costly; is it among the three?
`strong`: how many mistakes are named in its own games.
"""

import time
from collections.abc import Callable
from functools import partial
from statistics import fmean

import games
from benchmarks import arena
from benchmarks.size import TINY, sized
from games.core.chance import Chance
from games.engine.computer.simulation import outcome
from games.engine.judge.futures import Line, sample
from games.engine.judge.odds import lead, odds
from games.engine.review import reviewer as reviewing

GAMES_EACH, PLAYERS = 10, 3
BUDGET = {"bayon": 200, "andromeda": 200, "poseidon": 60}
"""In games simulated by `normal`."""
COSTLY = 0.15
TRIES_AT_PLANTING = 25
Moves = list[tuple[int, str]]


def played(dealt: games.Match, choose: Callable[[games.Match, int], str]) -> tuple[Moves, list[games.Match]]:
    moves, matches = Moves(), [dealt]
    while (match := matches[-1]).waiting_for and not (TINY and len(moves) == 4):
        seat = match.waiting_for[0]
        matches.append(match.play(seat, choose(match, seat)))
        moves.append((seat, matches[-1].position.last_move))
    return moves, matches


def by_playouts(
    match: games.Match, seat: int, lines: tuple[Line, Line], seconds: float, salt: str
) -> tuple[float, float]:
    """What the first line gives over the second, in chance and in lead, without any estimate of the game's own."""
    first, second = (odds(each.futures) for each in sample(match.game, match.view(seat), lines, seconds, salt))
    return first.chances[seat] - second.chances[seat], lead(first.scores, seat) - lead(second.scores, seat)


def reviewed(game: str, level: str, seed: int) -> tuple[int, int, float]:
    """The mistakes named, those borne out, and the seconds that the review took."""
    own, dealt = seed % PLAYERS, games.start(game, PLAYERS, seed)
    moves, matches = played(dealt, lambda match, seat: match.suggest(seat, level if seat == own else "normal"))
    began = time.process_time()
    mistakes = games.review(dealt, moves, own).mistakes
    took, borne_out = time.process_time() - began, 0
    for each in mistakes:
        seconds = 10 * reviewing.CONFIRMING * reviewing.seconds_for(dealt) / reviewing.TRIES
        chance, points = by_playouts(
            matches[each.index], own, (each.better_line, each.worse_line), seconds, "check"
        )
        borne_out += (points if each.decided else chance) > 0
    return len(mistakes), borne_out, took


def planted(game: str, seed: int) -> bool | None:
    """None if no costly move was found to plant."""
    own, dealt, chance = seed % PLAYERS, games.start(game, PLAYERS, seed), Chance(f"plant {seed}")
    index, tries = None, 0

    def choose(match: games.Match, seat: int) -> str:
        nonlocal index, tries
        if seat != own:
            return match.suggest(seat)
        advice = match.advise(seat, "strong")
        if index is None and tries < TRIES_AT_PLANTING and not chance.below(2):
            other = match.spelled(seat, match.suggest(seat, "random"), None)
            tries += other != advice.move
            if other != advice.move and _is_costly(match, seat, ((advice.move, *advice.plan), (other,))):
                index = match.position.number
                return other
        return advice.move

    moves, _ = played(dealt, choose)
    return None if index is None else index in [each.index for each in games.review(dealt, moves, own).mistakes]


def _is_costly(match: games.Match, seat: int, lines: tuple[Line, Line]) -> bool:
    return all(
        by_playouts(match, seat, lines, sized(seconds, 0), f"plant {seconds}")[0] >= COSTLY for seconds in (0.3, 3)
    )


def seconds_a_game(game: str) -> float:
    began, count = time.process_time(), sized(10, 1)
    for seed in range(count):
        outcome(games.start(game, PLAYERS, seed), ["normal"] * PLAYERS)
    return (time.process_time() - began) / count


if __name__ == "__main__":
    parser = arena.command_line(__doc__)
    parser.add_argument("--parts", nargs="+", default=["easy", "planted", "strong"])
    options = parser.parse_args()
    for game in sized(options.game, ["bayon"]):
        for level in (part for part in sized(options.parts, ["easy"]) if part != "planted"):
            named, borne_out, took = zip(
                *arena.run(partial(reviewed, game, level), GAMES_EACH, options), strict=True
            )
            print(
                f"{game}, {level}: {fmean(named):.1f} mistakes in each of {len(named)} games, {sum(borne_out)} of "
                f"{sum(named)} borne out; a review takes {fmean(took):.0f} s, or as long as "
                f"{fmean(took) / seconds_a_game(game):.0f} games (at most {BUDGET[game]})",
                flush=True,
            )
        if "planted" in options.parts:
            found = [each for each in arena.run(partial(planted, game), GAMES_EACH, options) if each is not None]
            print(f"{game}, planted: {sum(found)} of {len(found)} are among the three", flush=True)
