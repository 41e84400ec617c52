"""How each race fares with `strong` in every seat, and why: its measures after three rounds, and its points by cause.

A planned turn is played through, where the real `strong` plans again after each step.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

import games
from benchmarks import arena
from benchmarks.size import sized
from games.andromeda import Andromeda
from games.andromeda.opponent.foresight import AndromedaForesight
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.planner import best_plans
from games.andromeda.rules.scoring import causes
from games.andromeda.view import AndromedaView
from games.core.chance import Chance
from games.core.foresight import Study
from games.core.tree import Pick
from games.core.turn import Rehearsal
from games.engine.judge.odds import mean_of
from games.engine.running import view_of
from games.engine.search import think
from games.registry import GAMES

NARROW = 4
MEASURED_ROUND = 3


@dataclass
class Hasty(AndromedaForesight):
    """It plans narrowly and bargains with this budget, or with none by habit."""

    budget: int

    def study(self, view: AndromedaView, moves: Pick, chance: Chance) -> Study[Any, Any]:
        if view.board.step == "actions":
            return Study([best_plans(SeatKnowledge.of_view(view), width=NARROW)[0].advice])
        study = super().study(view, moves, chance)
        return replace(study, candidates=study.candidates[: 6 if self.budget else 1], budget=self.budget)


class Seat(NamedTuple):
    race: str
    share: float
    lead: float
    """At the end, over the mean rival."""
    figures: Counter[str]


def play(players: int, options: argparse.Namespace, seed: int) -> list[Seat]:
    class Simulated(Andromeda):
        foresight = AndromedaForesight() if options.budget is None else Hasty(options.budget)

    game, table = Simulated(), games.start("andromeda", players, seed, pack=options.pack).table
    turn, board = Rehearsal(table, table.state, 0, Chance(f"dice {seed}")), table.state.board
    if options.races and not any(player.race in options.races for player in board.players):
        return []
    figures = [Counter[str]() for _ in range(players)]
    while waiting := game.waiting_for(turn.state):
        turn.seat = waiting[0]
        moves = game.moves(turn, turn.seat)
        assert moves is not None
        advice = think(game, view_of(game, turn, turn.seat, 0), moves, Chance(f"{seed} {board.crew}"))
        for move in (advice.move, *advice.plan):
            game.perform(turn, move)
        if not figures[0] and (board.round > MEASURED_ROUND or board.winners):
            for seat, found in enumerate(figures):
                found.update(
                    {name.key.removeprefix("measure-"): n for name, n in game.foresight.measures(turn, seat)}
                )
    scores, seats = game.scores(turn), []
    for seat, player in enumerate(board.players):
        for cause in causes(table.pack, board, seat):
            figures[seat]["missions" if cause["kind"] == "mission" else "rooms"] += cause["points"]
        lead = scores[seat] - (sum(scores) - scores[seat]) / (players - 1)
        seats.append(Seat(player.race, (seat in board.winners) / len(board.winners), lead, figures[seat]))
    return seats


def report(rows: list[list[Seat]], races: list[str] | None) -> None:
    by_race = defaultdict(list)
    for seat in (seat for row in rows for seat in row if not races or seat.race in races):
        by_race[seat.race].append(seat)
    for race, seats in sorted(by_race.items()):
        _, shares, leads, figures = zip(*seats, strict=True)
        lead, names = mean_of(leads), sorted(set().union(*figures))
        means = ", ".join(f"{name} {fmean(each[name] for each in figures):.1f}" for name in names)
        print(f"  {race:8} {arena.interval(shares)}, lead {lead.value:+.2f} ± {lead.margin:.2f}; {means}")
    by_seat = [arena.interval([seat.share for seat in seats]) for seats in zip(*rows, strict=True)]
    print("  by seat:", "; ".join(by_seat), flush=True)


if __name__ == "__main__":
    parser = arena.command_line(__doc__)
    parser.add_argument(
        "--budget", type=int, default=sized(None, 0), help="of a hastier strong's bargains, in moves"
    )
    parser.add_argument("--races", nargs="+", help="skip the deals without any of these")
    options = parser.parse_args()
    for players in options.players or GAMES["andromeda"].player_counts:
        print(f"{players} players")
        report([row for row in arena.run(partial(play, players, options), 400, options) if row], options.races)
