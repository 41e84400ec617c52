"""The map's background: the coast and the grid."""

import json
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw

from games.core.drawing.canvas import indexed
from games.core.drawing.pen import Pen, Point, regular, rounded
from games.poseidon.components import PoseidonPack, row_and_column
from games.poseidon.picture import art

WIDTH, HEIGHT = 1104, 986
RADIUS = 100 / 3**0.5
COAST_ENDS = 1120
"""Where coast.json is clipped in the east."""


def centre(spot: str) -> Point:
    row, column = row_and_column(spot)
    return 52 + 100 * column + 50 * (row % 2), 60 + 1.5 * RADIUS * row


def size_of(pack: PoseidonPack) -> tuple[int, int]:
    """Measure the map. It is half a hex wider if an indented row reaches the last column."""
    return max(WIDTH, *(round(centre(spot)[0]) + 52 for spot in pack.hex)), HEIGHT


def _on_picture(x: float, y: float) -> Point:
    """Place a point of the coast. Land that the clipping cut off runs on past the edge of the widest map."""
    return x + 2 if x < COAST_ENDS else WIDTH + 200, y + 2


def _coast(pack: PoseidonPack, sea: str, land: str) -> Pen:
    pen = Pen(*size_of(pack), sea, scale=1)
    stored = (
        json.loads(Path(__file__).with_name("coast.json").read_text())["outlines"]
        if pack.backdrop == "aegean"
        else []
    )
    for flat in stored:
        pen.shape(rounded(list(map(_on_picture, flat[::2], flat[1::2])), 1), land)
    return pen


@lru_cache(maxsize=4)
def sea(pack: PoseidonPack, two_players: bool) -> Image.Image:
    """Draw the map's background, darker where it is out of play."""
    outside = indexed(_coast(pack, art.OFF_SEA, art.OFF_LAND).finish(), art.PALETTE)
    chart, pen = pack.chart(2 if two_players else 4), _coast(pack, art.SEA, art.LAND)
    in_play = Image.new("L", size_of(pack))
    for entry in (pack.hex[spot] for spot in chart.lanes):
        x, y = centre(entry.at)
        pen.shape(regular(x, y, RADIUS, 6), art.DEEP if entry.far else None, art.GRID, 1.5)
        if not entry.name:
            pen.text(x, y + 34, entry.at.upper(), 18, art.DEEP)
        ImageDraw.Draw(in_play).polygon(regular(x, y, RADIUS + 1.5, 6), 255)
    return Image.composite(indexed(pen.finish(), art.PALETTE), outside, in_play)
