"""What buttons, prompts and the sheet say before a move."""

import pytest

from games.core.chance import Chance
from games.core.tree import find_play, listed_moves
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
    assert warnings(match, "expedition europe gold") == ["You will fail."]
    assert warnings(match, "expedition europe gold", "de") == ["Du scheiterst sicher."]
    assert match.foresee(0, "expedition europe gold").needs_confirming
    assert buttons(match, "expedition")[0] == "Dig in Europe · 5 gold, 1 explorer leaves"


def test_an_unseen_top_is_warned_once_every_site_that_can_lie_there_beats_the_team():
    match = table(crew=(1, 3), top=["pompeii"])
    assert warnings(match, "expedition asia gold") == ["You will fail."]
    assert warnings(scouted(match, "carnac"), "expedition europe gold") == ["You will fail."]


def test_explorers_who_have_acted_do_not_count_towards_the_chances():
    match = table(crew=(1, 3, 5))
    assert buttons(match, "expedition")[0] == "Dig in Europe · 5 gold, 1 explorer leaves, sure to succeed"
    match = played(match, "scout asia 3")
    assert buttons(match, "expedition")[0] == "Dig in Europe · 5 gold, 1 explorer leaves, chance 4 in 6"


@pytest.mark.parametrize(
    ("match", "move", "expected"),
    [
        (table(), "expedition europe gold", ["You will have no explorer left."]),
        (table(variants=["keep-last"]), "expedition europe gold", []),
        (played(table(), "hire 7"), "expedition europe gold", []),
        (played(table(), "hire 8"), "expedition europe gold", []),
        (table(crew=(1, 3), sites=["aksum"]), "expedition europe aksum", ["You overpay by 35."]),
        (table(crew=(1, 3, 5), sites=["carnac"]), "expedition america carnac", []),
        (
            table(sites=["aksum"]),
            "expedition asia aksum",
            ["You will have no explorer left.", "You will fail, and overpay by 25."],
        ),
        (scouted(table(gold=235, top=["carnac"]), "carnac"), "expedition europe gold", ["You win."]),
        (table(gold=230, top=["carnac"]), "expedition europe gold", ["You will have no explorer left."]),
        (table(gold=245), "gold", ["You win.", "This ends the game."]),
        (table(rival=(2, 3), rival_gold=240), "hire 3", ["You let Player 2 win.", "This ends the game."]),
        *((table(rival=(2, 3)), move, []) for move in ("gold", "end", "hire 7", "hire 3", "scout asia 1")),
    ],
)
def test_only_grave_moves_are_warned(match, move, expected):
    assert warnings(match, move) == expected


@pytest.mark.parametrize(
    ("match", "label"),
    [
        (table(crew=(1, 3)), "5 gold, 1 explorer leaves, chance 1 in 6"),
        (played(table(), "hire 7"), "5 gold, Ada leaves, chance"),
        (table(crew=(1, 3), sites=["aksum"]), "5 gold, 1 explorer leaves"),
        (table(variants=["keep-last"]), "5 gold, chance"),
    ],
)
def test_a_dig_itself_says_that_an_explorer_leaves_since_a_hint_shows_no_notes(match, label):
    play = find_play(match.moves(0), "expedition europe gold")
    assert match.speaker("en").parts(play.label)[1].startswith(label)


NO_DIG = ["You can then no longer dig up Troy this turn."]


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        *((move, NO_DIG) for move in ("scout europe 4", "customs asia 2", "hire 7", "expedition europe gold")),
        *((move, []) for move in ("scout europe 2", "expedition asia gold", "gold", "end")),
    ],
)
def test_a_move_that_spoils_a_sure_dig_is_warned(move, expected):
    match = table(crew=(1, 2, 4, 5), rival=(3,), top=["troy"])
    assert warnings(scouted(match, "troy"), move) == expected
    assert warnings(match, move) == []


def test_the_best_dig_does_not_warn_of_a_lesser_one():
    match = scouted(table(crew=(1, 4, 5), top=["troy", "carnac"]), "troy", "carnac")
    assert warnings(match, "expedition asia gold") == []


def test_a_dismissal_is_warned_only_if_another_would_keep_a_known_site_in_reach():
    def choosing(*crew):
        match = scouted(table(crew=crew, rival=(3,), top=["troy", "carnac"]), "troy")
        return played(match, "expedition europe gold", "team 1")

    assert warnings(choosing(1, 2, 4, 5), "dismiss 4") == ["You put Troy out of your team's reach."]
    assert warnings(choosing(1, 2, 4, 5), "dismiss 2") == warnings(choosing(1, 4, 5), "dismiss 4") == []


