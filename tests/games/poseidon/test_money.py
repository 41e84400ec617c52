"""Who may buy, and who is paid."""

import pytest

from tests.games.poseidon.aegean import PACK, at, cash, nation, of
from tests.support.positions import arranged, board, played, refusal


def test_a_nation_that_was_sold_can_be_bought_again_in_the_next_merchant_round():
    match = played(at("market", nation("athens", king=1, held={0: 1, 1: 3}, treasury=500)), "sell athens 1", "end")
    match = played(match, "pass", "pass")
    assert "sold Athens this round" in refusal(match, "buy athens")
    match = played(match, "pass")
    while board(match).merchant_round == 1:
        match = played(match, match.suggest(match.waiting_for[0]))
    match = played(match, "pass", "pass")
    assert board(match.play(0, "buy athens")).players[0].merchants == {"athens": 1}


def test_a_ship_may_take_the_whole_treasury_but_not_one_more():
    price = PACK.price[2]
    assert of(played(at("ships", nation("athens", treasury=price)), "ship"), "athens").treasury == 0
    assert str(price - 1) in refusal(at("ships", nation("athens", treasury=price - 1)), "ship")


@pytest.mark.parametrize(("revision", "paid"), [(1, 0), (2, 2)])
def test_a_voyage_pays_a_bankrupt_holder_from_revision_2(revision, paid):
    def ruin(state):
        state.board.players[2].bankrupt = True

    match = at("trade", nation("athens", ships=[2], held={0: 3, 1: 1, 2: 2}), revision=revision)
    match = played(arranged(match, ruin), "sail best")
    earned = of(match, "athens").earned
    assert earned > 0
    assert cash(match) == [500 + 3 * earned, 500 + earned, 500 + paid * earned]
