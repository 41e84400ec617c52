"""Which secret mission to go for."""

from math import exp

from games.andromeda.opponent.appraisal import Appraisal, appraiser_for
from games.andromeda.opponent.sight import Sight

WITHIN_A_TURN = 1
"""So many missing explorers are about as good as none, since a turn comes first."""


def prospects(sight: Sight, missions: list[str]) -> list[float]:
    """What each mission promises, by its points, its price, how near it is, and whether its rooms are aboard."""
    board, appraiser = sight.board, appraiser_for(sight, missions)
    unseen = sight.unseen_rooms()
    aboard = board.rooms.count(None) / max(1, len(unseen))
    promises = []
    for goal, distance in zip(appraiser.goals, appraiser.distances(Appraisal(appraiser, board).tally), strict=True):
        possible = aboard ** sum(room in unseen for room in goal.needs.rooms)
        nearness = exp(-0.6 * sight.weights.effort * max(distance, (distance + WITHIN_A_TURN) / 2))
        promises.append((appraiser.net_worth(goal) + 0.1 * goal.points) * possible * nearness)
    return promises
