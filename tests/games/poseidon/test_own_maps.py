"""Maps, colours and cards beyond those of the house pack."""

from math import cos, dist, radians, sin
from pathlib import Path

import pytest

import games
from games.poseidon.components import ENDLESS, Grid, Hex
from games.poseidon.picture import art, printed_map
from games.poseidon.picture.backdrop import centres, coast_of
from games.poseidon.rules import voyages
from games.poseidon.rules.card_texts import reference
from games.registry import GAMES
from tests.games.core.test_packs import edited, mistakes, read
from tests.games.poseidon.aegean import HOUSE, PACK, at, nation
from tests.games.poseidon.test_pictures import count, picture
from tests.support.positions import board, changed_pack, played

ATOLL = games.start("poseidon", 2, pack=Path(__file__).parents[2] / "packs/poseidon.toml").setup.pack


def with_map(hexes, **changes):
    return changed_pack(PACK, lambda data: data.update(hexes=hexes, bars=[], **changes))


@pytest.mark.parametrize(
    ("grid", "neighbours"),
    [
        (Grid(), "b3 c4 d3 d2 c2 b2"),
        (Grid(odd=True), "b4 c4 d4 d3 c2 b3"),
        (Grid(flat=True), "b3 b4 c4 d3 c2 b2"),
        (Grid(flat=True, odd=True), "b3 c4 d4 d3 d2 c2"),
    ],
)
def test_neighbours_are_those_that_touch_in_the_picture(grid, neighbours):
    assert grid.adjacent("c3") == neighbours.split()
    hexes = [{"at": f"{row}{column}"} for row in "abcdef" for column in range(1, 7)]
    drawn = centres(
        with_map(hexes, hex_top="flat" if grid.flat else "pointed", shifted="odd" if grid.odd else "even")
    )
    for spot, point in drawn.items():
        assert {other for other in drawn if 0 < dist(point, drawn[other]) < 101} == set(grid.adjacent(spot)) & set(
            drawn
        )


def test_the_arrows_on_a_flat_map_point_where_the_hexes_lie():
    match = at("explore", nation("athens"), pack=changed_pack(PACK, lambda data: data.update(hex_top="flat")))
    labels = {choice.word: choice.label for choice in match.menu(0, "go").choices}
    assert "⬇️" in labels["g5"] and "↙️" in labels["f4"]


def test_a_map_is_cut_to_its_hexes():
    drawn = centres(with_map([{"at": "r17"}, {"at": "r18"}, {"at": "s18"}]))
    assert [round(each) for each in (*drawn["r17"], *drawn["s18"])] == [52, 60, 102, 147]


def test_only_our_aegean_has_its_coast():
    house = HOUSE.model_dump(mode="json")["hexes"]
    east = [entry for entry in house if int(entry["at"][1:]) > 5]
    chequered = [{"at": f"{row}{column}", "circles": 1} for row in "abcdefghi" for column in range(1, 12, 2)]
    assert coast_of(HOUSE) and coast_of(PACK) and coast_of(with_map(east))
    others = [ATOLL, with_map(chequered), with_map([*house, {"at": "l5"}]), with_map(house, hex_top="flat")]
    assert not any(map(coast_of, [*others, with_map(house, backdrop="none")]))


def test_a_nameless_place_has_its_coordinate_where_its_name_would_be(monkeypatch):
    written, name = [], printed_map._name
    monkeypatch.setattr(printed_map, "_name", lambda text: written.append(text) or name(text))
    games.start("poseidon", 3, pack=ATOLL).picture(0, page="map")
    assert {entry.at.upper() for entry in ATOLL.hexes if entry.circles and not entry.name} < set(written)


def test_details_give_the_figures_of_a_nameless_place():
    lines = [line for section in games.start("poseidon", 3, pack=ATOLL).details(0) for line in section.lines]
    assert "J11 99 ○⊗" in lines and not [line for line in lines if line.startswith("Other hexes") and "J11" in line]


def test_a_name_that_the_map_must_cut_is_given_whole():
    pack = with_map([{"at": "c3", "name": "Halikarnassos am Meer"}, {"at": "c4", "name": "Kos"}])
    say = GAMES["poseidon"].speaker("en", pack=pack)
    assert list(reference(pack))[-1].in_words(say) == "Long names in row C: C3 Halikarnassos am Meer"


