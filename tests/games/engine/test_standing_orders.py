import pytest

import games
from games.engine import standing_orders
from games.engine.computer import autopilot
from tests.games.andromeda.ship import ship
from tests.games.andromeda.test_rules import rolled
from tests.games.bayon.test_rules import table
from tests.games.poseidon.aegean import at, cash, nation
from tests.support.positions import board, played


def followed(match):
    """The match once its standing orders have had their say, and the moves that they made."""
    steps = [step for step in autopilot.run(match, {}) if step.by]
    return (games.Match(match.setup, steps[-1].position) if steps else match), [
        step.position.last_move for step in steps
    ]


def test_gold_is_taken_until_the_amount_and_the_order_survives_a_dump():
    match = games.load(standing_orders.give(standing_orders.give(table(), 0, "gold 25"), 1, "gold 40").dump())
    match, moves = followed(match)
    assert (len(moves), match.scores, match.waiting_for, standing_orders.orders_of(match, 0)) == (
        4,
        (25, 25),
        (0,),
        [],
    )


def test_an_order_is_private_and_a_poached_explorer_stops_it():
    before = table(rival=(2, 3))
    match = standing_orders.give(before, 1, "gold 50")
    assert (match.view(0), match.view(None)) == (before.view(0), before.view(None))
    match = played(match, "hire 3")
    assert "Player 1 took Cleo from you" in match.narrate(1)[-1] and len(match.narrate(0)) == 1
    assert standing_orders.orders_of(match, 1) == []


def test_taking_back_an_orders_move_stops_the_order():
    match, _ = followed(standing_orders.give(table(), 0, "gold 50"))
    assert standing_orders.orders_of(match.undo(0), 0) == []


def test_everyone_whom_an_offer_may_reach_answers_ahead_and_the_maker_names_their_die():
    match = played(rolled(4, pool=["train"] * 7 + ["move"] * 6), "offer move")
    assert standing_orders.asked_ahead(match) == [0, 2, 3]
    [offer] = standing_orders.at_hand(match, 0)
    with pytest.raises(games.IllegalMove):
        standing_orders.give(match, 0, f"{offer} decline")
    for seat, answer in ((0, "train"), (2, "decline"), (3, "decline")):
        match = standing_orders.give(match, seat, f"{offer} {answer}")
    assert followed(played(match, "decline"))[1] == ["decline", "decline", "accept train"]
    assert played(match, "accept move").position.orders == (), "an answer never goes to a later offer"


@pytest.mark.parametrize(("word", "holds"), [("hold", 0), ("always", 1)])
def test_holding_a_mission_lasts_one_round_unless_it_says_always(word, holds):
    match, moves = followed(played(standing_orders.give(ship({}), 0, word), "end", "end", "end"))
    assert moves == ["hold"]
    assert len(played(match, "hold", "hold").position.orders) == holds


def market():
    return at("market", nation("athens", 1, pool=3, held={0: 2, 1: 3, 2: 2}))


@pytest.mark.parametrize(
    ("move", "why"), [("sell athens 1", "sold Athens, which you hold"), ("buy athens", "threatens your crown")]
)
def test_a_watchful_pass_stops_for_what_touches_its_owner_and_the_other_kind_does_not(move, why):
    assert why in played(standing_orders.give(market(), 1, "pass1 watch"), move).narrate(1)[-1]
    assert followed(played(standing_orders.give(market(), 1, "pass1 sit"), move, "end"))[1] == ["pass"]


def test_a_pass_never_outlives_its_round_and_one_for_the_next_round_waits():
    match = standing_orders.give(standing_orders.give(market(), 1, "pass1 sit"), 0, "pass2 sit")
    assert followed(match)[1] == []
    assert [order.round for order in played(match, "pass", "pass", "pass").position.orders] == [2]


@pytest.mark.parametrize("then", ["pass", "ask"])
def test_buying_up_to_a_number_then_passing_or_asking(then):
    match = at("market", nation("athens", 1, pool=3, held={1: 5}))
    for seat, words in ((0, f"buy1 athens 2 {then}"), (1, "pass1 sit"), (2, "pass1 sit")):
        match = standing_orders.give(match, seat, words)
    match, moves = followed(match)
    assert (moves.count("buy athens"), moves[-1], board(match).step) == (
        2,
        "pass",
        "market" if then == "ask" else "explore",
    )


def test_an_order_that_cannot_be_carried_out_says_why():
    match = standing_orders.give(
        at("market", nation("athens", 1, pool=3, held={0: 1, 1: 6}), cash=(150, 0, 0)), 0, "buy1 athens 4 pass"
    )
    match, _ = followed(match)
    assert "Athens costs 100, and you have 50" in played(match, "pass").narrate(0)[-1]


@pytest.mark.parametrize(("word", "after"), [("always", 510), ("never", 505)])
def test_the_allowance_and_the_card_can_be_settled_for_good(word, after):
    match = at("cards", nation("athens", treasury=50), cards={0: ["p0"]}, queue=["p0"])
    match, moves = followed(standing_orders.give(standing_orders.give(match, 0, word), 0, "p0"))
    assert (len(moves), cash(match)[0], len(match.position.orders)) == (2, after, 2)


def test_the_allowance_is_offered_at_founding_until_it_is_answered():
    match = played(at("market"), "found athens 100 5 3")
    assert standing_orders.at_hand(match, 0)[:2] == ["always", "never"]
    assert "always" not in standing_orders.at_hand(standing_orders.give(match, 0, "never"), 0)


def test_a_stand_in_refuses_even_a_generous_trade():
    match = at("ships", nation("athens", treasury=900, ships=[4]), nation("sparta", 1, ships=[3, 5]), phase=2)
    offered = played(match, "offer sparta 3 900")
    assert [autopilot.run(offered, {1: "normal"}, held)[0].position.last_move for held in ([], [1])] == [
        "accept",
        "refuse",
    ]
