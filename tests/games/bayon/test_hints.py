"""The moves that a hint compares, and the figures from which its reasons are made."""

import pytest

import games
from games.bayon.opponent.knowledge import knowledge_of
from games.bayon.opponent.plans import best_plan
from games.core.chance import Chance
from tests.games.bayon.test_rules import table
from tests.games.bayon.test_warnings import scouted
from tests.support.positions import board, played


def troy_in_sight(**changes):
    """Troy needs 1/4/2 and is worth 60."""
    return scouted(table(top=["troy"], **changes), "troy")


def offered(match):
    """All that `strong` may choose, and all that a hint compares."""
    seat = match.waiting_for[0]
    foresight, asked = match.game.foresight, (match.view(seat), match.moves(seat), Chance(0))
    return {each.move for each in (*foresight.study(*asked).candidates, *foresight.alternatives(*asked))}


def sign_moves(match):
    return {move for move in offered(match) if move.startswith("customs")}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_sign_is_not_moved_twice_without_a_dig_nor_onto_the_stack_that_is_aimed_for(players):
    """Half of the time the sign is moved if that is offered, so that many turns go on after such a move."""
    checked = 0
    for seed in range(3):
        match, chance, moved = games.start("bayon", players, seed), Chance(seed), False
        while match.waiting_for and board(match).round < 20:
            seat, errands = match.waiting_for[0], sorted(sign_moves(match))
            assert not (moved and errands)
            for errand in errands:
                plan = best_plan(knowledge_of(match.play(seat, errand).table, seat))
                assert not plan or plan.continent != errand.split()[1]
            checked += moved and bool(board(match).ready)
            move = chance.choice(errands) if errands and chance.below(2) else match.suggest(seat)
            match = match.play(seat, move)
            moved = move.startswith("customs") or (moved and move.startswith(("scout", "hire", "dismiss")))
    assert checked > 10


def test_the_sign_may_be_moved_on_after_a_dig():
    match = played(troy_in_sight(crew=(1, 4, 5, 9)), "expedition asia gold", "team 1+4+5", "dismiss 1")
    assert sign_moves(match)


def test_a_hint_compares_moves_of_every_kind():
    match = troy_in_sight(crew=(1, 4, 5), gold=25)
    moves = [each.move for each in match.game.foresight.alternatives(match.view(0), match.moves(0), Chance(0))]
    assert {move.split()[0] for move in moves} == {"gold", "expedition", "hire", "scout", "customs"}
    assert len(moves) == 7


def test_the_measures_count_what_is_not_points_yet():
    match = troy_in_sight(crew=(3, 4, 9), rival_gold=40)
    say = match.speaker("en")
    assert {say(name): value for name, value in match.game.foresight.measures(match.table, 0)} == {
        "Explorers": 3,
        "Team's skills": 10,
        "Top sites known": 1,
        "Worth of your best dig": 60,
        "Best rival's total": 40,
    }
