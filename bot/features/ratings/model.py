"""What is worked out from results: ratings and each person's record."""

from dataclasses import dataclass

ALL_GAMES = ""
"""Stands in place of a game's id for the rating over all games."""


@dataclass(frozen=True)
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
