"""Poseidon's colours and pieces."""

from functools import lru_cache
from typing import cast

from PIL import Image, ImageColor

from games.core.drawing.canvas import palette
from games.core.drawing.pen import Pen, Point, placed, regular, sprite
from games.core.drawing.sprite import Sprite
from games.core.drawing.tokens import SEAT_COLOURS, WHITE
from games.poseidon.components import PoseidonPack

SEA, SHALLOWS, DEEP, GRID = "#79bcdc", "#a9d9ec", "#1c4a78", "#4a8bb0"
LAND, SHORE, OFF_SEA, OFF_LAND = "#ead596", "#8f7439", "#5a97b8", "#cbbd92"
INK, PAPER, STRIPE, GOLD, CLAY, GREY = "#1f2430", "#fbf5e4", "#f0e4c4", "#f5b920", "#b5482a", "#8f8a7c"
ROUTE, CHANGED, CLOSED = "#ff3b14", "#c4f562", "#77808c"
NATION_COLOURS = ("#1f5fbf", "#c62828", "#2e7d32", "#8e3fb0", "#8a5a22", "#d9650b", "#00838f", "#c2317d")
_COLOURS = (SHALLOWS, DEEP, GRID, SHORE, OFF_SEA, OFF_LAND, STRIPE, GOLD, CLAY, GREY, ROUTE, CHANGED, CLOSED)


@lru_cache(maxsize=8)
def palette_of(pack: PoseidonPack) -> Image.Image:
    own = [nation.colour for nation in pack.nations if nation.colour]
    return palette([*_COLOURS, *NATION_COLOURS, *SEAT_COLOURS, *own], inks=[INK, WHITE, PAPER, SEA, LAND])


def colour_of(pack: PoseidonPack, nation: str) -> str:
    return pack.nation[nation].colour or NATION_COLOURS[list(pack.nation).index(nation)]


def ink_on(colour: str) -> str:
    """A pack may give a nation a colour that is too light for white letters."""
    return INK if cast(int, ImageColor.getcolor(colour, "L")) > 140 else WHITE


@lru_cache(maxsize=96)
def ship(colour: str, text: str, size: int) -> Sprite:
    """Draw a galley with this on its sail."""
    pen, x, y = Pen(size * 5 // 4 + 2, size + 4), size * 0.61, size / 2 + 2
    pen.shape(
        placed((-6, 52, 8, 74, 92, 74, 102, 56, 108, 60, 98, 88, 112, 96, 14, 96, 0, 80), x, y, size),
        INK,
        WHITE,
        1.2,
    )
    pen.line(placed((50, -2, 50, 76), x, y, size), INK, size / 14)
    pen.shape(placed((14, 2, 86, 2, 90, 34, 84, 68, 16, 68, 10, 34), x, y, size), colour, ink_on(colour), 1.5)
    pen.text(x, y - size * 0.17, text, round(size * 0.64), ink_on(colour))
    return pen.sprite()


@lru_cache(maxsize=96)
def marker(colour: str, letter: str, size: int, home: bool = False) -> Sprite:
    """Draw a nation's marker: a disc for a post, a house for a home."""
    pen, middle = Pen(size, size), size / 2
    if home:
        pen.shape(placed((50, 2, 98, 30, 98, 97, 2, 97, 2, 30), middle, middle, size), colour, ink_on(colour), 1.5)
    else:
        pen.disc(middle, middle, middle, colour, ink_on(colour), 1.5)
    pen.text(middle, middle + (size * 0.04 if home else -0.5), letter, round(size * 0.72), ink_on(colour))
    return pen.sprite()


def draw_temple(pen: Pen, x: float, y: float, colour: str, columns: str = WHITE) -> None:
    pen.shape([(x - 19, y - 6), (x, y - 16), (x + 19, y - 6)], colour, INK, 1.2)
    for offset in (-13, -4.5, 4.5, 13):
        pen.box((x + offset - 2.5, y - 5, x + offset + 2.5, y + 9), columns, 0, INK, 1)
    pen.box((x - 19, y + 9, x + 19, y + 14), colour, 0, INK, 1.2)


def draw_closed_circle(pen: Pen, x: float, y: float) -> None:
    pen.disc(x, y, 9.5, CLOSED, INK, 1)
    for side in (-4, 4):
        pen.line([(x - 4, y - side), (x + 4, y + side)], WHITE, 1.8)


@lru_cache(maxsize=48)
def value_badge(value: int | str, colour: str, ink: str = INK, size: int = 32) -> Sprite:
    """Draw a disc, which grows wider from the third digit on."""
    width = size + max(0, len(str(value)) - 2) * size // 3
    pen = Pen(width, size)
    pen.box((0.5, 0.5, width - 0.5, size - 0.5), colour, size / 2 - 1, ink, 1.5)
    pen.text(width / 2, size / 2 - 1, str(value), round(size * 0.82), ink, within=width - size / 5)
    return pen.sprite()


def corners(x: float, y: float, radius: float, flat: bool) -> list[Point]:
    return regular(x, y, radius, 6, 0 if flat else -90)


@lru_cache(maxsize=24)
def hexagon(radius: int, flat: bool, fill: str | None, outline: str) -> Sprite:
    pen = Pen(2 * radius + 8, 2 * radius + 8)
    pen.shape(corners(radius + 4, radius + 4, radius, flat), fill, outline, 6)
    return pen.sprite()


@lru_cache(maxsize=24)
def wake(across: int, down: int, colour: str, breadth: int) -> Sprite:
    """Draw one step of a voyage."""
    width, height = abs(across) + breadth + 4, abs(down) + breadth + 4
    pen = Pen(width, height)
    pen.line([((width - across * side) / 2, (height - down * side) / 2) for side in (1, -1)], colour, breadth)
    return pen.sprite()


@lru_cache(maxsize=48)
def plate(width: int, height: int, colour: str, radius: int = 8, outline: str | None = None) -> Sprite:
    pen = Pen(width, height)
    pen.box((0, 0, width - 0.4, height - 0.4), colour, radius, outline, 1.2)
    return pen.sprite()


def halo(size: int) -> Sprite:
    """Draw the mark that lies behind a piece that has changed."""
    return plate(size, size, CHANGED, size // 2 - 1, INK)


@sprite(26, 26, kept=4)
def status_mark(pen: Pen, status: str) -> None:
    """Draw a tick for a nation that is done, an arrow for the acting one, and two for the next."""
    if status == "done":
        pen.line([(4, 14), (10, 21), (22, 5)], NATION_COLOURS[2], 4.5)
    elif status == "acting":
        pen.shape([(5, 2), (24, 13), (5, 24)], INK)
    elif status == "next":
        for left in (2, 12):
            pen.shape([(left, 5), (left + 10, 13), (left, 21)], DEEP)
        pen.box((21, 5, 24, 21), DEEP)


@sprite(24, 20, kept=1)
def crown(pen: Pen) -> None:
    pen.shape([(2, 18), (1, 4), (7, 10), (12, 1), (17, 10), (23, 4), (22, 18)], GOLD, INK, 1.2)


def draw_frieze(pen: Pen, width: int) -> None:
    pen.box((0, 0, width, 18), CLAY)
    for x in range(0, width, 20):
        pen.line([(x, 15), (x, 3), (x + 14, 3), (x + 14, 11), (x + 7, 11), (x + 7, 7)], PAPER, 1.6)
        pen.line([(x, 15), (x + 20, 15)], PAPER, 1.6)
