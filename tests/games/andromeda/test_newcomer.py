"""What someone who has read no rules needs to see before a move and after being away."""

import pytest

from games.core.events import StoredEvent
from tests.games.andromeda.ship import ship
from tests.games.andromeda.test_buttons import screen, warnings
from tests.games.andromeda.test_rules import with_points
from tests.games.andromeda.test_sheet import lines
from tests.games.andromeda.test_story import ENDS, news
from tests.support.positions import played


def offered(pool, without_card=2, race="korrum", **changes):
    """Seat 1 offers a Train die to seat 0, which has three explorers aboard."""

    def unseat(state):
        for seat, player in enumerate(state.board.players):
            player.order = None if seat < without_card else 1

    position = {"step": "answer", "offer": ["train"], "maker": 1, "pool": pool, "unseat": unseat, **changes}
    return ship({"lab": (3, 0, 0)}, races=(race, "vell", "vell"), **position)


@pytest.mark.parametrize(
    ("pool", "without_card", "race", "expected"),
    [
        (
            ["move", "contamination", "contamination"],
            2,
            "korrum",
            ["You may lose up to 2 explorers to Contamination."],
        ),
        (["move", "contamination"], 2, "korrum", ["You may lose 1 explorer to Contamination."]),
        (["contamination"] * 3, 2, "korrum", ["You take Contamination, which costs 2 explorers."]),
        (["move", "contamination"], 2, "myco", []),
        (["move", "move"], 2, "korrum", []),
        (["move", "move", "move", "contamination"], 3, "korrum", []),
    ],
)
def test_declining_for_the_rest_warns_of_the_contamination_in_it(pool, without_card, race, expected):
    assert warnings(offered(pool, without_card, race), "decline") == expected


def test_a_die_says_what_it_does_where_it_is_chosen_and_among_the_card_texts():
    pool = ["support", "improvise", "move", "tech", "contamination"]
    assert screen(offered(pool))[1][:5] == [
        "Accept + Support · land up to 2",
        "Accept + Improvise · train or land 1",
        "Accept + Move · up to 3 steps",
        "Accept + Tech · use a technology",
        "Accept + Contamination",
    ]
    assert screen(offered(pool, round=2))[1][0] == "Accept + Support"
    offering = offered(pool, step="offer", offer=[], maker=0)
    dice = offering.moves(0).options[0].then
    assert offering.speaker("en")(dice.items[-1].label) == "Contamination · lose 1 explorer"
    assert "Move: up to 3 steps" in lines(offering, "cards")


def test_a_die_says_what_it_does_for_your_race():
    assert "Accept + Move · up to 5 steps" in screen(offered(["move", "tech"], race="skitter"))[1]


def test_the_coming_end_of_the_game_stands_beside_the_buttons():
    crews, done = {"bridge": (0, 2, 0), "zone": (0, 2, 0)}, with_points(1, ["spy"])
    assert not any("🏁" in line for line in lines(ship(crews, done=done)))
    assert lines(ship(crews, round=7), near=True)[-1] == "🏁 This is the last round."
    assert lines(ship({**crews, "hangar": (0, 1, 0)}, done=done), near=True)[-1] == (
        "🏁 Player 2 has reached 7 points. If that holds, this round is the last."
    )


def test_a_finished_game_has_nothing_beside_the_buttons():
    assert lines(played(ship({}, round=7), *ENDS), near=True) == []


def test_the_news_add_up_like_losses_and_are_sure_of_them():
    toll = StoredEvent("paid-toll", {"seat": 0, "count": 1, "room": "zone"})
    shot = StoredEvent("removed", {"seat": 1, "rival": 0, "count": 1, "room": "lab"})
    assert news(ship({}), [toll, shot, StoredEvent("took-back", {"seat": 1}), toll, shot], 0)[0] == (
        "Your explorers: Contaminated Zone claimed 2; Ben removed 2 from Laboratory."
    )


def test_a_supply_that_runs_low_stands_beside_the_buttons():
    assert lines(ship({"lab": (9, 0, 0)}), near=True) == ["Explorers left in your supply: 3."]
    assert lines(ship({"lab": (8, 0, 0)}), near=True) == []


def test_ending_the_turn_names_every_mission_that_is_left():
    match = ship({"bridge": (5, 0, 0), "zone": (1, 0, 0)}, open_missions=["helm", "garrison"])
    assert warnings(match, "end") == [
        "You could still complete Take the Helm, Garrison.",
        "You lose 1 explorer in Contaminated Zone.",
    ]
