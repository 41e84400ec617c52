"""Which of Poseidon's cards and founding prices is best where.

Each choice is made in the same positions of `normal`'s games, and `normal` plays on. A choice's figure is its maker's
final lead over the rivals' mean, less the mean of that over the choices, with its standard error.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from statistics import fmean, stdev

from benchmarks.arena import FRESH_SEEDS
from benchmarks.size import sized
from games.core.chance import Chance
from games.core.turn import Rehearsal, clone
from games.poseidon.opponent import habit, investing, ventures
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.opponent.style import NORMAL
from games.poseidon.rules.founding import room_for
from training.learn_poseidon import GAME, dealt, play_on

PRICES = (60, 70, 80, 90, 100, 130, 190)
COMMON = 0.25
"""A situation counts if it comes up this often in a game."""


def foundings(knowledge: SeatKnowledge) -> dict[str, str]:
    """The terms that `normal` likes best at each price that the seat can pay."""
    room = room_for(knowledge.table, knowledge.seat, "")
    plans = ventures.plans(knowledge, knowledge.player.cash, room, investing.interest(knowledge), bar=0)
    return {
        str(plan.price): plan.words(ventures.nations(knowledge, plan.issued)[0])
        for plan in plans
        if plan.price in PRICES
    }


def lead_after(knowledge: SeatKnowledge, words: str, seed: int) -> float:
    turn = Rehearsal(knowledge.table, clone(knowledge.table.state), knowledge.seat, Chance(f"{seed} on"))
    habit.perform(turn, words)
    scores = list(play_on(turn, [NORMAL] * len(knowledge.board.players)))
    return scores.pop(knowledge.seat) - fmean(scores)


def situations(players: int, seed: int) -> Iterator[tuple[str, dict[str, float]]]:
    """Try every choice at the first pick of a game, and at the foundings of one of its seats."""
    turn = dealt(GAME.house_pack, players, seed)
    board = turn.state.board
    while board.asked and board.unfounded:
        turn.seat = board.asked[0]
        knowledge = SeatKnowledge(turn, turn.seat, NORMAL, turn.roll)
        words, choices, name = habit.choose(knowledge), {}, "the first card"
        if len(board.unsold) == len(turn.pack.cards):
            choices = {card: f"card {card}" for card in board.unsold}
        elif words.startswith("found") and turn.seat == seed % players:
            choices = foundings(knowledge)
            name = f"founding {'later' if board.nation_round else 'at the start'}, up to {list(choices)[-1]}"
        if len(choices) > 1:
            leads = {choice: lead_after(knowledge, move, seed) for choice, move in choices.items()}
            yield name, {choice: lead - fmean(leads.values()) for choice, lead in leads.items()}
        habit.perform(turn, words)
        GAME.carry_on(turn)


def report(players: int, seeds: range) -> None:
    found = defaultdict(list)
    for seed in seeds:
        for name, edges in situations(players, seed):
            found[name].append(edges)
    for name, rows in sorted(found.items()):
        if len(rows) * players >= COMMON * len(seeds) and len(rows) > 1:
            columns = {choice: [row[choice] for row in rows] for choice in rows[0]}
            figures = (
                f"{key} {fmean(each):+.0f}±{stdev(each) / sqrt(len(rows)):.0f}" for key, each in columns.items()
            )
            best = max(columns, key=lambda choice: fmean(columns[choice]))
            print(f"{players} players, {name} ({len(rows)} times): best {best}; {', '.join(figures)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=sized(200, 2))
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS)
    options = parser.parse_args()
    for count in GAME.player_counts[: sized(None, 1)]:
        report(count, range(options.seed, options.seed + options.games))
