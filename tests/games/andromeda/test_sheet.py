"""The figures that a decision rests on are on the panel."""

import pytest

from games.andromeda.components import Condition, Trait
from games.andromeda.picture import art
from games.andromeda.rules.card_texts import condition_text, race_text
from games.registry import GAMES
from tests.games.andromeda.ship import asked, ship

GAME = GAMES["andromeda"]


def lines(match, page="", near=None):
    sections = match.sheet(0, page=page).sections
    return [line for section in sections if near in (None, section.near) for line in section.lines]


def line_with(match, words):
    return next(line for line in lines(match) if words in line)


def drawn(monkeypatch, sprite, match, page=""):
    """The arguments of each use of this sprite in the picture."""
    calls, draw = [], getattr(art, sprite)
    with monkeypatch.context() as patch:
        patch.setattr(art, sprite, lambda *arguments: calls.append(arguments) or draw(*arguments))
        match.picture(0, page=page)
    return calls


def test_the_picture_has_a_missions_condition_and_your_own_sacrifice(monkeypatch):
    match = ship({}, races=("tessari", "myco", "myco"))
    assert (
        line_with(match, "Invasion") == "Invasion (have 8 aboard; 2 pt, sacrifice 3 instead of 4) · you have 0 of 8"
    )
    assert drawn(monkeypatch, "mission_card", match) == [("Invasion", "have 8 aboard", 2, 3, (0, 8), False, True)]


def test_your_race_stands_beside_the_buttons_only_until_the_first_dice_are_shared_out():
    first, second = (asked({}, ["train"], ["move"], round=number) for number in (1, 2))
    assert lines(first, near=True) == ["Myco: You ignore 1 contamination each round."]
    assert lines(second, near=True) == []


def test_details_says_each_thing_once_and_ends_with_the_key():
    match = ship({"bridge": (2, 1, 0)}, races=("oru", "myco", "vell"))
    said = [line for section in match.details(0) for line in section.lines]
    assert "B Bridge: 2 pt with 2+, doors to A, C, D · Player 1 has 2 (controls, scores) · Player 2 has 1" in said
    assert sum("You alone control" in line for line in said) == 1 and match.details(0)[-1].spare
    assert match.sheet(None).players == ("2 pt · 2 aboard", "0 pt · 1 aboard", "0 pt · 0 aboard")


def test_a_met_mission_that_cannot_be_paid_for_says_why_and_has_no_tick(monkeypatch):
    poor, able = (ship({"lab": (count, 0, 0)}, trained=5, open_missions=["reserve"]) for count in (1, 2))
    assert line_with(poor, "Reserves").endswith("sacrifice 2) · met, but too few to sacrifice: 1 aboard")
    assert line_with(able, "Reserves").endswith("✅ ready")
    assert [drawn(monkeypatch, "mission_card", match)[-1][5] for match in (poor, able)] == [False, True]


def test_a_mission_is_called_impossible_only_once_every_room_is_face_up():
    assert "this ship has no Engine Room" in line_with(ship({}, open_missions=["repair"]), "Repairs")
    assert "you have 0 of 3" in line_with(ship({}, open_missions=["repair"], dark=["lab"]), "Repairs")


@pytest.mark.parametrize(
    ("room", "crews", "crowns"),
    [("lab", (1, 0, 0), 0), ("airlock", (1, 1, 0), 0), ("cryo", (2, 0, 0), 0), ("bridge", (2, 2, 1), 2)],
)
def test_only_a_room_that_pays_gives_a_crown(monkeypatch, room, crews, crowns):
    match = ship({room: crews})
    assert "".join(lines(match)).count("scores") == len(drawn(monkeypatch, "crown", match)) == crowns


def test_the_card_texts_stand_beside_the_buttons_and_do_not_tell_where_a_room_lies():
    match = ship({}, dark=["lab", "cryo"])
    unseen = match.sheet(0, page="cards").sections[0]
    assert lines(match, "cards", near=False) == [] and unseen.heading == "Not yet seen: 2 of these lie face down"
    assert [line.partition(" (")[0] for line in unseen.lines] == [
        "Comms Centre",
        "Cryo Chamber",
        "Engine Room",
        "Laboratory",
    ]


def test_the_legend_has_every_sign_of_the_picture_and_no_two_look_alike(monkeypatch):
    match = ship({}, technologies=["beacon", "tractor", "psi", "pod"])
    shown = {kind for call in drawn(monkeypatch, "room_tile", match) for kind in art.signs_of(call[2])}
    shown |= {call[1] for call in drawn(monkeypatch, "technology_card", match)}
    assert {kind for (kind,) in drawn(monkeypatch, "sign", match, "icons")} == shown
    assert len({art.sign(kind).packed for kind in shown}) == len(shown) == 14
    assert ("icons", "Icons") in match.sheet(0).pages and match.picture(None, "de", page="icons")


@pytest.mark.parametrize(
    ("language", "minimum", "dark"), [("en", "minimum", "face-down"), ("de", "Mindestzahl", "verdeckt")]
)
def test_the_manual_gives_the_minimum_for_scoring_and_a_topic_on_face_down_rooms(language, minimum, dark):
    topics = {topic.id: topic for topic in GAME.manual(language)}
    assert minimum in topics["rooms"].body.split("\n\n")[1] and dark in topics["exploring"].keywords


@pytest.mark.parametrize("language", ["en", "de"])
def test_one_of_anything_is_singular(language):
    pack = GAME.house_pack
    needs = [Condition(kind=kind) for kind in ("spread", "majority", "alone", "teleporters", "outnumbered")]
    texts = [condition_text(pack.missions[0].model_copy(update={"needs": (each,)})) for each in needs]
    texts += [
        race_text(pack.races[0].model_copy(update={"traits": (Trait(kind=kind),)}))
        for kind in ("thrift", "pioneer")
    ]
    said = " ".join(
        [*map(GAME.speaker(language, pack=pack), texts), ship({"hangar": (1, 0, 0)}).sheet(0, language).alt_text]
    )
    plurals = ("1 rooms", "1 teleporters", "1 points", "fewer explorers", "1 Räume", "1 Punkte", "1 ausgebildete ")
    assert [plural for plural in plurals if plural in said] == []
