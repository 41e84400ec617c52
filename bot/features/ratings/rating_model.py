"""How results change ratings. It runs in a worker."""

from collections.abc import Sequence
from itertools import groupby

from bot.features.ratings.model import ALL_GAMES, Rating
from bot.sessions.model.history import Result


def rate(before: Sequence[Rating], batch: Sequence[Result]) -> list[Rating]:
    """The ratings after these whole games, which are in the order that they ended."""
    from openskill.models import BradleyTerryFull  # here, so that only the worker process loads it

    # It compares every pair at the table. Plackett-Luce can give a shared first place less than the third.
    model, ratings = BradleyTerryFull(), {(rating.game_id, rating.user): rating for rating in before}
    for _, group in groupby(batch, lambda result: result.session_id):
        if len(table := list(group)) < 2:
            continue
        for game_id in (ALL_GAMES, table[0].game_id):
            newcomer = Rating(game_id, 0, "", 0, model.mu, model.sigma, 0)
            earlier = [ratings.get((game_id, result.user), newcomer) for result in table]
            teams = [[model.rating(rating.mu, rating.sigma)] for rating in earlier]
            rated = model.rate(teams, ranks=[float(result.place) for result in table])
            for result, old, [new] in zip(table, earlier, rated, strict=True):
                ratings[game_id, result.user] = Rating(
                    game_id, result.user, result.name, old.games + 1, new.mu, new.sigma, new.ordinal()
                )
    return list(ratings.values())
