"""Losses that are found by trying a move, and the one answer to "is this the last round?"."""

import pytest

from games.core.chance import Chance
from games.core.tree import random_move
from games.engine import standing_orders
from games.poseidon.components import ENDLESS
from games.poseidon.opponent.candidates import candidates
from games.poseidon.opponent.knowledge import knowledge_of
from games.poseidon.rules.cards import is_idle
from games.poseidon.rules.earnings import would_pay
from tests.games.poseidon.aegean import PACK, at, label, nation, warnings
from tests.support.positions import board, played

INSOLVENT = "You could no longer pay for the ship that Athens must buy, and risk bankruptcy."


@pytest.mark.parametrize(("money", "ruined"), [(309, None), (310, True), (399, True), (400, False)])
def test_a_post_that_turns_a_forced_purchase_into_bankruptcy_warns(money, ruined):
    match = at("explore", nation("athens", potentials=1), cash=(money, 500), supply=[5], phase=2)
    assert warnings(match, "settle f6") == ([INSOLVENT] if ruined else [])
    assert warnings(match, "go f6") == warnings(match, "done") == []
    if ruined is not None:
        assert not board(played(match, "done", "rescue")).players[0].bankrupt
        assert board(played(match, "settle f6", "done", "rescue")).players[0].bankrupt == ruined


def test_founding_with_the_money_for_another_nations_ship_warns():
    match = at("market", nation("athens", potentials=0), cash=(500, 500), supply=[5])
    assert warnings(match, "found sparta 100 5 3") == [INSOLVENT]


def test_the_pass_that_discards_a_ship_is_not_blamed_for_the_next_ones_price():
    match = at("market", nation("athens", potentials=0), cash=(450, 0), supply=[5, 6], merchant_round=2, passes=1)
    assert warnings(match, "pass") == []


def test_after_a_bankruptcy_everything_knows_that_the_round_is_the_last():
    sparta = nation("sparta", 1, ships=[3], treasury=400)
    ruined = at("ships", nation("athens", potentials=0), sparta, cash=(0, 500), supply=[5], phase=2)
    match = played(ruined, "rescue", "done")
    assert warnings(match, "stay") == ["This is the last round, and treasuries do not count at the end."]
    assert label(played(match, "sail best"), "ship").endswith("no voyage left")
    assert "round 1 of 1 " in match.sheet(1).title
    assert standing_orders.menu(match, 1) is None
    assert knowledge_of(match.view(1), Chance(0)).rounds_left == 0


def test_moving_a_ship_between_your_own_nations_names_the_gain_and_the_loss():
    athens = nation("athens", ships=[3], treasury=100, posts=["f6", "g6", "g8", "h7", "j7"])
    match = at("ships", athens, nation("sparta", ships=[3, 4], posts=["h4", "i5", "j5"]), phase=2)
    moved = played(match, "offer sparta 4 1")
    changes = [f"{key.title()}: voyage {pays(match, key)} → {pays(moved, key)}" for key in ("athens", "sparta")]
    assert pays(moved, "sparta") < pays(match, "sparta")
    for said in (label(match, "4", "offer sparta"), match.menu(0, "offer sparta 4").prompt):
        assert " · ".join(changes) in said


def pays(match, key):
    return would_pay(PACK, board(match), board(match).nations[key])


@pytest.mark.parametrize("fleet", [[ENDLESS], [5, ENDLESS]])
def test_trading_an_endless_ship_for_another_warns_and_no_computer_does_it(fleet):
    athens = nation("athens", ships=fleet, treasury=900, posts=["f6", "k11"])
    match = at("ships", athens, supply=[ENDLESS], phase=4, nation_round=8)
    assert warnings(match, "tradein endless") == ["One endless ship for another gains nothing: the money is lost."]
    considered = candidates(knowledge_of(match.view(0), Chance(0)), match.moves(0))
    considered += [match.suggest(0, level) for level in ("easy", "normal")]
    considered += [random_move(match.moves(0), Chance(seed)) for seed in range(40)]
    assert "tradein endless" not in considered


@pytest.mark.parametrize(
    ("card", "figures", "asked"),
    [
        ("p0", {}, True),
        ("p0", {"ships": [ENDLESS], "treasury": 20}, False),
        ("p1", {"ships": [2]}, False),
        ("p1", {"ships": [2], "explorer": "c8"}, True),
        ("p3", {}, False),
        ("p3", {"ships": [2]}, True),
        ("p2", {}, True),
        ("p2", {"potentials": 0, "new_home": "f6"}, False),
        ("p4", {}, False),
        ("p4", {"ships": [ENDLESS]}, False),
        ("p4", {"ships": [2]}, True),
        ("p5", {}, False),
        ("p5", {"ships": [2]}, True),
    ],
)
def test_from_revision_3_a_card_is_asked_about_only_if_it_could_do_something(card, figures, asked):
    def step(revision):
        match = at("market", nation("athens", **figures), cash=(0, 0), cards={0: [card]}, revision=revision)
        return board(played(match, "pass")).step

    assert (step(2), step(3) == "cards") == ("cards", asked)


def test_a_post_card_is_not_idle_if_its_holders_wind_would_carry_a_ship_there():
    def idle(*cards):
        match = at("cards", nation("athens", ships=[2]), cards={0: list(cards)})
        return is_idle(match.table, 0, PACK.card["p1"])

    assert (idle("p1"), idle("p1", "p4")) == (True, False)


def test_doubling_is_idle_if_it_would_pay_only_a_fleet_in_which_its_holder_has_no_merchant():
    def idle(held):
        sparta = nation("sparta", 1, ships=[2], posts=["f6"], held=held)
        match = at("cards", nation("athens", posts=["f6"]), sparta, cards={0: ["p5"]})
        return is_idle(match.table, 0, PACK.card["p5"])

    assert (idle({1: 3}), idle({1: 3, 0: 1})) == (True, False)
