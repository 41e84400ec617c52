"""A button says what its move does and costs, whichever screens were skipped on the way to it."""

from dataclasses import replace
from itertools import product
from typing import get_args

import pytest

import games
from games.andromeda.components import FACES, EffectKind
from games.andromeda.rules.action_labels import act_text
from games.andromeda.rules.effects import Act
from games.andromeda.rules.powers import ONE_STEP
from games.conformance.play import random_game
from games.core.text import LANGUAGES, Text, noun
from games.engine.screens import screen_at
from tests.games.andromeda.ship import LAYOUT, crew, ship
from tests.games.andromeda.test_rules import next_turn, rolled
from tests.support.positions import board, played, refusal, words


def screen(match, before=""):
    """The question with its notes, and the labels of the buttons."""
    say, shown = match.speaker("en"), screen_at(match.moves(match.waiting_for[0]), before, match.speaker)
    return " ".join(map(say, [shown.prompt, *shown.notes])), [say(entry.label) for entry in shown.entries]


def warnings(match, move, language="en"):
    return match.warnings(match.waiting_for[0], move, language)


def test_completing_the_only_mission_warns_of_the_dice_that_it_forfeits():
    match = ship({"bridge": (4, 0, 0)}, ["train", "move"], open_missions=["helm"])
    assert "Complete Take the Helm · +1 pt · sacrifice 2 in Bridge" in screen(match)[1]
    assert warnings(match, "complete helm bridge+bridge") == ["You forfeit 2 dice."]
    assert warnings(match, "complete helm bridge+bridge", "de") == ["Du lässt 2 Würfel verfallen."]
    assert warnings(played(match, "complete helm bridge+bridge"), "end") == [], "they are forfeited only once"


def test_the_secret_mission_is_previewed_and_confirmed_although_it_reveals_itself():
    match, move = ship({"airlock": (10, 0, 0)}, ["train"]), "complete invasion airlock+airlock+airlock+airlock"
    assert match.foresee(0, move).needs_confirming
    assert match.preview(0, move)[-1] == "Player 1 leaves 1 die unused."


def test_a_sacrifice_that_gives_up_a_room_says_so():
    match = ship({"bridge": (2, 0, 0), "lab": (2, 0, 0)}, open_missions=["helm"])
    assert warnings(match, "complete helm bridge+lab") == ["You lose 2 room points."]
    assert warnings(match, "complete helm lab+lab") == []


@pytest.mark.parametrize(
    ("rooms", "dice", "expected"),
    [
        ({"bridge": (2, 0, 0)}, [], ["You could still complete Take the Helm."]),
        ({"zone": (1, 0, 0)}, [], ["You lose 1 explorer in Contaminated Zone."]),
        ({}, ["train", "move"], ["You forfeit 1 die."]),
        ({}, ["move"], []),
        ({"zone": (0, 1, 0), "airlock": (1, 0, 0)}, [], []),
    ],
)
def test_ending_the_turn_warns_of_what_it_wastes(rooms, dice, expected):
    assert warnings(ship(rooms, dice, open_missions=["helm"]), "end") == expected


def test_an_offer_that_came_back_says_so():
    returned = played(rolled(2, pool=["train"] * 4 + ["move"] * 3), "offer move+move", "decline")
    assert screen(returned)[0].startswith("Your offer came back, so you must take order card 1 with 2× Move.")


def test_a_loss_that_cannot_be_avoided_is_in_the_question_and_on_no_button():
    def unseat(state):
        for player in state.board.players:
            player.order = None

    offer = {"step": "answer", "offer": ["contamination"], "pool": ["train", "contamination"], "unseat": unseat}
    returned, asked = (ship({"lab": (3, 0, 0)}, races=("vell",) * 3, maker=seat, **offer) for seat in (0, 2))
    assert screen(returned)[0].endswith("Contamination will cost you 1 explorer.")
    assert [warnings(returned, f"accept {face}") for face in offer["pool"]] == [
        [],
        ["You take Contamination, which costs 2 explorers."],
    ]
    assert warnings(asked, "accept train") == ["You take Contamination, which costs 1 explorer."]


def test_a_button_names_the_die_or_the_room_that_it_spends_unless_the_question_does():
    question, labels = screen(ship({}, ["improvise"]), "improvise")
    assert question.startswith("Improvise die") and "Train 1" in labels
    assert "Airlock action · Land 1 in Airlock" in screen(ship({"airlock": (1, 0, 0)}))[1]
    assert screen(ship({"airlock": (1, 0, 0)}, ["train", "tech"], dark=["lab"]), "explore") == (
        "Explore H from D · −1 pt in D. Which die do you spend?",
        ["Explore with Train", "Explore with Tech"],
    )


