from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.poseidon.rules import route_search, voyages
from games.poseidon.rules.voyages import Waters, solve
from tests.games.poseidon.aegean import PACK, at, label, nation

CHART = PACK.chart(4)
SPOTS = [spot for spot in CHART.lanes if spot[0] in "defgh"]


def brute_force(waters):
    """Every walk, hex by hex. It shares nothing with the router but the lanes."""
    prizes = dict(waters.prizes)

    @cache
    def best(spot, earned, left):
        gain, earned = (prizes[spot], earned | {spot}) if spot in prizes and spot not in earned else (0, earned)
        onward = [best(other, earned, left - 1) for other in CHART.lanes[spot] if left and other not in CHART.far]
        return gain + max(onward, default=0)

    return max(best(start, frozenset(), waters.reach) for start in waters.starts)


@pytest.mark.parametrize(
    "quick_nodes", [route_search.QUICK_NODES, 1], ids=["as shipped", "always the stronger bound"]
)
@settings(max_examples=120)
@given(
    prizes=st.dictionaries(st.sampled_from(SPOTS), st.integers(0, 9), min_size=4, max_size=12),
    starts=st.lists(st.sampled_from(SPOTS), min_size=1, max_size=2, unique=True),
    reach=st.integers(2, 11),
)
def test_the_router_matches_brute_force(quick_nodes, prizes, starts, reach):
    waters = Waters(CHART, tuple(starts), tuple(prizes.items()), reach)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(route_search, "QUICK_NODES", quick_nodes)
        route, value, proven = solve.__wrapped__(waters)
    assert (value, proven) == (brute_force(waters), True)
    assert not any(waters.cannot_sail_on(route[:step], spot) for step, spot in enumerate(route))


def test_the_label_says_best_found_when_the_work_limit_is_hit(monkeypatch):
    monkeypatch.setattr(voyages, "best_tour", lambda *problem: route_search.best_tour(*problem, work=2))
    monkeypatch.setattr(voyages, "solve", solve.__wrapped__)
    assert "best found" in label(
        at("trade", nation("athens", ships=[5, 5], posts=["f6", "g6", "h7", "e6"])), "sail"
    )


def test_a_prepared_match_looks_the_same_and_never_routes_again(monkeypatch):
    match = at("trade", nation("athens", ships=[5], posts=["f6", "h7"]))
    prepared, seen = match.prepared(), (match.view(0), match.menu(0), match.play(0, "sail best").position.state)
    monkeypatch.delattr(voyages, "solve")
    assert (prepared.view(0), prepared.menu(0), prepared.play(0, "sail best").position.state) == seen
