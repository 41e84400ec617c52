"""Forced purchases and bankruptcy: the rules of each revision, and what the buttons say."""

from pathlib import Path

import pytest

from games.engine import export
from games.registry import find_game
from tests.games.poseidon.aegean import at, cash, label, nation, note, of, warnings
from tests.support.positions import board, played, refusal, words

BANKRUPT = "You go bankrupt, and the game ends with this round."


def short(money, *others, held=None, supply=(5, 5), revision=None):
    """Athens has no ship, no potential and no money; a 5 costs 400."""
    athens = nation("athens", potentials=0, held=held)
    return at("ships", athens, *others, cash=(money, 500, 500), supply=list(supply), phase=2, revision=revision)


def sparta(count):
    return nation("sparta", 1, ships=[3], held={0: count, 1: 3})


def test_prestige_falls_once_all_the_forced_sales_are_over():
    asked = played(short(200, sparta(2)), "rescue")
    for sales in ("sell sparta 2", "sell sparta 1"):
        match = played(asked, sales)
        assert (of(match, "athens").ships, cash(match)[0], of(match, "sparta").prestige) == ([5], 0, 90)
        assert warnings(asked, sales) == []


def test_no_price_moves_between_forced_sales():
    match = played(short(100, sparta(4), nation("thebes", 2, held={0: 2, 2: 3})), "rescue", "sell sparta 1")
    assert of(match, "sparta").prestige == 100
    match = played(match, "sell thebes 2")
    assert (of(match, "sparta").prestige, of(match, "thebes").prestige) == (90, 90)


def test_in_revision_1_the_sale_that_ruins_says_so():
    asked = played(short(200, sparta(2), revision=1), "rescue")
    assert (warnings(asked, "sell sparta 1"), warnings(asked, "sell sparta 2")) == ([BANKRUPT], [])
    assert label(asked, "1", "sell sparta") == "Sell 1 Sparta · +100 · still 100 short · falls to 90"
    assert label(asked, "2", "sell sparta") == "Sell 2 Sparta · +200 · enough · falls to 90"
    assert board(played(asked, "sell sparta 1")).players[0].bankrupt


def test_the_recorded_bankruptcy_is_named_on_its_button():
    file = Path(__file__).parents[2] / "recorded/poseidon.went-bankrupt.json"
    *_, before, _ = export.replay(file.read_bytes(), find_game)
    assert label(before, "rescue") == "Forced purchase · you are 104 short"
    assert "bankrott" in before.warnings(3, "rescue", "de")[0]
    assert warnings(before, "rescue")[0] == BANKRUPT
    assert note(before).endswith("A bankrupt scores 0.")


def test_a_ruin_that_comes_only_after_forced_sales_is_named_at_every_step():
    match = short(99, sparta(3))
    assert label(match, "rescue") == "Forced purchase · you are 1 short"
    assert warnings(match, "rescue") == [BANKRUPT]
    asked = played(match, "rescue")
    for count in words(asked, "sell sparta"):
        assert warnings(asked, f"sell sparta {count}") == [BANKRUPT]


@pytest.mark.parametrize(("money", "ruined"), [(219, True), (220, False)])
def test_a_kings_spare_merchants_count_at_the_fallen_price(money, ruined):
    match = short(money, held={0: 5})
    assert warnings(match, "rescue") == [BANKRUPT if ruined else "You must sell merchants."]
    assert board(played(match, "rescue", "sell athens 2")).players[0].bankrupt == ruined


def test_a_forced_purchase_gives_its_price_its_phase_and_whose_ships_it_scraps():
    match = short(500, sparta(0), supply=[6])
    assert label(match, "rescue") == "Forced purchase · you pay 500"
    assert warnings(match, "rescue") == ["This starts phase 3.", "The 3-ships of Sparta are scrapped."]
    assert note(match) == "A forced purchase of a 6-ship for 500 drops prestige to 90."


def test_a_bankrupt_kings_other_nations_play_on_and_his_merchants_count():
    match = played(short(40, nation("thebes", ships=[3]), sparta(0)), "rescue")
    assert (match.scores[0], match.waiting_for, board(match).queue) == (570, (0,), ["thebes", "sparta"])
    match = played(match, "done", "sail best", "end", "done", "stay", "end")
    assert (match.waiting_for, match.scores[0]) == ((), 600 + 3 * of(match, "thebes").earned)
    assert match.speaker("en")(match.game.decider(match.table)).startswith("The bankruptcy of Player 1 ended")


def test_no_donation_is_taken_in_phase_4():
    def at_delphi(revision):
        return at("explore", nation("corinth", explorer="e4", treasury=30), phase=4, revision=revision)

    assert refusal(at_delphi(2), "donate") == "Temples pay nothing in phase 4, and take no donation."
    assert warnings(at_delphi(1), "donate") == ["Temples pay nothing any more."]


def test_the_computer_sells_enough_for_a_forced_purchase():
    assert played(short(200, sparta(3)), "rescue").suggest(0) == "sell sparta 2"