def test_a_question_names_the_room_where_its_card_says_this_room():
    assert "explorers in Hangar to any other" in screen(ship({"hangar": (3, 0, 0)}), "room")[0]


def test_a_move_gives_the_points_that_it_brings_after_the_toll():
    assert screen(ship({"armoury": (2, 0, 0)}, ["move"]), "move armoury zone") == (
        "Move die: Take up to 3 steps with your explorers in any face-up room. How many? "
        "🚪 Contaminated Zone (3 points): At the end of your turn you lose 1 of your explorers here.",
        [
            "Move 2: E → Contaminated Zone · +3 pt · lose 1 a turn",
            "Move 1: E → Contaminated Zone · lose 1 a turn",
        ],
    )


def test_a_loss_is_labelled_with_its_place_and_its_price():
    assert screen(next_turn(hits=2), "lose airlock+airlock")[1] == ["Lose 2 explorers · 2 in Airlock · −1 pt"]


def test_a_question_lists_only_what_is_possible():
    assert screen(ship({}, ["move"]))[0] == "There is nothing more to do in this turn."
    assert screen(ship({"lab": (1, 0, 0)}))[0].endswith("Anything else before you end your turn?")
    completed = played(ship({"bridge": (2, 0, 0)}, ["move"], open_missions=["helm"]), "complete helm bridge+bridge")
    assert screen(completed)[0] == "There is nothing more to do in this turn."

    def build(state):
        state.board.players[0].teleporters.append(0)

    assert "train one" not in screen(ship({}, ["improvise"], trained=16, build=build), "improvise")[0]


@pytest.mark.parametrize(("players", "seed"), [(3, 5), (4, 6)])
def test_the_names_of_a_screen_differ_and_fit_their_buttons_in_a_whole_game(players, seed):
    def check(match, before):
        shown = screen_at(match.moves(match.waiting_for[0]), before, match.speaker)
        assert "this room" not in match.speaker("en")(shown.prompt)
        for say in map(match.speaker, LANGUAGES):
            names = {say.parts(entry.label)[0]: 34 if entry.plays else 36 for entry in shown.entries}
            assert len(names) == len(shown.entries), names
            assert [name for name, room in names.items() if len(name) > room] == []
        for entry in shown.entries[:3] if before else shown.entries:
            if not entry.plays:
                check(match, " ".join(entry.words))

    for match, *_ in random_game(games.start("andromeda", players, seed=seed), "normal"):
        check(match, "")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_act_and_order_fits_a_marked_button_with_the_longest_names_of_the_house_pack(language):
    match = ship({})
    say, pack = match.speaker(language), match.setup.pack
    zone = LAYOUT.index("zone")
    assert max(pack.room, key=lambda room: len(say(noun(room=room)))) == "zone"
    kinds = ("explore", *(kind for kind in get_args(EffectKind) if kind != "die"))
    labels = [act_text(board(match), ONE_STEP, Act(kind, 2, zone, zone, 1)) for kind in kinds]
    for mission, face, last in product(pack.mission, FACES, (0, 6)):
        keys = ("give-hold", "give-accept-offer", "keep", "hold", "swap", "explore-with", "step-with")
        labels += [Text(key, mission=mission, face=face, round=last) for key in keys]
    assert [name for name in map(say, labels) if len(name) > 34] == []


def tractor(revision):
    match = ship({"lab": (0, 1, 0), "hangar": (0, 0, 1)}, ["tech"], technologies=["tractor"])
    return played(
        games.Match(replace(match.setup, revision=revision), match.position), "tech tractor lab p2 airlock 1"
    )


def test_the_tractor_beam_pushes_no_explorer_twice():
    match = games.load(tractor(revision=2).dump())
    assert words(match, "next") == ["hangar"]
    assert "through one door" in refusal(match, "next airlock p2 bridge")
    assert games.start("andromeda", 2, seed=1).setup.revision == 2


def test_the_tractor_beam_may_push_another_explorer_from_the_room_that_it_pushed_one_into():
    match = ship({"lab": (0, 1, 0), "airlock": (0, 1, 0)}, ["tech"], technologies=["tractor"])
    assert crew(played(match, "tech tractor lab p2 airlock 1", "next airlock p2 bridge"), "bridge") == (0, 1, 0)


def test_revision_one_still_pushes_twice():
    assert crew(played(tractor(revision=1), "next airlock p2 bridge"), "bridge") == (0, 1, 0)
