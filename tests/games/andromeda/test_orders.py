"""Standing orders show what they answer, say why they stop, and are offered only where they can work."""

from dataclasses import replace

import games
from games.core.orders import Order
from games.engine import standing_orders
from tests.games.andromeda.ship import ship
from tests.games.andromeda.test_rules import rolled
from tests.support.positions import played


def answered_ahead():
    match = played(rolled(3, pool=["train"] * 5 + ["move"] * 5), "offer move+train")
    [word] = standing_orders.at_hand(match, 2)
    return games.load(standing_orders.give(match, 2, f"{word} decline").dump()), word


def offered(match):
    root = standing_orders.menu(match, 0)
    return [option.word for option in root.options] if root else []


def test_an_answer_given_ahead_shows_its_offer():
    match, _ = answered_ahead()
    [order] = match.position.orders
    assert match.speaker("en")(order.text) == "If it reaches me: decline · card 1 with Train, Move"
    assert any("Offer by Player 1: order card 1 with Train, Move" in each.lines for each in match.details(2))


def test_an_order_has_a_short_button_and_can_be_typed_by_its_full_name():
    match = ship({}, round=3)
    labels = [match.speaker("en")(option.label) for option in standing_orders.menu(match, 0).options]
    assert labels == ["Hold mission after round 3", "Always hold Invasion"]
    assert standing_orders.read(match, 0, "Hold Invasion after round 3").round == 3


def test_an_answer_stops_with_its_reason_when_the_offer_is_taken_or_taken_back():
    match, _ = answered_ahead()
    assert played(match, "accept move").narrate(2)[-1].endswith("Player 2 took the offer before it reached you.")
    assert match.undo(0).narrate(2)[-1].endswith("the offer has changed.")


def test_an_answer_that_was_played_ends_quietly():
    match = played(answered_ahead()[0], "decline")
    after = played(match, standing_orders.next_move(match, 2))
    assert (after.position.orders, after.narrate(2)) == ((), ["Player 3 declines."])


def test_an_old_button_says_that_the_offer_has_changed():
    match, word = answered_ahead()
    reasons = [match.speaker("en")(match.game.orders.why_gone(words)) for words in (f"{word} decline", "hold")]
    assert [reason.startswith("The offer has changed") for reason in reasons] == [True, False]


def test_an_answer_stored_by_the_first_release_is_still_followed():
    match, word = answered_ahead()
    order = Order(2, "accept", "answer", 1, {"offer": word, "face": "train"})
    match = played(games.Match(match.setup, replace(match.position, orders=(order,))), "decline")
    assert standing_orders.next_move(match, 2) == "accept train"
    assert match.speaker("en")(order.text) == "If it reaches me: accept + Train"


def test_holding_is_offered_only_while_the_question_is_still_to_come():
    assert offered(ship({}, round=6)) == ["hold", "always"]
    assert offered(ship({}, round=7)) == standing_orders.at_hand(ship({}, round=7), 0) == []
    between, before_last = (played(ship({}, round=number), "end", "end", "end") for number in (1, 6))
    assert offered(before_last) == ["hold", "always"]
    assert [offered(played(between, move)) for move in ("swap", "hold")] == [[], ["always"]]
    assert offered(played(before_last, "hold")) == []
