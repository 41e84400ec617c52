"""What buttons, prompts and the sheet say before a move."""

import pytest

from games.engine.screens import screen_at
from tests.games.bayon.test_rules import PACK, table
from tests.support.positions import arranged, played


def warnings(match, move, language="en"):
    return [match.speaker(language)(text) for text in match.foresee(match.waiting_for[0], move).warnings]


def screen(match, words=""):
    return screen_at(match.moves(match.waiting_for[0]), words, match.speaker)


def buttons(match, words=""):
    return [match.speaker("en")(entry.label) for entry in screen(match, words).entries]


def notes(match, words=""):
    return list(map(match.speaker("en"), screen(match, words).notes))


def lines(match, seat, page=""):
    return [line for section in match.sheet(seat, page=page).sections for line in section.lines]


def scouted(match, *sites):
    return arranged(match, lambda state: state.scouted[0].extend(sites))


def test_digging_at_a_scouted_site_that_beats_the_team_is_warned_and_confirmed():
    blind = table(crew=(1, 3), top=["pompeii"], camp=(8, 9))
    assert warnings(blind, "expedition europe gold") == []
    match = scouted(blind, "pompeii")
    assert warnings(match, "expedition europe gold") == ["you will fail"]
    assert warnings(match, "expedition europe gold", "de") == ["scheitert sicher"]
    assert match.foresee(0, "expedition europe gold").needs_confirming
    assert buttons(match, "expedition")[0] == "Dig in Europe for 5 gold · needs 2/1/2, you have only 4/4/0"


def test_an_unseen_top_is_warned_once_every_site_that_can_lie_there_beats_the_team():
    match = table(crew=(1, 3), top=["pompeii"])
    assert warnings(match, "expedition asia gold") == ["you will fail"]
    assert warnings(scouted(match, "carnac"), "expedition europe gold") == ["you will fail"]


def test_explorers_who_have_acted_do_not_count_towards_the_chances():
    match = table(crew=(1, 3, 5))
    assert buttons(match, "expedition")[0] == "Dig in Europe for 5 gold · sure to win 20–35"
    match = played(match, "scout asia 3")
    assert buttons(match, "expedition")[0] == "Dig in Europe for 5 gold · you beat 4 of 6, worth 20–35"


@pytest.mark.parametrize(
    ("match", "move", "expected"),
    [
        (table(), "expedition europe gold", ["your only explorer leaves"]),
        (table(variants=["keep-last"]), "expedition europe gold", []),
        (played(table(), "hire 7"), "expedition europe gold", ["Ada must leave"]),
        (played(table(), "hire 8"), "expedition europe gold", []),
        (table(crew=(1, 3), sites=["aksum"]), "expedition europe aksum", ["you overpay by 35"]),
        (table(crew=(1, 3, 5), sites=["carnac"]), "expedition america carnac", []),
        (
            table(sites=["aksum"]),
            "expedition asia aksum",
            ["you will fail, you overpay by 25, your only explorer leaves"],
        ),
        (scouted(table(gold=235, top=["carnac"]), "carnac"), "expedition europe gold", ["you win"]),
        (table(gold=235, top=["carnac"]), "expedition europe gold", ["your only explorer leaves"]),
        (table(gold=245), "gold", ["you win", "ends the game"]),
        (table(rival=(2, 3), rival_gold=240), "hire 3", ["Player 2 wins", "ends the game"]),
        *((table(rival=(2, 3)), move, []) for move in ("gold", "end", "hire 7", "hire 3", "scout asia 1")),
    ],
)
def test_only_grave_moves_are_warned(match, move, expected):
    assert warnings(match, move) == expected


def test_a_button_names_the_whole_move():
    match = table(crew=(1, 3), rival=(2, 4), top=["carnac", "knossos"])
    assert buttons(match)[-1] == "End turn · you take no gold"
    assert buttons(match, "hire")[0] == "Hire Greta 1/1/1 · 5 gold · team 5/5/1"
    assert buttons(match, "customs asia")[0] == "Block Asia with Ada · leaves 1/3/0"
    assert list(map(match.speaker("en"), screen(match, "customs asia").notes)) == ["Blocking Asia opens Australia."]
    assert buttons(table(), "customs")[0] == "Block Europe with Ada · opens Australia"
    assert buttons(played(match, "scout europe 1"), "scout")[0] == ("Scout Europe with Cleo · site 2 from top")
    assert buttons(scouted(match, "carnac"), "scout")[0] == "Europe · seen before"
    match = played(match, "expedition europe gold")
    assert buttons(match)[0] == "Send Ada to Carnac · leaves 1/3/0"
    assert buttons(played(match, "team 1"))[0] == "Dismiss Ada 3/1/0 · team then 1/3/0"


