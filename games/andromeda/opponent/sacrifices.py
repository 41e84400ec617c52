"""Which explorers to give up, and for which missions."""

from collections.abc import Iterator
from typing import NamedTuple

from games.andromeda.opponent.appraisal import FIELD, Appraisal
from games.andromeda.state import Board

MOST_AT_ONCE = 4
"""How many completions in one turn are looked at, since their combinations multiply."""


class Completion(NamedTuple):
    mission: str
    slots: list[int]


def named(board: Board, slots: list[int]) -> str:
    return "+".join(map(board.place, slots))


def closing_moves(board: Board, completions: list[Completion]) -> list[str]:
    moves = [f"complete {mission} {named(board, slots)}".strip() for mission, slots in completions]
    return ["done"] * bool(board.task) + [*moves, "end"]


def least_missed(appraisal: Appraisal, count: int, done: tuple[int, ...] = ()) -> list[int]:
    return ways_to_lose(appraisal, count, done)[0]


def ways_to_lose(appraisal: Appraisal, count: int, done: tuple[int, ...] = ()) -> list[list[int]]:
    """The rooms of so many explorers, the cheapest way first. A room that is given up may as well give all it has."""
    ways = [_one_by_one(appraisal, count, done, [slot]) for slot in appraisal.occupied()] if count else [(0, [])]
    return [sorted(slots) for _, slots in sorted(ways, key=lambda way: -way[0])]


def _one_by_one(
    appraisal: Appraisal, count: int, done: tuple[int, ...], slots: list[int]
) -> tuple[float, list[int]]:
    def without(slot: int) -> float:
        appraisal.add([slot], -1)
        worth = appraisal.worth(done)
        appraisal.add([slot], 1)
        return worth

    appraisal.add(slots, -1)
    while len(slots) < count:
        slots.append(max(appraisal.occupied(), key=without))
        appraisal.add(slots[-1:], -1)
    worth = appraisal.worth(done)
    appraisal.add(slots, 1)
    return worth, slots


def best_ending(appraisal: Appraisal, done: tuple[int, ...] = ()) -> tuple[float, list[Completion]]:
    """What the board is worth at the end of the turn, and the missions to complete before it."""
    return max(endings(appraisal, done), key=lambda ending: ending[0])


def endings(appraisal: Appraisal, done: tuple[int, ...] = ()) -> Iterator[tuple[float, list[Completion]]]:
    """Ending at once, and the best ending that starts with each ready mission."""
    yield appraisal.worth(done, acting=False), []
    for index, distance in enumerate(appraisal.distances() if len(done) < MOST_AT_ONCE else ()):
        goal = appraisal.appraiser.goals[index]
        # Two missions are tried in both orders, since one sacrifice may spoil the other's condition.
        is_new = index not in done and (len(done) < 2 or index > done[-1])
        if is_new and not distance and goal.price <= appraisal.tally & FIELD:
            slots = least_missed(appraisal, goal.price, (*done, index))
            appraisal.add(slots, -1)
            worth, rest = best_ending(appraisal, (*done, index))
            appraisal.add(slots, 1)
            yield worth, [Completion(goal.key, slots), *rest]
