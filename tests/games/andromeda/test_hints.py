"""What a hint compares, and the reasons that the judge finds for it."""

from games.core.chance import Chance
from tests.games.andromeda.ship import asked, ship, turn_of
from tests.support.positions import board, played

NO_ROOM_ACTIONS = {"used_rooms": ["airlock", "armoury", "bridge", "cryo", "hangar", "lab", "quarters", "reactor"]}


def position(rooms, dice=(), **changes):
    return ship(rooms, dice, **{"trained": 0, "round": 7, **NO_ROOM_ACTIONS, **changes})


def alternatives(match):
    return match.game.foresight.alternatives(match.view(0), match.moves(0), Chance(0))


def test_the_plan_holds_the_whole_turn():
    match = position({"airlock": (4, 0, 0), "bridge": (0, 3, 0)}, ["train", "support"], open_missions=["hive"])
    advice = match.advise(0, "strong")
    assert (advice.move, advice.plan[-2].split()[:2], advice.plan[-1]) == (
        "train 2",
        ["complete", "hive"],
        "end",
    )
    assert board(played(match, advice.move, *advice.plan)) == board(turn_of(match, "strong"))


def test_the_plan_ends_with_the_first_move_that_reveals():
    own = position(
        {"airlock": (4, 0, 0)}, ["train", "support"], hand=lambda s: setattr(s.hands[0], "mission", "hive")
    )
    assert own.advise(0, "strong").plan[-1].startswith("complete hive")
    dark = position({"airlock": (4, 0, 0)}, ["tech"] * 2, technologies=[], dark=["bridge", "lab", "armoury"])
    advice = dark.advise(0, "strong")
    assert (advice.move.split()[0], advice.plan) == ("explore", ())


def test_alternatives_start_differently_and_end_differently():
    match = position({"airlock": (3, 0, 0), "bridge": (0, 1, 0)}, ["train", "support", "move"], round=3, trained=2)
    found = alternatives(match)
    ends = {str(board(played(match, each.move, *each.plan)).crew) for each in found}
    assert 3 <= len(found) == len(ends) == len({each.move for each in found}) <= 7


def test_a_ready_mission_is_compared_with_keeping_the_explorers():
    match = position({"bridge": (2, 0, 0), "hangar": (0, 1, 0)}, open_missions=["helm"])
    assert [each.move for each in alternatives(match)] == ["end", "complete helm bridge+bridge"]


def test_declining_is_always_compared():
    match = asked(
        {"airlock": (4, 2, 2)}, ["tech"] * 4, ["train", "support", "move", "improvise", "tech", "contamination"]
    )
    assert [each.move for each in alternatives(match)][-1] == "decline"


def test_stopping_a_rival_at_the_target():
    def banked(state):
        state.board.players[1].completed = ["thrust", "wake"]

    match = position({"airlock": (3, 0, 0), "bridge": (0, 2, 0)}, ["move"], round=4, banked=banked)
    assert (match.scores[1], turn_of(match, "strong").scores[1]) == (7, 5)


def test_a_reason_names_the_mission_and_its_price():
    match = position({"cryo": (3, 0, 0), "airlock": (1, 4, 0)}, open_missions=["wake"])
    completing, _ = match.weigh(0, ["complete wake airlock", "end"])
    english, german = (match.speaker(language)(next(completing.reasons.texts())) for language in ("en", "de"))
    assert "Mission Wake the Sleepers +2" in english and "explorers aboard −1" in english
    assert "Forscher an Bord −1" in german
