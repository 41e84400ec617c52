"""What each level sees in a position, and what it would be a fault to miss."""

import pytest

import games
from games.andromeda.opponent.appraisal import Appraisal, appraise
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.steps import Step, board_after, ranked_uses
from games.andromeda.rules.missions import progress
from games.engine.levels import SEAT_LEVELS
from games.registry import GAMES
from tests.games.andromeda.ship import LAYOUT, PACK, asked, ship, turn_of
from tests.support.positions import board, changed_pack


@pytest.mark.parametrize("level", SEAT_LEVELS)
def test_a_cheap_mission_is_completed_with_explorers_that_no_room_misses(level):
    match = ship({"cryo": (3, 0, 0), "airlock": (1, 4, 0)}, trained=0, open_missions=["wake"], used_rooms=["cryo"])
    assert match.suggest(0, level) == "complete wake airlock"


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_dice_are_spent_on_reaching_a_mission(level):
    def after(missions):
        rooms = {"airlock": (6, 0, 0), "armoury": (0, 0, 5), "bridge": (0, 5, 0)}
        return board(turn_of(ship(rooms, ["move"], trained=0, round=7, open_missions=missions), level))

    assert after(["arm"]).players[0].completed == ["arm"]
    assert after([]).crew[LAYOUT.index("armoury")][0] == 0


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_a_mission_is_not_bought_with_a_room_that_pays_more(level):
    match = ship({"bridge": (2, 0, 0)}, trained=0, open_missions=["helm"], used_rooms=["bridge"], round=7)
    assert match.suggest(0, level) == "end"


@pytest.mark.parametrize("level", SEAT_LEVELS)
def test_a_mission_whose_room_is_not_aboard_is_swapped(level):
    def answer(mission):
        def hold(state):
            state.hands[0].mission = mission

        return ship({"bridge": (3, 0, 0), "reactor": (3, 0, 0)}, step="missions", deciding=[0], hold=hold).suggest(
            0, level
        )

    assert (answer("thrust"), answer("mutiny")) == ("swap", "hold")


def test_normal_values_an_offer_by_its_own_mission():
    def extra_die(mission):
        offer = asked(
            {"airlock": (4, 0, 0)}, ["improvise"], ["train", "support"] * 2, mission, maker=0, round=7, trained=3
        )
        return offer.suggest(0)

    assert (extra_die("hive"), extra_die("reserve")) == ("accept support", "accept train")


@pytest.mark.parametrize("level", SEAT_LEVELS)
def test_no_level_accepts_contamination_when_good_dice_are_left(level):
    match = asked({"airlock": (4, 2, 2)}, ["contamination"] * 3, ["train", "support", "move"] * 2 + ["tech"])
    assert match.suggest(0, level) == "decline"


def test_strong_takes_a_step_that_pays_only_with_the_next():
    match = ship({"quarters": (3, 0, 0)}, ["move", "move"], trained=0, round=7, used_rooms=["quarters"])
    assert turn_of(match, "strong").scores[0] > turn_of(match, "normal").scores[0]


def test_the_appraisal_agrees_with_the_rules_on_missions_and_with_itself_on_gains():
    def ease(data):
        for mission in data["missions"]:
            mission["needs"]["count"] = min(2, mission["needs"]["count"])

    match, checked = games.start("andromeda", 3, seed=3, pack=changed_pack(PACK, ease)), 0
    missions = [mission.id for mission in match.table.pack.missions]
    while match.waiting_for:
        seat = match.waiting_for[0]
        knowledge = SeatKnowledge.of_view(match.view(seat))
        if knowledge.board.step == "actions":
            appraisal = appraise(knowledge, missions)
            appraiser = appraisal.appraiser
            counts = [
                progress(knowledge.pack, knowledge.board, seat, knowledge.pack.mission[goal.key])
                for goal in appraiser.goals
            ]
            assert [far == 0 for far in appraisal.distances()] == [a == b for a, b in counts]
            for power, uses in ranked_uses(knowledge, knowledge.board, appraisal):
                for gain, task, act in uses[:1]:
                    if act.kind not in ("explore", "board"):
                        after = Appraisal(
                            appraiser, board_after(knowledge, knowledge.board, Step(power, task, act, None))
                        )
                        assert after.worth() - appraisal.worth() == pytest.approx(gain, abs=1e-6), act
                        checked += 1
        match = match.play(seat, match.suggest(seat))
    assert checked > 50


@pytest.mark.parametrize("level", SEAT_LEVELS)
def test_the_points_of_a_room_come_from_the_pack(level):
    def target(rich):
        def change(data):
            for room in data["rooms"]:
                room |= {"points": 6 * (room["id"] == rich), "action": None, "minimum": 1}

        match = ship({"airlock": (1, 0, 0)}, ["train"], trained=15, pack=changed_pack(PACK, change))
        return match.suggest(0, level)

    assert [target(room) for room in ("bridge", "lab")] == ["step airlock bridge train", "step airlock lab train"]


def test_no_mission_of_the_house_pack_costs_more_than_two_explorers_a_point():
    """At three or four, players who ignored missions won nearly half of their simulated games."""
    missions = GAMES["andromeda"].house_pack.missions
    assert all(mission.sacrifice <= 2 * mission.points for mission in missions)
    assert sum(mission.sacrifice for mission in missions) <= sum(mission.points for mission in missions)
