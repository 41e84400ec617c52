"""The map's background, cut to its hexes: the grid, and the coast where the map is our Aegean."""

import json
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw

from games.core.drawing.canvas import indexed
from games.core.drawing.pen import Pen, Point, rounded
from games.poseidon.components import Grid, PoseidonPack
from games.poseidon.picture import art

RADIUS = 100 / 3**0.5
COAST = Path(__file__).with_name("coast.json")
COAST_ENDS = 1120
"""Where coast.json is clipped in the east."""
COAST_HEXES = {f"{row}{column}" for row in "abcdefghijk" for column in range(1, 12)}


@lru_cache(maxsize=8)
def _frame(pack: PoseidonPack) -> tuple[Point, tuple[int, int]]:
    """The picture's corner on the uncut grid, and its size."""
    xs, ys = zip(*(_on_grid(pack.grid, spot) for spot in pack.hex), strict=True)
    across, down = (60, 58) if pack.grid.flat else (52, 60)
    size = round(max(xs) - min(xs)) + 2 * across, round(max(ys) - min(ys)) + 2 * down
    return (min(xs) - across, min(ys) - down), size


def _on_grid(grid: Grid, spot: str) -> Point:
    line, along = grid.place(spot)
    return (1.5 * RADIUS * line, 100 * along) if grid.flat else (100 * along, 1.5 * RADIUS * line)


@lru_cache(maxsize=8)
def centres(pack: PoseidonPack) -> dict[str, Point]:
    (left, top), _ = _frame(pack)
    return {spot: (x - left, y - top) for spot in pack.hex for x, y in [_on_grid(pack.grid, spot)]}


def coast_of(pack: PoseidonPack) -> list[list[Point]]:
    """Our coastline, if the map lies within it and nine in ten of its places lie where ours do."""
    coast, places = json.loads(COAST.read_text()), {entry.at for entry in pack.hexes if entry.is_place}
    fits = (
        pack.grid == Grid()
        and pack.hex.keys() <= COAST_HEXES
        and len(places - set(coast["places"])) < len(places) / 10
    )
    if pack.backdrop != "aegean" or not fits:
        return []
    (left, top), _ = _frame(pack)

    def on_picture(x: float, y: float) -> Point:
        # Land that the clipping cut off runs on past the edge of the widest map.
        return (x if x < COAST_ENDS else x + 200) - 50 - left, y - 58 - top

    return [rounded(list(map(on_picture, flat[::2], flat[1::2])), 1) for flat in coast["outlines"]]


@lru_cache(maxsize=4)
def sea(pack: PoseidonPack, two_players: bool) -> Image.Image:
    """Draw the map's background, darker where it is out of play. Without a coast, each place is an island."""
    (_, size), coast, colours = _frame(pack), coast_of(pack), art.palette_of(pack)
    pen, outside, in_play = Pen(*size, art.SEA, scale=1), Pen(*size, art.OFF_SEA, scale=1), Image.new("L", size)
    for outline in coast:
        pen.shape(outline, art.LAND)
        outside.shape(outline, art.OFF_LAND)
    for entry in (pack.hex[spot] for spot in pack.chart(2 if two_players else 4).lanes):
        (x, y), ground = centres(pack)[entry.at], art.LAND if entry.is_place and not coast else None
        pen.shape(art.corners(x, y, RADIUS, pack.grid.flat), art.DEEP if entry.far else ground, art.GRID, 1.5)
        if not entry.is_place:
            pen.text(x, y + 34, entry.at.upper(), 18, art.DEEP)
        ImageDraw.Draw(in_play).polygon(art.corners(x, y, RADIUS + 1.5, pack.grid.flat), 255)
    return Image.composite(indexed(pen.finish(), colours), indexed(outside.finish(), colours), in_play)
