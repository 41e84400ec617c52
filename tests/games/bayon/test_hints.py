"""The reasons of the moves that `strong` considers, and their figures."""

import pytest

from games.core.chance import Chance
from tests.games.bayon.test_rules import table
from tests.games.bayon.test_warnings import scouted
from tests.support.positions import played


def reason(match, move, language="en"):
    study = match.game.foresight.study(match.view(0), match.moves(0), Chance(0))
    return match.speaker(language)({advice.move: advice.reason for advice in study.candidates}[move])


def troy_in_sight(**changes):
    """Troy needs 1/4/2 and is worth 60."""
    return scouted(table(top=["troy"], **changes), "troy")


def test_a_dig_names_the_total_that_it_brings_after_a_site_is_given_up():
    match = troy_in_sight(crew=(1, 4, 5), sites=["carnac"])
    assert reason(match, "expedition asia carnac") == (
        "You beat Troy in Asia (worth 60) and pay 20. Success takes you to 75 of 250."
    )
    assert reason(match, "expedition asia carnac", "de") == (
        "Du schaffst Troja in Asien (Wert 60) und zahlst 20. Ein Erfolg bringt dich auf 75 von 250."
    )
    assert played(match, "expedition asia carnac").scores[0] == 75


def test_a_blind_dig_counts_only_the_explorers_who_have_not_acted():
    match = table(crew=(1, 3, 5))
    assert reason(match, "expedition europe gold").startswith("You beat every possible top site in Europe")
    assert reason(played(match, "scout asia 3"), "expedition europe gold") == (
        "You beat 4 of the 6 possible top sites in Europe (worth 20–35) and pay 5. "
        "Success takes you to at least 30 of 250."
    )


@pytest.mark.parametrize(("gold", "wins"), [(205, True), (200, False)])
def test_a_dig_is_said_to_win_only_if_it_does(gold, wins):
    match = troy_in_sight(crew=(1, 4, 5), gold=gold)
    assert reason(match, "expedition asia gold").endswith("Success wins the game.") == wins
    assert bool(played(match, "expedition asia gold").winners) == wins


@pytest.mark.parametrize(("site", "covers"), [("lascaux", True), ("carnac", False)])
def test_a_cheap_site_is_called_a_fare_only_if_it_covers_the_price(site, covers):
    match = scouted(table(crew=(1, 2), rival=(3,), top=[site]), site)
    assert ("can then pay for Australia in place of 25 gold" in reason(match, "expedition europe gold")) == covers


def test_a_hire_names_the_new_team_and_the_site_that_it_brings_within_reach():
    match = troy_in_sight(crew=(3, 4), camp=(7, 8))
    assert reason(match, "hire 7") == "With Greta your team has 2/7/2 and beats Troy in Asia (worth 60)."


def test_poaching_names_what_the_rival_gets_and_keeps():
    match = troy_in_sight(crew=(3, 4), rival=(2, 5), camp=(1, 8), gold=25)
    assert reason(match, "hire 5").endswith("Player 2 gets 10 gold, but is left with 3/0/1.")


def test_hiring_from_the_deck_counts_those_who_would_help():
    """Of 2, 3, 4, 5, 6 and 9, only 2 (Lascaux), 3 (Carnac) and 6 (Skara Brae) beat a site alone."""
    match = table(crew=(), rival=(1,))
    assert reason(match, "hire deck").startswith("3 of the 6 explorers who may be on top of the deck")


def test_a_scout_names_the_stakes():
    assert reason(table(crew=(1, 3)), "scout europe 1") == (
        "The top site in Europe is worth 20–35. Your team beats 1 of the 6 possible; "
        "a look shows which it is before you pay."
    )


def test_a_block_names_what_the_rival_loses():
    match = played(troy_in_sight(rival=(3, 4, 5)), "hire 7")
    assert reason(match, "customs asia 1").endswith("It keeps Player 2 from Troy in Asia (worth 60).")


@pytest.mark.parametrize(
    ("match", "expected"),
    [
        (table(crew=(1, 3, 5), gold=0), "You then have 5 gold, enough to dig in Europe."),
        (table(crew=(1, 3), gold=0), "You then have 5 of the 10 gold to hire Greta and dig in Europe."),
        (
            scouted(table(crew=(1, 3, 5), gold=0, sites=["carnac"], top=["mesaverde"]), "mesaverde"),
            "You then have 5 gold, enough to hire Greta and dig in America. That counts on paying with Carnac.",
        ),
        (table(crew=(), gold=235), "You then lack only 10: 2 more turns of gold win."),
        (table(gold=245), "That reaches the 250 that win."),
    ],
)
def test_gold_says_what_it_is_for(match, expected):
    assert reason(match, "gold") == expected
