"""Prices at their exact limits."""

import pytest

from tests.games.bayon.test_rules import table
from tests.support.positions import board, played, refusal, words


def test_a_site_worth_exactly_the_price_makes_any_other_superfluous():
    match = table(gold=0, sites=["carnac", "skarabrae"])
    assert words(match, "expedition america") == ["carnac", "skarabrae"]
    assert "none more than needed" in refusal(match, "expedition america carnac+skarabrae")


@pytest.mark.parametrize(("move", "fee"), [("hire 7", 5), ("hire deck", 5), ("hire 3", 10)])
def test_a_hire_may_take_the_last_coin_but_not_one_more(move, fee):
    assert board(played(table(rival=(2, 3), gold=fee), move)).players[0].gold == 0
    assert refusal(table(rival=(2, 3), gold=fee - 1), move) == f"That hire costs {fee} gold; you have {fee - 1}."
