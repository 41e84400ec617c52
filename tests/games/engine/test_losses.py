"""Which losses a preview warns of, on Pig."""

from dataclasses import replace

import pytest
from spielleiter_pig import Pig, State

import games
from games.core.assets import Asset
from games.core.text import Text
from games.registry import GAMES


@pytest.fixture
def warned(monkeypatch):
    """The warnings of a move from a pot of 10, if the seat has an asset while the pot is one that `keeps` it."""

    def warnings(move, keeps, seed=1, banked=0):
        game = Pig()
        game.assets = lambda view: [Asset("pot", Text("lost"))] * keeps(view.pot)
        monkeypatch.setitem(GAMES, "pig", game)
        match = games.start("pig", 2, seed)
        match = games.Match(match.setup, replace(match.position, state=State([banked, 0], pot=10)))
        return [warning.key for warning in match.foresee(0, move).warnings]

    return warnings


@pytest.mark.parametrize("unlucky", [0, 12, 13, 14, 15, 16])
def test_a_loss_that_rests_on_the_roll_is_not_warned_of_whatever_will_be_rolled(warned, unlucky):
    assert [warned("roll", lambda pot: pot != unlucky, seed) for seed in range(12)] == [[]] * 12


def test_a_loss_that_every_roll_brings_is_warned_of(warned):
    assert warned("roll", lambda pot: pot == 10) == ["lost"]


def test_nothing_is_lost_by_a_move_that_ends_the_game(warned):
    assert warned("bank", lambda pot: pot == 10) == ["lost"]
    assert warned("bank", lambda pot: pot == 10, banked=29) == ["warn-game-ends"]
