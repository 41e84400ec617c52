"""Every room, race, technology and mission of the house pack does what its card says."""

import pytest

from games.andromeda.rules.card_texts import effect_text, race_text
from games.andromeda.rules.missions import progress
from games.registry import GAMES
from tests.games.andromeda.ship import LAYOUT, crew, ship
from tests.games.andromeda.test_rules import next_turn
from tests.support.positions import board, played, refusal, words

PACK = GAMES["andromeda"].house_pack
OTHER_LAYOUT = ("hangar", "comms", "zone", "airlock", "engine", "cryo", "quarters", "lab", "reactor")


def me(match):
    return board(match).players[0]


def test_the_counts_and_that_no_card_copies_another():
    assert [len(cards) for cards in (PACK.rooms, PACK.races, PACK.technologies, PACK.missions)] == [11, 8, 8, 30]
    actions = [card.action for card in (*PACK.rooms, *PACK.races, *PACK.technologies) if card.action]
    for cards in (
        actions,
        [race.traits for race in PACK.races if race.traits],
        [mission.needs for mission in PACK.missions],
    ):
        assert len(set(cards)) == len(cards)
    assert len({mission.needs[0].kind for mission in PACK.missions}) >= 6 and PACK.room["cryo"].minimum == 3


def test_card_texts_are_generated_in_both_languages():
    english, german = (GAMES["andromeda"].speaker(language, pack=PACK) for language in ("en", "de"))
    assert (
        english(effect_text(*PACK.room["armoury"].action)) == "Remove 1 rival explorer in this room or next door."
    )
    assert german(race_text(PACK.race["myco"])) == "Myco: Du ignorierst jede Runde 1 Kontamination."


@pytest.mark.parametrize(
    ("rooms", "move", "where", "after"),
    [
        ({"airlock": (1, 0, 0)}, "room airlock airlock", "airlock", (2, 0, 0)),
        ({"armoury": (1, 0, 0), "airlock": (0, 2, 0)}, "room armoury airlock p2", "airlock", (0, 1, 0)),
        ({"bridge": (2, 0, 0)}, "room bridge bridge hangar 2", "hangar", (2, 0, 0)),
        ({"comms": (1, 0, 0), "lab": (0, 0, 1)}, "room comms lab p3 reactor", "reactor", (0, 0, 1)),
        ({"quarters": (1, 0, 0)}, "room quarters 2", "trained", (6, 4, 4)),
        ({"cryo": (3, 0, 0)}, "room cryo cryo", "cryo", (4, 0, 0)),
        ({"hangar": (3, 0, 0)}, "room hangar hangar reactor 2", "reactor", (2, 0, 0)),
        ({"zone": (2, 3, 0)}, "end", "zone", (1, 3, 0)),
        ({"lab": (1, 3, 0)}, "tech plasma lab p2 2", "lab", (1, 1, 0)),
        ({"lab": (0, 3, 0)}, "tech tractor lab p2 airlock 2", "airlock", (0, 2, 0)),
        ({"lab": (3, 0, 0)}, "tech warp lab hangar 3", "hangar", (3, 0, 0)),
        ({}, "tech vats airlock 2", "airlock", (2, 0, 0)),
        ({"lab": (1, 2, 0)}, "tech psi lab p2", "lab", (2, 1, 0)),
    ],
)
def test_effects_that_move_explorers(rooms, move, where, after):
    layout = OTHER_LAYOUT if "comms" in rooms else LAYOUT
    assert (
        crew(played(ship(rooms, ["tech"], layout=layout, technologies=list(PACK.technology)), move), where) == after
    )


def test_the_lab_and_the_serum_give_vaccines():
    assert (
        me(played(ship({"lab": (1, 0, 0)}, ["tech"], technologies=["serum"]), "room lab", "tech serum")).vaccines
        == 3
    )


def test_the_engine_room_and_the_beacon_build_teleporters():
    match = ship({"engine": (1, 0, 0), "hangar": (1, 0, 0)}, ["tech"], layout=OTHER_LAYOUT, technologies=["beacon"])
    assert words(match, "room engine") == ["engine", "zone", "cryo", "reactor"]
    assert me(played(match, "room engine cryo", "tech beacon hangar")).teleporters == [3, 5, 0]