def test_an_imagined_deal_remembers_what_was_scouted_this_turn_by_that_seat_alone():
    match = played(table(crew=(1, 3), top=["troy"]), "scout asia 1")
    imagined = [match.game.foresight.imagine(match.view(seat), Chance(0)) for seat in (0, 1)]
    assert [state.scouted_this_turn for state in imagined] == [["troy"], []]


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_longest_names_of_the_house_pack_fit_a_button(language):
    match = table(crew=(2, 4, 6, 7), rival=(1, 3), camp=(5, 8), sites=["zimbabwe"], gold=25, pack=None)
    match = arranged(match, lambda state: setattr(state.board, "sign", "asia"))
    for position in (match, played(match, "expedition europe gold")):
        for _, play in listed_moves(position.moves(0)):
            assert len(position.speaker(language).parts(play.label)[0]) <= 34


def test_a_button_names_the_whole_move():
    match = table(crew=(1, 3), rival=(2, 4), top=["carnac", "knossos"])
    assert buttons(match)[-1] == "End turn · you take no gold"
    assert buttons(match, "hire")[0] == "Hire Greta 1/1/1 · 5 gold"
    assert buttons(match, "customs asia")[0] == "Ada blocks Asia · 1/3/0 left"
    assert buttons(table(), "customs")[0] == "Ada blocks Europe"
    assert buttons(played(match, "scout europe 1"), "scout")[0] == ("Cleo scouts Europe · site no. 2")
    assert buttons(scouted(match, "carnac"), "scout")[0] == "Europe · known"
    match = played(match, "expedition europe gold")
    assert buttons(match)[0] == "Send Ada · 1/3/0 left"
    assert buttons(played(match, "team 1"))[0] == "Dismiss Ada 3/1/0 · 1/3/0 left"


def test_what_follows_a_dig_or_a_fifth_hire_is_noted_before_it():
    assert notes(table(), "expedition") == ["Customs then blocks that continent. Failing ends your turn."]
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
    assert buttons(table(sites=["aksum"]), "expedition europe")[1].startswith("Spend Aksum on Europe")


def test_a_tick_on_the_page_of_possible_sites_has_one_meaning():
    match = played(table(crew=(1, 3)), "scout asia 1")
    assert "↳ Ada 3/1/0 (has acted), Cleo 1/3/0 · 4/4/0 together" in lines(match, 0)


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
    assert "Europe: 1/1/0 (20), 0/1/2 (20), ✓2/0/1 (25), 1/2/1 (25), 1/3/1 (30), 2/1/2 (35)" in lines(
        match, 1, "tops"
    )
    assert "✓" not in "".join(lines(match, None, "tops"))
    assert "Europe: ✓1/1/0 (20), 0/1/2 (20), 2/0/1 (25), 1/2/1 (25), 1/3/1 (30)" in lines(match, 0, "tops")


def test_the_panel_adds_only_the_sum_that_the_picture_leaves_open():
    def near(match):
        return [section.lines for section in match.sheet(0).sections if section.near]

    assert near(table(crew=(1, 3))) == [("4/4/0 together",)]
    assert near(table()) == near(played(table(crew=(1, 3)), "gold")) == []
    assert table(sites=["carnac"]).sheet(None).players[0] == "35 of 250 · 15 gold · 1 explorer"


def test_details_say_each_thing_once_and_end_with_the_key():
    sections = scouted(table(crew=(1, 3), top=["carnac"]), "carnac").details(0)
    text = "\n".join(line for section in sections for line in section.lines)
    assert (text.count("4/4/0"), text.count("1/1/0"), text.count("Europe")) == (1, 1, 1)
    assert sections[-1].spare


def test_the_picture_shows_held_sites_and_a_site_seen_below_the_top():
    def holding(site):
        return arranged(table(), lambda state: state.board.players[0].sites.extend(site)).picture(0)

    assert holding(["carnac", "troy"]) != holding(["aksum", "aksum"])
    below = [scouted(table(top=["carnac", site]), site).picture(0) for site in ("lascaux", "stonehenge")]
    assert below[0] != below[1]


def test_a_continent_can_be_looked_up():
    match = table()
    say = match.speaker("en")
    cards = {say(card.title): say(card.text) for card in match.game.reference(PACK)}
    assert cards["Asia"].startswith(
        "An expedition to Asia costs 15 gold. Its sites: Petra (needs 4/1/1, worth 55), "
    )
