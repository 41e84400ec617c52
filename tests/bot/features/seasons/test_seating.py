from collections import Counter
from itertools import combinations
from types import SimpleNamespace

import pytest

from bot.features.seasons.points import finish
from bot.features.seasons.seating import seat_round, table_sizes
from bot.sessions.model.session import Place, Seat, Session
from bot.sessions.outcome import Outcome
from games.registry import GAMES


def season_of(people, size, rounds, seed):
    tables = []
    for number in range(rounds):
        seated = seat_round(range(people), table_sizes(people, size, range(2, 6)), tables, seed * 100 + number)
        assert sorted(person for table in seated for person in table) == list(range(people))
        tables += seated
    return tables


def repeats(tables):
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return sum(met.values()) - len(met)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("size", range(2, 6))
def test_any_number_sits_evenly_within_the_games_player_counts(game, size):
    for people in range(2, 201):
        sizes = table_sizes(people, size, game.player_counts)
        assert sum(sizes) == people and max(sizes) - min(sizes) <= 1
        assert set(sizes) <= set(game.player_counts)
        assert max(sizes) <= size or (size == 2 and sizes.count(3) == 1)
        assert (len(sizes) - 1) * min(size, game.player_counts[-1]) < people


def test_sixteen_people_never_meet_twice_in_three_rounds_and_nobody_starts_twice():
    for seed in range(100):
        tables = season_of(16, 4, 3, seed)
        assert repeats(tables) == 0 and len({table[0] for table in tables}) == 12


@pytest.mark.parametrize(("people", "size", "rounds"), [(200, 4, 6), (40, 4, 5), (12, 3, 3), (8, 2, 4)])
def test_other_clubs_meet_nobody_twice(people, size, rounds):
    assert repeats(season_of(people, size, rounds, 1)) == 0


@pytest.mark.parametrize("people", [2, 3, 5, 7])
def test_the_starting_seat_goes_round_even_where_repeats_cannot_be_helped(people):
    starts = Counter(table[0] for table in season_of(people, 4, 4, 1))
    counts = [starts[person] for person in range(people)]
    assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize("seed", range(5))
def test_behind_the_starter_those_who_sat_late_so_far_sit_earlier(seed):
    earlier = [[0, 1, 2, 3, 4]]
    [[starter, *rest]] = seat_round(range(5), [5], earlier, seed)
    assert rest == [person for person in (4, 3, 2, 1, 0) if person != starter]


@pytest.mark.parametrize(
    ("scores", "places", "points"),
    [
        ([1, 2], [2, 1], [0, 12]),
        ([3, 2, 1], [1, 2, 3], [12, 6, 0]),
        ([5, 4, 3, 2, 1], [1, 2, 3, 4, 5], [12, 9, 6, 3, 0]),
        ([7, 7, 2, 1], [1, 1, 3, 4], [10, 10, 4, 0]),
        ([7, 7, 7], [1, 1, 1], [6, 6, 6]),
        ([None, 1, None, 2], [4, 2, 4, 1], [0, 8, 0, 12]),
    ],
)
def test_points_by_place(scores, places, points):
    session = Session(id=1, game="", place=Place(channel=1), host=1, language="en", pack="", created=0, active=0)
    session.seats = [Seat(user=1 if score else None, name="", abandoned=not score) for score in scores]
    outcome = Outcome(session, SimpleNamespace(winners=(), scores=[score or 99 for score in scores]))
    found = [finish(placing, len(scores)) for placing in outcome.placings.values()]
    assert ([each.place for each in found], [each.points for each in found]) == (places, points)
