"""An explorer who has acted, is dismissed and is hired back in the same turn."""

from dataclasses import replace

import pytest

import games
from tests.games.bayon.test_rules import table
from tests.games.bayon.test_warnings import buttons, warnings
from tests.support.positions import board, played, refusal

WAYS_BACK = pytest.mark.parametrize(("camp", "hire"), [((7, 8), "hire deck"), ((7,), "hire 1")])


def dismissed(camp, leaver=1, revision=None):
    match = table(crew=(1, 3, 5), camp=camp, deck=[], top=["carnac"])
    match = games.Match(replace(match.setup, revision=revision or match.setup.revision), match.position)
    return played(match, "expedition europe gold", "team 1", f"dismiss {leaver}")


@WAYS_BACK
def test_they_do_not_act_again_and_the_button_says_so(camp, hire):
    match = dismissed(camp)
    assert warnings(match, hire) == ["You cannot use Ada again this turn."]
    match = played(match, hire)
    assert refusal(match, "scout asia 1") == "Ada has already acted this turn."
    assert board(played(match, "end", "gold")).ready == [3, 5, 1]


@WAYS_BACK
def test_revision_1_lets_them_act_again(camp, hire):
    match = dismissed(camp, revision=1)
    assert warnings(match, hire) == []
    assert 1 in board(played(match, hire)).ready


def test_one_who_had_not_acted_may_and_the_deck_button_names_them():
    match = dismissed((7, 8), leaver=3)
    assert buttons(match, "hire")[2] == "Hire Cleo 1/3/0 from the deck · 5 gold"
    assert 3 in board(played(match, "hire deck")).ready
