"""Ratings and each person's record, and how results change ratings. Workers load this file."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import pydantic

from bot.sessions.model.history import Result

ALL_GAMES = ""
"""Stands in place of a game's id for the rating over all games."""


@pydantic.dataclasses.dataclass(frozen=True)
class Rating:
    game_id: str
    user: int
    name: str
    games: int
    mu: float
    sigma: float
    ordinal: float
    """openskill's cautious estimate, by which people are ranked."""


@dataclass(frozen=True)
class Record:
    games: int
    wins: int
    typical_seconds: float | None


@dataclass(frozen=True)
class LeaderboardPage:
    number: int
    pages: int
    places: dict[int, Rating]
    own: tuple[int, Rating] | None
    """The reader's place and rating, on whichever page."""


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


@dataclass(frozen=True)
class Query:
    user: int
    """Whose records."""
    name: str
    game_id: str = ALL_GAMES
    page: int = 1


@dataclass(frozen=True)
class Statistics:
    records: dict[str, Record] | None
    """By game. None while they are being worked out."""
    leaderboard: LeaderboardPage | None
    """None outside a server, and while it is being worked out."""
    on_server: bool
