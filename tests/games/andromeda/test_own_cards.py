"""What a pack's cards can do beyond those of the house pack."""

import pytest

import games
from games.andromeda.opponent.appraisal import appraise
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.picture.art import signs_of
from games.andromeda.picture.hull import hull_of
from games.andromeda.rules.missions import progress
from games.engine.screens import screen_at
from tests.games.andromeda.ship import PACK, crew, ship, turn_of
from tests.games.core.test_packs import edited, mistakes
from tests.support.positions import board, changed_pack, played, refusal, words

TRAIN, VACCINE = {"kind": "train", "count": 2}, {"kind": "vaccine"}
LAND = {"kind": "deploy", "count": 2, "where": "here"}


def with_card(table, key, **changes):
    return changed_pack(PACK, lambda data: next(card for card in data[table] if card["id"] == key).update(changes))


def in_lab(*effects, trained=0, **changes):
    return ship({"lab": (1, 0, 0)}, trained=trained, pack=with_card("rooms", "lab", action=effects, **changes))


def test_a_rooms_effects_come_in_their_order_and_only_once():
    match = played(in_lab(TRAIN, LAND, VACCINE), "room lab train 2")
    assert words(match, "next") == ["deploy", "vaccine"]
    match = played(games.load(match.dump()), "next deploy lab 1", "next deploy lab", "next vaccine")
    assert (crew(match, "lab"), crew(match, "trained")[0], board(match).player.vaccines) == ((3, 0, 0), 0, 1)
    assert "You have used Laboratory" in refusal(match, "room lab train 1")


def test_a_later_effect_skips_the_earlier_ones_and_an_idle_one_is_passed_over():
    assert words(in_lab(TRAIN, LAND, VACCINE), "room lab") == ["train", "vaccine"]
    assert board(played(in_lab(TRAIN, VACCINE), "room lab vaccine")).task is None
    assert words(played(in_lab(VACCINE, LAND, TRAIN), "room lab vaccine"), "next") == ["train"]


def test_skipping_an_effect_that_could_do_something_is_warned_of():
    match = in_lab(LAND, TRAIN, VACCINE)
    assert match.warnings(0, "room lab vaccine") == ["You skip this: Train up to 2 explorers from your supply."]
    assert match.warnings(0, "room lab train 1") == []
    assert played(match, "room lab train 1").menu(0).choices[-1].label == "Leave the rest · 2 unused"


def test_a_card_with_one_use_left_is_named_on_its_button():
    pack = with_card("technologies", "serum", action=[{"kind": "remove"}, {"kind": "train"}])
    match = ship({}, ["tech"], pack=pack, technologies=["serum", "warp"])
    said = [match.speaker("en")(entry.label) for entry in screen_at(match.moves(0), "", match.speaker).entries]
    assert "Serum · Train 1" in said


def test_a_law_keeps_its_sign_when_not_all_fit():
    room = with_card("rooms", "bridge", action=[TRAIN, VACCINE], law={"kind": "toll"}).room["bridge"]
    assert signs_of(room) == ["toll", "text"]


def test_two_effects_of_one_kind_are_told_apart():
    match = in_lab(VACCINE, {"kind": "vaccine", "count": 3})
    assert words(match, "room lab") == ["vaccine1", "vaccine2"]
    assert board(played(match, "room lab vaccine1", "next vaccine2")).player.vaccines == 4


def test_one_die_pays_for_all_of_a_technology():
    pack = with_card("technologies", "serum", action=[VACCINE, TRAIN])
    match = played(
        ship({}, ["tech", "tech"], pack=pack, technologies=["serum"]), "tech serum vaccine", "next train 2"
    )
    assert (board(match).player.dice, crew(match, "trained")[0]) == (["tech"], 6)


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_the_computer_does_not_skip_a_small_effect_for_a_larger_one(level):
    match = turn_of(in_lab(VACCINE, {"kind": "clone", "count": 3, "where": "here"}), level)
    assert (board(match).players[0].vaccines, board(match).aboard(0)) == (1, 4)


