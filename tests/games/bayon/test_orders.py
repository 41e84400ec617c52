"""The order to keep taking gold."""

from games.engine import standing_orders
from tests.games.bayon.test_rules import table
from tests.support.positions import arranged, played


def amounts(match, seat):
    root = standing_orders.menu(match, seat)
    return [option.word for option in root.options[0].follow().options] if root else []


def test_no_amount_is_offered_that_lies_beyond_the_win():
    assert amounts(table(gold=178, sites=["troy"]), 0) == ["183", "188", "193"]


def test_no_amount_is_offered_that_lies_beyond_the_last_round():
    match = arranged(table(), lambda state: setattr(state.board, "round", 100))
    assert (amounts(match, 0), amounts(match, 1)) == (["20"], ["20"])
    assert amounts(played(match, "hire 7"), 0) == amounts(played(match, "gold"), 0) == []


def test_an_order_holds_until_its_amount_is_there_even_if_gold_is_spent_meanwhile():
    match = played(standing_orders.give(played(table(), "scout asia 1"), 0, "gold 20"), "hire 7", "end", "end")
    match = played(match, "gold", "end")
    assert standing_orders.next_move(match, 0) == "gold"
    assert standing_orders.orders_of(played(match, "gold"), 0) == []


def test_a_stop_names_the_order_and_the_cause():
    match = played(standing_orders.give(played(table(crew=(1, 3)), "gold"), 0, "gold 60"), "hire 3")
    assert match.narrate(0)[-1] == (
        "“Take gold until I have 60” – This order has stopped, because Player 2 took Cleo from you."
    )
