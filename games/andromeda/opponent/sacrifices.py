"""Which explorers to give up, and for which missions."""

from typing import NamedTuple

from games.andromeda.opponent.appraisal import Appraisal

MOST_AT_ONCE = 4
"""How many completions in one turn are looked at, since their combinations multiply."""


class Completion(NamedTuple):
    mission: str
    slots: list[int]


def least_missed(appraisal: Appraisal, count: int, done: tuple[int, ...] = ()) -> list[int]:
    """The rooms of the explorers that cost least. A room that is given up may as well give all that it has."""
    ways = [_one_by_one(appraisal, count, done, [])]
    for slot in appraisal.occupied() if count > 1 else ():
        if slot not in ways[0][1]:
            ways.append(_one_by_one(appraisal, count, done, [slot]))
    return sorted(max(ways, key=lambda way: way[0])[1])


def _one_by_one(
    appraisal: Appraisal, count: int, done: tuple[int, ...], slots: list[int]
) -> tuple[float, list[int]]:
    def without(slot: int) -> float:
        appraisal.add(slot, -1)
        worth = appraisal.worth(done)
        appraisal.add(slot, 1)
        return worth

    _add_each(appraisal, slots, -1)
    while len(slots) < count:
        slots.append(max(appraisal.occupied(), key=without))
        appraisal.add(slots[-1], -1)
    worth = appraisal.worth(done)
    _add_each(appraisal, slots, 1)
    return worth, slots


def _add_each(appraisal: Appraisal, slots: list[int], count: int) -> None:
    for slot in slots:
        appraisal.add(slot, count)


def best_ending(appraisal: Appraisal, done: tuple[int, ...] = ()) -> tuple[float, list[Completion]]:
    """The missions to complete before ending the turn, and what the board is worth then."""
    appraiser = appraisal.appraiser
    best: tuple[float, list[Completion]] = appraisal.worth(done, acting=False), []
    if len(done) == MOST_AT_ONCE:
        return best
    aboard = appraiser.fields(appraisal.tally)[0]
    for index, distance in enumerate(appraiser.distances(appraisal.tally)):
        goal = appraiser.goals[index]
        if distance or goal.price > aboard or index in done:
            continue
        slots = least_missed(appraisal, goal.price, (*done, index))
        # Two missions are tried in both orders, since one sacrifice may spoil the other's condition.
        if len(done) < 2 or index > done[-1]:
            _add_each(appraisal, slots, -1)
            worth, rest = best_ending(appraisal, (*done, index))
            _add_each(appraisal, slots, 1)
            if worth > best[0]:
                best = worth, [Completion(goal.key, slots), *rest]
    return best
