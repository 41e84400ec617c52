import pytest

import games
from games.engine import replay, standing_orders
from games.engine.errors import NotYourTurn
from games.engine.replay import PlayedMove
from tests.support.positions import played

GOLD = [PlayedMove(0, "gold", (20, 15)), PlayedMove(1, "gold", (20, 20))]


def dealt():
    return games.start("bayon", 2, seed=7)


def test_moves_lead_from_the_deal_to_where_they_led():
    match = played(dealt(), "gold", "gold")
    assert replay.position_after(match, GOLD) == match.position
    assert replay.position_after(match, []) == dealt().position


@pytest.mark.parametrize("last", [PlayedMove(1, "gold", (20, 21)), PlayedMove(0, "gold", (20, 20))])
def test_moves_that_are_illegal_or_give_other_scores_lead_nowhere(last):
    assert replay.position_after(dealt(), [GOLD[0], last]) is None


def test_a_rewind_raises_every_ticket_and_leaves_nothing_to_undo_or_follow():
    earlier = standing_orders.give(played(dealt(), "gold"), 0, "gold 50")
    match = played(earlier, "gold", "gold", "gold")
    back = replay.rewound(match, earlier.position, 1, secrets=True)
    assert back.position.tickets == tuple(ticket + 1 for ticket in match.position.tickets)
    assert (back.scores, back.position.number, back.position.orders) == ((20, 15), 1, ())
    assert back.undo_obstacle(0).key == "undo-nothing"
    assert [(event.kind, event.facts) for event in back.position.events] == [("rewound", {"seat": 1, "secrets": 1})]


def test_only_a_seat_with_orders_is_told_that_a_rewind_cancels_them():
    match = standing_orders.give(dealt(), 1, "gold 50")
    [alert] = replay.orders_lost_to_rewind(match, 1)
    assert alert.stops_order and alert.audience == 1
    assert match.speaker("en")(alert.text) == "The rewind has cancelled your standing orders."
    assert replay.orders_lost_to_rewind(match, 0) == []


def test_a_move_out_of_turn_has_an_error_of_its_own():
    with pytest.raises(NotYourTurn):
        dealt().play(1, "gold")