@pytest.mark.parametrize("written", ["#00CED1", "#00ced1", "Dark Turquoise", "rgb(0, 206, 209)"])
def test_a_nations_colour_is_stored_in_one_form_and_drawn_as_it_is(written):
    pack = read("poseidon", edited("poseidon", ('letter = "A",', f'letter = "A", colour = "{written}",')))
    assert pack.nation["athens"].colour == "#00ced1"
    for page in ("map", "market", "pays"):
        assert count(picture(at("market", nation("athens"), pack=pack), page), "#00ced1") > 100


def test_letters_stay_readable_on_a_light_colour():
    assert [art.ink_on(colour) for colour in ("#ffffe0", "#000000")] == [art.INK, "#ffffff"]


def test_a_card_without_a_power_pays_its_income_and_is_never_asked_about():
    pack = changed_pack(PACK, lambda data: data["cards"][0].update(power=None, text="Sing."))
    match = played(at("market", nation("athens"), cards={0: ["p0"]}, pack=pack), "pass", "pass", "pass")
    told = " ".join(match.narrate(0))
    assert board(match).step == "explore" and "from cards" in told and "Tribute" not in told


def test_a_best_voyage_that_is_too_long_to_type_can_still_be_replayed(monkeypatch):
    monkeypatch.setattr(voyages, "LONGEST_ROUTE", 3)
    match = at("trade", nation("korkyra", ships=[ENDLESS], posts=["f8"]), phase=4)
    after = played(match, "sail best")
    assert len(board(after).last_voyage.route) > 4
    assert played(match, after.position.last_move).position == after.position


@pytest.mark.parametrize(
    ("change", "mistake"),
    [
        (
            ('at = "a10"', 'at = "u1"'),
            "hexes, entry 6, at: 'u1' is no hex: that is a row from a to t, then a column from 1 to 20",
        ),
        (("value = 9,", "value = 100,"), "hexes, entry 88, value: it should be less than or equal to 99, not 100"),
        (('letter = "A"', 'letter = "At"'), "nations, entry 1, letter: 'At' is not one letter from A to Z"),
        (('letter = "A"', 'letter = "A", colour = "blau"'), "nations, entry 1, colour: 'blau' is no colour"),
        (("range = 7", "range = 8"), "ships, entry 6, range: a ship's range is 2 to 7 or 'endless', not 8"),
        ((', hex = "b8"', ""), "cards, entry 2, hex: this is missing"),
        (('"Pella"', '""'), "hexes, entry 1, name: it should have at least 1"),
        (("track = [", 'track = "60" # ['), "track: it should be a list in square brackets, not '60'"),
        (('power = "double", ', ""), "cards, entry 6: it needs 'power', or a 'text' if no rule can express it"),
        (("hexes = [", "hexes = [" + '{ at = "a1" },' * 400), "hexes: there may be 400 entries, not 488"),
    ],
)
def test_a_mistake_is_told_in_words(change, mistake):
    [found] = mistakes("poseidon", edited("poseidon", change))
    assert found.startswith(mistake)


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("circles", [1, 2, 3, 4])
def test_circles_lie_within_their_hex_and_apart(flat, circles):
    points = [printed_map.circle(Hex(at="a1", circles=circles), index, flat, 0, 0) for index in range(circles)]
    sides = [radians(30 * flat + 60 * side) for side in range(6)]
    assert max(x * cos(side) + y * sin(side) for x, y in points for side in sides) + printed_map.CIRCLE / 2 < 51
    assert all(gap >= printed_map.CIRCLE for gap in map(dist, points, points[1:]))


def test_a_home_without_a_name_is_given_once():
    pack = read("poseidon", edited("poseidon", ('home = "f5"', 'home = "b6"'), ('"b6" }', '"b6", circles = 1 }')))
    said = " ".join(GAMES["poseidon"].speaker("en", pack=pack)(card.text) for card in reference(pack))
    assert "at home in B6, with" in said and "at home in Sparta (G4), with" in said
