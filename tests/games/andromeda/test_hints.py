"""A hint names its gain, in figures that turn out true."""

from collections import Counter

import games
from games.engine.levels import advise
from tests.games.andromeda.ship import asked, ship, turn_of
from tests.support.positions import played

NO_ROOM_ACTIONS = {"used_rooms": ["airlock", "armoury", "bridge", "cryo", "hangar", "lab", "quarters", "reactor"]}


def advice(match):
    seat = match.waiting_for[0]
    return advise(match.game, match.view(seat), match.moves(seat), "strong")


def hint(match, language="en"):
    return match.speaker(language)(advice(match).reason)


def position(rooms, dice=(), **changes):
    return ship(rooms, dice, **{"trained": 0, "round": 7, **NO_ROOM_ACTIONS, **changes})


def test_taking_a_room_names_it_with_its_points():
    match = position({"airlock": (1, 5, 0), "bridge": (1, 0, 0)}, ["tech"], technologies=[])
    assert hint(match) == "Takes Bridge: 2 points this round."
    assert hint(match, "de") == "Erobert Brücke: 2 Punkte in dieser Runde."
    assert played(match, advice(match).move).scores[0] == 2


def test_a_room_that_is_given_up_is_named_too():
    match = position({"airlock": (1, 0, 0), "bridge": (1, 0, 0)}, ["tech"], technologies=[])
    assert hint(match) == "Takes Bridge: 2 points this round. It costs you 1 point in Airlock."


def test_points_that_the_toll_will_take_are_not_promised():
    match = position({"armoury": (2, 0, 0), "lab": (0, 1, 0)}, ["tech"] * 2, technologies=[], dark=["reactor"])
    assert hint(match).startswith("Puts you 1 to 0 ahead in Contaminated Zone (3 points). Later this turn")


def test_a_preparing_step_names_the_plan_and_following_the_hints_gets_its_points():
    match = position({"airlock": (4, 0, 0), "bridge": (0, 3, 0)}, ["train", "support"], open_missions=["hive"])
    assert hint(match) == (
        "Brings you to 2 trained, ready for Support to land. "
        "Later this turn you can add the mission Hive, to end it on 3 points."
    )
    assert turn_of(match, "strong").scores[0] == 3


def test_stopping_a_rival_at_the_target_says_so():
    def banked(state):
        state.board.players[1].completed = ["thrust", "wake"]

    match = position({"airlock": (3, 0, 0), "bridge": (0, 2, 0)}, ["move"], round=4, banked=banked)
    assert match.scores[1] == 7
    assert hint(match).endswith("The turn brings Player 2 down to 5 points, short of the 7 that end the game.")
    assert turn_of(match, "strong").scores[1] == 5


def test_a_completion_gives_the_total_after_sacrifice_and_toll():
    match = position({"cryo": (4, 0, 0), "zone": (1, 2, 0), "hangar": (1, 0, 0)}, open_missions=["wake"])
    assert hint(match) == "Banks 2 points for 1 explorer, which puts you on 5."
    assert turn_of(match, "strong").scores[0] == 5


def test_ending_with_a_mission_ready_says_why_not():
    assert hint(position({"bridge": (2, 0, 0), "hangar": (0, 1, 0)}, open_missions=["helm"])) == (
        "Ends your turn on 2 points, against the best rival's 1. "
        "Take the Helm would pay 1 point for 2 explorers, but for now you gain more by keeping them aboard."
    )


def test_accepting_names_the_dice_their_cost_and_what_they_can_win():
    offer, pool = ["move", "contamination"], ["support", *["train"] * 3, *["contamination"] * 2]
    match = asked({"cryo": (4, 0, 0)}, offer, pool, races=("vell",) * 3, round=7, maker=0, trained=2)
    text = hint(match)
    assert text.startswith("Gives you 2 actions on order card 1, at the cost of 1 explorer, and leaves 3 actions")
    points = turn_of(position({"cryo": (3, 0, 0)}, ["support", "move"], used_rooms=[], trained=2), "strong").scores[
        0
    ]
    assert text.endswith(f": {points} points in all.")


def test_in_a_whole_game_no_hint_dominates():
    match, hints = games.start("andromeda", 2, seed=5), Counter()
    while match.waiting_for:
        seat = match.waiting_for[0]
        if seat == 0:
            given = advice(match)
            assert "{" not in match.speaker("de")(given.reason)
            hints[match.speaker("en")(given.reason)] += 1
        match = match.play(seat, given.move if seat == 0 else match.suggest(seat))
    assert max(hints.values()) <= hints.total() / 6