def test_a_room_may_have_both_laws():
    pack = with_card("rooms", "lab", law=[{"kind": "toll"}, {"kind": "sanctuary"}])
    match = ship({"lab": (2, 1, 0)}, ["tech"], pack=pack, technologies=["plasma"])
    assert "would do nothing" in refusal(match, "tech plasma") and crew(played(match, "end"), "lab") == (1, 1, 0)


def standing(needs, rooms):
    """How far seat 0 is with these conditions, and whether the computer holds them to be met."""
    pack = with_card("missions", "invasion", needs=needs, sacrifice=0)
    match = ship(rooms, pack=pack)
    [distance] = appraise(SeatKnowledge.of_view(match.view(0)), ["invasion"]).distances()
    assert ("complete" in words(match)) == (distance == 0)
    return progress(pack, board(match), 0, pack.mission["invasion"])


def test_all_conditions_of_a_mission_must_hold_and_a_surplus_in_one_makes_up_for_nothing():
    needs = [{"kind": "control", "rooms": ["hangar"]}, {"kind": "aboard", "count": 3}]
    assert standing(needs, {"hangar": (1, 0, 0), "lab": (2, 0, 0)}) == (4, 4)
    assert standing(needs, {"hangar": (1, 2, 0), "lab": (9, 0, 0)}) == (3, 4)
    assert standing(needs, {"hangar": (2, 0, 0)}) == (3, 4)


@pytest.mark.parametrize(
    ("rooms", "have"),
    [
        ({"hangar": (2, 1, 0), "lab": (0, 3, 0)}, 2),
        ({"hangar": (2, 1, 0), "lab": (0, 2, 3)}, 1),
        ({"hangar": (1, 5, 0), "lab": (9, 0, 0)}, 0),
    ],
    ids=["though ahead in each own room", "rivals do not add up", "in one room only"],
)
def test_being_outnumbered_on_the_whole_ship(rooms, have):
    assert standing({"kind": "minority", "count": 2}, rooms) == (have, 2)


def test_a_card_with_only_a_text_does_nothing_and_says_so():
    pack = with_card("missions", "invasion", needs=[], text="Sing.")
    assert "cannot be completed" in refusal(ship({"lab": (9, 0, 0)}, pack=pack), "complete invasion")
    assert "room" not in words(in_lab(text="Sing."))
    assert refusal(in_lab(text="Sing."), "room lab").endswith("Its own text is not enforced.")
    assert "enforced" not in refusal(in_lab(), "room lab")


def test_a_refusal_lists_no_choices_where_there_are_none():
    assert refusal(in_lab(), "room lab") == "“lab” is not a choice here. There is nothing to choose for that now."


@pytest.mark.parametrize(
    ("change", "mistake"),
    [
        (('action = { kind = "jump", count = 3 }', ""), "technologies, entry 5: it needs 'action', or a 'text'"),
        (('needs = { kind = "aboard", count = 8 }', ""), "missions, entry 27: it needs 'needs', or a 'text'"),
        (
            ('{ kind = "jump", count = 3 }', '[{ kind = "jump" }, { kind = "hop" }]'),
            "action, entry 2, kind: it should",
        ),
        (('{ kind = "jump", count = 3 }', "[" + '{ kind = "jump" },' * 5 + "]"), "there may be 4 entries, not 5"),
        (('"###.", ".A##"', '"###....", ".A##"'), "large_ship, entry 1: '###....' is no row of a ship"),
        (('"###.", ".A##"', '"####", "####", ".A##"'), "rooms: 4 players need 13 besides the airlock, not 10"),
    ],
)
def test_a_mistake_in_them_has_its_place_and_cause(change, mistake):
    [found] = mistakes("andromeda", edited("andromeda", change))
    assert mistake in found


@pytest.mark.parametrize(
    "outline", [["A#####"], ["#", "#", "A", "#", "#", "#"], ["....", "..A#"], ["A#####", *["#" * 6] * 5]]
)
def test_a_ship_of_any_shape_lies_within_its_picture_and_clear_of_the_captions(outline):
    image, corners = hull_of(changed_pack(PACK, lambda data: data.update(large_ship=outline)).ship[4])
    for x, y in corners:
        assert 0 < x < image.width - 168 and 0 < y < image.height - 118
        assert x + 168 < image.width - 130 or 66 < y < image.height - 118 - 36