def test_what_follows_a_dig_or_a_fifth_hire_is_noted_before_it():
    assert notes(table(crew=(1, 3)), "expedition") == [
        "Win or lose, one explorer leaves and customs blocks that continent. Failing ends your turn."
    ]
    assert notes(table(variants=["keep-last"]), "expedition") == [
        "Win or lose, customs then blocks that continent. Failing ends your turn."
    ]
    assert notes(table(crew=(1, 3, 4, 5)), "hire") == ["You may keep only 4, so one must then leave."]
    assert notes(table(), "hire") == []


@pytest.mark.parametrize("errand", ["scout", "customs"])
def test_an_errand_that_opens_the_turn_says_that_it_rules_out_gold(errand):
    assert notes(table(), errand) == ["You then cannot take 5 gold this turn."]
    assert notes(played(table(), "hire 7"), errand) == []


def test_a_hire_who_may_not_leave_is_explained():
    match = played(table(crew=(1, 3), top=["carnac"]), "hire 7", "expedition europe gold", "team 1")
    assert notes(match) == [
        "Greta was hired this turn and is weaker than all your others, so someone else must go."
    ]


def test_a_site_paid_does_not_read_as_the_site_sought():
    assert buttons(table(sites=["aksum"]), "expedition europe")[1].startswith("Dig in Europe, giving up Aksum (40)")


def test_a_tick_on_the_page_of_possible_sites_has_one_meaning():
    match = played(table(crew=(1, 3)), "scout asia 1")
    assert "↳ Ada 3/1/0 (has acted), Cleo 1/3/0 · together 4/4/0" in lines(match, 0, "tops")


def test_a_finished_game_offers_no_page_of_possible_sites():
    assert table().sheet(0).pages
    assert not played(table(gold=245), "gold").sheet(0).pages


@pytest.mark.parametrize(
    ("match", "prompt"),
    [
        (table(), "Take gold, or hire and send your explorers?"),
        (table(crew=()), "Take gold, or hire an explorer?"),
        (table(gold=0), "Take gold, or send your explorers?"),
        (table(crew=(), gold=0), "You have no explorer and cannot pay for one. Take gold?"),
        (played(table(), "scout asia 1"), "Hire an explorer, or end your turn?"),
        (played(table(gold=0), "scout asia 1"), "Nothing is left to do: end your turn."),
    ],
)
def test_the_prompt_lists_only_what_is_possible(match, prompt):
    assert match.speaker("en")(screen(match).prompt) == prompt


def test_the_sheet_gives_each_seat_its_own_chances_and_a_spectator_none():
    match = scouted(table(crew=(1, 3)), "pompeii")
    match = arranged(match, lambda state: state.stacks["europe"].sort(key="pompeii".__eq__))
    assert "↳ top unseen: needs 0–2/0–3/0–2, worth 20–30 · your team beats 1 of the 5 possible" in lines(match, 0)
    assert "↳ top unseen: needs 0–2/0–3/0–2, worth 20–35 · your team beats 1 of the 6 possible" in lines(match, 1)
    assert "↳ top unseen: needs 0–2/0–3/0–2, worth 20–35" in lines(match, None)
    assert "Europe: ✓1/1/0 (20), 0/1/2 (20), 2/0/1 (25), 1/2/1 (25), 1/3/1 (30)" in lines(match, 0, "tops")
    assert lines(match, 0)[-1] == "15 gold · 2 explorers free: 4/4/0 together"


def test_a_continent_can_be_looked_up():
    match = table()
    say = match.speaker("en")
    cards = {say(card.title): say(card.text) for card in match.game.reference(PACK)}
    assert cards["Asia"].startswith(
        "An expedition to Asia costs 15 gold. Its sites: Petra (needs 4/1/1, worth 55), "
    )
