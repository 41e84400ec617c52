"""Records and ratings. Ratings are worked out from the results each time, so deleting a person leaves no trace."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import median

from bot.models.history import Result
from bot.sessions.service import Sessions
from bot.storage import results as stored
from bot.storage.database import Database


@dataclass(frozen=True)
class Record:
    games: int
    wins: int
    typical_seconds: float | None


def record_of(results: Sequence[Result]) -> Record:
    times = [seconds for result in results for seconds in result.answer_times]
    return Record(len(results), sum(result.won for result in results), median(times) if times else None)


@dataclass(frozen=True)
class LeaderboardRow:
    name: str
    rating: float
    games: int


def leaderboard(results: Sequence[Result]) -> list[LeaderboardRow]:
    """Rank the players of these rated results, in the order of their games. The rating is openskill's cautious estimate."""
    from openskill.models import PlackettLuce  # here, so that only the worker process loads it

    model = PlackettLuce()
    ratings, played = {result.user: model.rating() for result in results}, dict[int, list[Result]]()
    for _, group in groupby(results, lambda result: result.session_id):
        if len(table := list(group)) > 1:
            rated = model.rate([[ratings[result.user]] for result in table], ranks=[float(r.place) for r in table])
            for result, [rating] in zip(table, rated, strict=True):
                ratings[result.user] = rating
                played.setdefault(result.user, []).append(result)
    standings = (LeaderboardRow(own[-1].name, ratings[user].ordinal(), len(own)) for user, own in played.items())
    return sorted(standings, key=lambda standing: -standing.rating)


async def results_for(db: Database, user: int, game_id: str | None, guild: int | None) -> list[Result]:
    """A person's results: in one game or all, and on one server or everywhere."""
    found = await stored.of_user(db, user)
    return [result for result in found if game_id in (None, result.game_id) and guild in (None, result.guild)]


async def server_leaderboard(sessions: Sessions, guild: int, game_id: str | None) -> list[LeaderboardRow]:
    rated = [
        result
        for result in await stored.rated_after(sessions.db, guild, -1, 0, -1)
        if game_id in (None, result.game_id)
    ]
    return await sessions.workers.run(leaderboard, rated) if rated else []