def test_the_reactor_gives_a_tech_die():
    assert me(played(ship({"reactor": (2, 0, 0)}), "room reactor")).dice == ["tech"]


def test_the_boarding_pod_turns_up_a_distant_room():
    assert crew(played(ship({}, ["tech"], dark=["cryo"], technologies=["pod"]), "tech pod f"), "cryo") == (1, 0, 0)


def test_the_cryo_chamber_and_the_korrum_are_safe_from_rivals():
    match = ship(
        {"cryo": (1, 2, 2), "lab": (1, 1, 1)}, ["tech"], races=("myco", "korrum", "myco"), technologies=["plasma"]
    )
    assert (words(match, "tech plasma"), words(match, "tech plasma lab")) == (["lab"], ["p3"])


def as_race(race, rooms, dice=(), **changes):
    return ship(rooms, dice, races=(race, "myco", "myco"), **changes)


def test_the_vell_support_and_the_skitter_move_more():
    assert words(as_race("vell", {}, ["support"]), "support airlock")[0] == "3"
    assert words(as_race("skitter", {"airlock": (8, 0, 0)}, ["move"]), "move airlock lab")[0] == "5"


def test_the_myco_ignore_one_contamination():
    assert board(next_turn(hits=2, aboard=(4, 0), race="myco")).aboard(1) == 3


def test_the_oru_win_ties():
    match = as_race("oru", {"quarters": (1, 1, 0)})
    assert (match.scores, words(match, "room")) == ((1, 0, 0), ["quarters"])


def test_the_tessari_sacrifice_one_fewer():
    matches = (as_race(race, {"bridge": (2, 0, 0)}, open_missions=["helm"]) for race in ("tessari", "vell"))
    assert [match.menu(0, "complete helm").max for match in matches] == [1, 2]


def test_the_ilvane_follow_into_a_new_room():
    match = played(as_race("ilvane", {"airlock": (1, 0, 0)}, ["move"], dark=["lab"]), "explore airlock h move")
    assert (crew(match, "lab")[0], crew(match, "trained")[0]) == (2, 3)


def test_the_zhul_push_once_a_round():
    match = played(as_race("zhul", {"lab": (1, 2, 0)}), "ability lab p2 airlock")
    assert crew(match, "airlock") == (0, 1, 0) and "used your ability" in refusal(match, "ability lab p2 airlock")


@pytest.mark.parametrize("mission", PACK.missions, ids=lambda mission: mission.id)
def test_each_mission_is_met_exactly_at_its_threshold(mission):
    [needs] = mission.needs
    layout = OTHER_LAYOUT if {"comms", "engine"} & set(needs.rooms) else LAYOUT
    if {"comms", "bridge"} <= set(needs.rooms):
        layout = ("bridge", *OTHER_LAYOUT[1:])
    small = ["airlock", "hangar", "quarters", "lab", "armoury", "zone"]

    def position(short):
        count = needs.count - short
        rooms = {
            "control": dict.fromkeys(needs.rooms, (3, 3 * short, 0)),
            "presence": dict.fromkeys(needs.rooms, (count, 9, 0)),
            "outnumbered": dict.fromkeys(small, (1, 1, 0)) | dict.fromkeys(small[:count], (1, 2, 0)),
            "spread": dict.fromkeys(small[:count], (1, 1, 0)),
            "majority": dict.fromkeys(small, (1, 1, 0)) | dict.fromkeys(small[:count], (2, 1, 0)),
            "alone": dict.fromkeys(small, (2, 1, 0)) | dict.fromkeys(small[:count], (1, 0, 0)),
            "mass": {"lab": (count, 0, 0), "airlock": (1, 0, 0)},
            "aboard": {"lab": (count - 1, 0, 0), "airlock": (1, 0, 0)},
        }.get(needs.kind, {})

        def build(state):
            state.board.players[0].teleporters = list(range(count if needs.kind == "teleporters" else 1))

        match = ship(rooms, layout=layout, trained=count if needs.kind == "trained" else 0, build=build)
        have, need = progress(PACK, board(match), 0, mission)
        return have == need

    assert (position(short=0), position(short=1)) == (True, False)
