"""How good `match.chances` is, in games of `normal` in which a quarter of the moves are `easy`'s.

Each game is judged at a quarter, a half and three quarters of its moves, from the view of each seat in turn. The Brier
score is set against the best softmax of the present scores, which is fitted to these very games at each of those points.
"""

from collections import defaultdict
from functools import partial
from statistics import fmean

import games
from benchmarks import arena
from benchmarks.size import sized
from games.core.chance import Chance
from games.engine.judge.odds import softmax
from games.engine.judge.weighing import FOR_CHANCES, standing
from games.registry import GAMES

GAMES_EACH = 100
Judged = tuple[tuple[int, ...], tuple[float, ...], list[float]]
"""A position's scores and chances, and each seat's share of the win."""


def mixed_game(game: str, players: int, seed: int, pack: str | None) -> list[games.Match]:
    matches, chance = [games.start(game, players, seed, pack=pack)], Chance(f"levels {seed}")
    while (match := matches[-1]).waiting_for:
        seat = match.waiting_for[0]
        matches.append(match.play(seat, match.suggest(seat, "normal" if chance.below(4) else "easy")))
    return matches


def judged(game: str, players: int, pack: str | None, seed: int) -> list[Judged]:
    matches = mixed_game(game, players, seed, pack)
    won = [(seat in matches[-1].winners) / max(1, len(matches[-1].winners)) for seat in range(players)]
    points = [matches[len(matches) * quarter // 4] for quarter in (1, 2, 3)]
    views = [match.view((seed + index) % players) for index, match in enumerate(points)]
    return [(view.scores, standing(GAMES[game], view, sized(FOR_CHANCES, 0)).chances, won) for view in views]


def brier(given: list[float] | tuple[float, ...], won: list[float]) -> float:
    return sum((chance - share) ** 2 for chance, share in zip(given, won, strict=True))


def best_by_scores(positions: list[Judged]) -> float:
    scales = (1.25**power for power in range(-5, 45))
    return min(fmean(brier(softmax(scores, scale), won) for scores, _, won in positions) for scale in scales)


def calibration(positions: list[Judged]) -> str:
    bands = defaultdict(list)
    for _, given, won in positions:
        for chance, share in zip(given, won, strict=True):
            bands[min(4, int(chance * 5))].append((chance, share))
    return "; ".join(
        f"given {fmean(chance for chance, _ in band):.0%}, won {fmean(share for _, share in band):.0%} of {len(band)}"
        for _, band in sorted(bands.items())
    )


if __name__ == "__main__":
    options = arena.command_line(__doc__).parse_args()
    for game in options.game:
        for players in (count for count in GAMES[game].player_counts if count in (options.players or [count])):
            rows = arena.run(partial(judged, game, players, options.pack), GAMES_EACH, options)
            positions = [position for row in rows for position in row]
            ours = fmean(brier(given, won) for _, given, won in positions)
            plain = fmean(best_by_scores(list(stage)) for stage in zip(*rows, strict=True))
            print(
                f"{game}, {players} players: Brier {ours:.3f}, or {ours / max(plain, 1e-9):.2f} times {plain:.3f}"
            )
            print(f"  {calibration(positions)}", flush=True)
