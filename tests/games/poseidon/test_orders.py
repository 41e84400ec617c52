"""Which standing orders are offered, and what stops them."""

import pytest

import games
from games.engine import standing_orders
from tests.games.poseidon.aegean import at, nation
from tests.support.positions import played


def offered(match, *words, seat=0):
    node = standing_orders.menu(match, seat)
    for word in words:
        node = next(option for option in node.open if option.word == word).follow()
    return [option.word for option in node.open] if node else []


@pytest.mark.parametrize(("number", "standing"), [(1, 0), (2, 1)])
def test_a_sale_stops_only_this_rounds_order(number, standing):
    match = at("market", nation("athens", held={0: 4, 2: 1}))
    match = played(standing_orders.give(match, 2, f"pass{number} watch"), "sell athens 1")
    assert len(standing_orders.orders_of(match, 2)) == standing


def test_a_stop_names_its_order_and_the_reason():
    match = standing_orders.give(at("market", nation("athens", held={0: 4, 2: 1})), 2, "pass1 watch")
    assert played(match, "sell athens 1").narrate(2)[-1] == (
        "“Pass merchant round 1 until something matters” – Stopped: Player 1 sold Athens, which you hold."
    )


@pytest.mark.parametrize("move", ["found athens 60 5 3", "sell thebes 1"])
def test_no_order_buys_a_nation_that_was_just_founded_or_sold(move):
    match = played(at("market", nation("sparta", 1, pool=1), nation("thebes", 1, held={0: 1, 1: 3})), move)
    assert offered(match, "buy1") == ["sparta"]
    with pytest.raises(games.IllegalMove, match="this round"):
        standing_orders.give(match, 0, f"buy1 {move.split()[1]} 4 pass")


def test_no_order_buys_past_the_holding_limit_or_without_the_cash_for_one():
    assert offered(at("market", nation("athens", held={0: 16}, pool=4)), "buy1", "athens") == ["17", "18"]
    poor = at("market", nation("athens", pool=4), cash=(99, 0, 0))
    assert "buy1" not in offered(poor) + standing_orders.at_hand(poor, 0)
    assert "buy2" in offered(at("explore", nation("athens", pool=4), cash=(99, 0, 0)))


def test_no_order_is_offered_for_a_question_that_will_not_come():
    def late(number):
        return at("explore", nation("athens"), cards={0: ["p0"]}, merchant_round=5, nation_round=number)

    assert (offered(late(10)), offered(late(10), seat=1), offered(late(11))) == (["always", "never", "p0"], [], [])
    ruined = at("ships", nation("athens", potentials=0), nation("sparta", 1, pool=1), cash=(0, 500))
    assert offered(played(ruined, "rescue"), seat=1) == []


@pytest.mark.parametrize(
    ("words", "said"),
    [("pass2 sit", "round is over"), ("buy1", "cannot buy"), ("p3", "card"), ("never", "allowance")],
)
def test_an_order_that_is_gone_says_why(words, said):
    match = at("market")
    assert said in match.speaker("en")(match.game.orders.why_gone(words))
