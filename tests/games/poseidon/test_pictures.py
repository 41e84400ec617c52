"""What the pictures show, read from their pixels."""

import io
from itertools import combinations
from math import dist

import pytest
from PIL import Image, ImageChops, ImageColor

from games.core.drawing.lettering import fitted
from games.poseidon.picture import art, market_picture
from games.poseidon.picture.backdrop import centres
from tests.games.poseidon.aegean import PACK, at, nation
from tests.support.positions import changed_pack, played


def picture(match, page="", seat=0, since=()):
    return Image.open(io.BytesIO(match.picture(seat, page=page, since=since))).convert("RGB")


def count(image, colour):
    return {rgb: pixels for pixels, rgb in image.getcolors()}.get(ImageColor.getrgb(colour), 0)


def around(image, spot):
    x, y = centres(PACK)[spot]
    return image.crop((round(x - 48), round(y - 45), round(x + 48), round(y + 45)))


def row(image, number):
    top = market_picture.TABLE_TOP + (number + 1) * market_picture.ROW
    return image.crop((0, top, image.width, top + market_picture.ROW))


def test_a_circle_looks_closed_until_its_phase_and_a_temple_from_phase_4():
    maps = [picture(at("market", nation("sparta"), phase=phase), "map") for phase in (1, 2, 3, 4)]

    def closed(spot):
        return [round(count(around(image, spot), art.CLOSED) / 220) for image in maps]

    assert closed("g8") == [2, 1, 0, 0]
    assert closed("k11") == [4, 4, 4, 0]
    assert [bool(grey) for grey in closed("g7")] == [False, False, False, True]


def test_a_voyage_gets_a_close_up_that_holds_all_of_its_route():
    match = at("trade", nation("korkyra", ships=[5, 6], posts=["e2", "f4", "f6", "f8"]))
    whole, close = picture(match, "map"), picture(match, "voyage")
    assert close.width < whole.width and close.height < whole.height
    assert count(close, art.ROUTE) == count(whole, art.ROUTE) > 5000


def test_founding_colours_the_homes_of_the_nations_that_are_left():
    match = at("market", nation("athens"))
    homes = picture(match, "homes")
    coloured = {key for key in PACK.nation if count(homes, art.colour_of(PACK, key)) > 2000}
    assert coloured == set(PACK.nation) - {"athens"}


@pytest.mark.parametrize("spot", ["b11", "d11", "f11", "h11", "j11"])
def test_a_hex_in_the_last_column_is_drawn_whole(spot):
    pack = changed_pack(
        PACK, lambda data: data["hexes"].extend([{"at": "e10"}, {"at": "d10"}, {"at": "f10"}, {"at": spot}])
    )
    assert picture(at("market", nation("athens"), pack=pack), "map").width >= centres(pack)[spot][0] + 50


@pytest.mark.parametrize("track", [PACK.track, range(100, 340, 10)])
def test_prestige_tokens_on_one_space_do_not_cover_each_other(track):
    pack = changed_pack(PACK, lambda data: data.update(track=list(track)))
    spaces, tokens = market_picture.track_layout(at("market", *map(nation, PACK.nation), pack=pack).view(0))
    left, top, right, bottom = spaces[100]
    half = market_picture.TOKEN / 2 - 1
    assert all(left <= x - half and x + half <= right and top <= y + half <= bottom for x, y in tokens.values())
    assert min(dist(*pair) for pair in combinations(tokens.values(), 2)) >= market_picture.TOKEN


def test_five_players_figures_keep_clear_of_each_other():
    match = at("market", nation("athens", held=dict.fromkeys(range(5), 13)), cash=(8888,) * 5)
    image, width = picture(match), (market_picture.WIDTH - market_picture.SEATS_LEFT) // 5
    top = market_picture.TABLE_TOP + 9 * market_picture.ROW
    assert fitted("10188", 26, width - 10)[0] == "10188"
    for seat in range(1, 5):
        edge = market_picture.SEATS_LEFT + seat * width
        gap = image.crop((edge - 4, top, edge + 4, top + 3 * market_picture.FOOTER_ROW))
        assert count(gap, art.INK) == count(gap, art.DEEP) == 0


def test_the_markets_rows_keep_the_rounds_order_when_prestige_changes():
    match = at("trade", nation("athens", ships=[2]), nation("sparta", 1, ships=[2]), nation("elis", 2), supply=[])
    image = picture(played(match, "stay", "end", "done", "sail best", "end"), "market")
    for number, key in enumerate(("athens", "sparta", "elis")):
        assert count(row(image, number).crop((30, 0, 64, 42)), art.colour_of(PACK, key)) > 300
    assert [count(row(image, number).crop((0, 0, 188, 42)), art.GOLD) > 1000 for number in range(3)] == [
        False,
        False,
        True,
    ]


@pytest.mark.parametrize(("move", "spot"), [("settle f6", "f6"), ("go f6", "f6")])
def test_the_map_marks_what_has_changed_and_nothing_else(move, spot):
    match = played(at("explore", nation("athens"), nation("sparta", 1), phase=2), move)
    plain, marked = picture(match, "map", 1), picture(match, "map", 1, match.position.events)
    left, top, right, bottom = ImageChops.difference(plain, marked).getbbox()
    assert dist(((left + right) / 2, (top + bottom) / 2), centres(PACK)[spot]) < 45 and right - left < 110
    assert count(plain, art.CHANGED) == 0 < count(marked, art.CHANGED)
    assert "Bright green" in str(match.sheet(1, page="map", since=match.position.events))
    assert "Bright green" not in str(match.sheet(1, page="map"))


def test_the_market_marks_the_row_that_has_changed():
    match = played(at("market", nation("athens", 1), nation("sparta", 1, pool=2)), "buy sparta")
    marked = picture(match, "market", 1, match.position.events)
    assert [count(row(marked, number), art.CHANGED) > 0 for number in range(2)] == [False, True]


def test_the_market_marks_the_fleets_that_a_new_phase_has_scrapped():
    fleets = nation("athens", treasury=300), nation("sparta", 1, ships=[2]), nation("elis", 2, ships=[3])
    match = played(at("ships", *fleets, supply=[4, 4]), "ship")
    marked = picture(match, "market", 1, match.position.events)
    assert [count(row(marked, number), art.CHANGED) > 0 for number in range(3)] == [True, True, False]


def test_no_exploration_ship_hides_a_black_bar():
    def bar_between_sparta_and_corinth(explorer):
        match = at("trade", nation("sparta", ships=[2], explorer=explorer), nation("athens", 1, explorer=explorer))
        image = Image.open(io.BytesIO(match.picture(None, page="map"))).convert("RGB")
        (x, y), (to_x, to_y) = (centres(PACK)[PACK.nation[key].home] for key in ("sparta", "corinth"))
        across, down = (to_y - y) / 100, (x - to_x) / 100
        along = (((x + to_x) / 2 + across * step, (y + to_y) / 2 + down * step) for step in range(-24, 25))
        return [image.getpixel(point) for point in along]

    assert bar_between_sparta_and_corinth(PACK.nation["sparta"].home) == bar_between_sparta_and_corinth("h7")
