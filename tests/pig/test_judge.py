"""The judge knows no game. Pig gives it only `imagine`, and its true chances can be computed."""

from functools import reduce
from statistics import fmean

import pytest
from spielleiter_pig import Pig, State

import games
from games.engine.computer.simulation import play_out
from tests.pig.exact import solved
from tests.support.positions import arranged

TARGET = 30
POSITIONS = [(0, 0, 0), (20, 5, 4), (5, 24, 0), (10, 27, 16), (0, 12, 9), (26, 28, 0), (15, 15, 12), (3, 0, 22)]


pytestmark = pytest.mark.usefixtures("pig")


def at(own, other, pot):
    return arranged(
        games.start("pig", 2, seed=1), lambda state: vars(state).update(vars(State([own, other], 0, pot)))
    )


def banks(own, pot):
    """As `normal` does, which is how the judge expects everybody to play on."""
    return pot >= min(15, TARGET - own)


def true_chance(position):
    return solved(TARGET, banks)[position]["bank" if banks(position[0], position[2]) else "roll"]


def test_its_chances_are_close_to_the_true_ones_for_every_reader():
    errors = []
    for reader, position in zip([0, 1, None] * 3, POSITIONS, strict=False):
        chances = at(*position).chances(reader)
        assert sum(chances) == pytest.approx(1)
        errors.append(abs(chances[0] - true_chance(position)))
    assert fmean(errors) < 0.02 and max(errors) < 0.06


def test_a_finished_game_has_certain_chances():
    *_, (_, end) = play_out(games.start("pig", 3, seed=2), ["normal"] * 3)
    assert end.chances(None) == tuple(float(seat in end.winners) for seat in range(3))


@pytest.mark.parametrize("position", [(0, 27, 3), (10, 25, 18), (28, 5, 2)])
def test_it_weighs_two_moves_as_they_truly_are_and_sees_that_they_differ(position):
    truth = solved(TARGET)[position] if position[0] + position[2] < TARGET else {"bank": 1, "roll": 0.93}
    best, other = at(*position).weigh(0)
    assert best.move == max(truth, key=truth.get) and best.chance - other.chance > best.margin
    assert [each.move for each in at(*position).weigh(0, ["BANK", "roll"])] == ["bank", "roll"]


def test_strong_rolls_on_where_normal_wrongly_banks():
    match = at(10, 28, 16)
    assert solved(TARGET)[10, 28, 16]["roll"] > solved(TARGET)[10, 28, 16]["bank"] + 0.2
    assert (match.suggest(0), match.suggest(0, "strong")) == ("bank", "roll")


def played(seed, choose):
    """The deal, the moves, and what each of seat 0's moves truly cost. Seat 1 plays perfectly."""
    dealt = match = games.start("pig", 2, seed)
    moves, costs = [], {}
    while match.waiting_for:
        seat, pot = match.waiting_for[0], match.position.state.pot
        truth = solved(TARGET).get((match.scores[seat], match.scores[1 - seat], pot), {"bank": 1, "roll": 0})
        move = (None if seat else choose(pot)) or max(truth, key=truth.get)
        costs[len(moves)] = max(truth.values()) - truth[move]
        moves.append((seat, move))
        match = match.play(seat, move)
    return dealt, moves, costs


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(Pig.foresight, "moves_per_second", 4000)


def test_a_review_names_only_true_mistakes_of_a_timid_player_and_none_that_were_made_for_them(hasty):
    dealt, moves, costs = played(3, lambda pot: "bank" if pot else "roll")
    review = games.review(dealt, moves, 0)
    assert review.mistakes and [each.cost for each in review.mistakes] == sorted(
        (each.cost for each in review.mistakes), reverse=True
    )
    for mistake in review.mistakes:
        assert (moves[mistake.index], mistake.played, mistake.better) == ((0, "bank"), "bank", "roll")
        assert costs[mistake.index] > 0.01 and abs(mistake.cost - costs[mistake.index]) < 0.1
    assert review.chances[-1] in [(0, 1), (1, 0)] and len(review.chances) == len(review.moves_played)
    assert games.review(dealt, moves, 0, others=range(len(moves))).mistakes == []


def test_bad_dice_make_no_mistakes_and_luck_explains_the_result(hasty):
    """The judge expects `normal` play to follow, so it may differ from perfect play only where that would."""
    for seed in (1, 4):
        dealt, moves, _ = played(seed, lambda pot: None)
        review = games.review(dealt, moves, 0)
        assert len(review.mistakes) <= 1 and review.luck * (review.chances[-1][0] - 0.5) >= 0
        for mistake in review.mistakes:
            match = reduce(lambda match, move: match.play(*move), moves[: mistake.index], dealt)
            truth = solved(TARGET, banks)[(*match.scores, match.position.state.pot)]
            assert truth[mistake.better] > truth[mistake.played]
