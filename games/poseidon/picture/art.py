"""Poseidon's colours and pieces."""

from functools import lru_cache

from PIL import Image

from games.core.drawing.canvas import palette
from games.core.drawing.pen import Pen, placed, regular
from games.core.drawing.tokens import SEAT_COLOURS, WHITE

SEA, SHALLOWS, DEEP, GRID = "#79bcdc", "#a9d9ec", "#1c4a78", "#4a8bb0"
LAND, SHORE, OFF_SEA, OFF_LAND = "#ead596", "#8f7439", "#5a97b8", "#cbbd92"
INK, PAPER, STRIPE, GOLD, CLAY, GREY = "#1f2430", "#fbf5e4", "#f0e4c4", "#f5b920", "#b5482a", "#8f8a7c"
NATION_COLOURS = ("#1f5fbf", "#c62828", "#2e7d32", "#8e3fb0", "#8a5a22", "#d9650b", "#00838f", "#c2317d")
PALETTE = palette(
    [SHALLOWS, DEEP, GRID, SHORE, OFF_SEA, OFF_LAND, STRIPE, GOLD, CLAY, GREY, *NATION_COLOURS, *SEAT_COLOURS],
    inks=[INK, WHITE, PAPER, SEA, LAND],
)


def draw_ship(pen: Pen, x: float, y: float, size: float, colour: str, text: str) -> None:
    """Draw a galley with this on its sail."""
    pen.shape(
        placed((-6, 52, 8, 74, 92, 74, 102, 56, 108, 60, 98, 88, 112, 96, 14, 96, 0, 80), x, y, size),
        INK,
        WHITE,
        1.2,
    )
    pen.line(placed((50, -2, 50, 76), x, y, size), INK, size / 14)
    pen.shape(placed((14, 2, 86, 2, 90, 34, 84, 68, 16, 68, 10, 34), x, y, size), colour, WHITE, 1.5)
    pen.text(x, y - size * 0.17, text, round(size * 0.64), WHITE)


@lru_cache(maxsize=96)
def ship(colour: str, text: str, size: int) -> Image.Image:
    pen = Pen(size * 5 // 4 + 2, size + 4)
    draw_ship(pen, size * 0.61, size / 2 + 2, size, colour, text)
    return pen.finish()


@lru_cache(maxsize=96)
def marker(colour: str, letter: str, size: int, home: bool = False) -> Image.Image:
    """Draw a nation's marker: a disc for a post, a house for a home."""
    pen, middle = Pen(size, size), size / 2
    if home:
        pen.shape(placed((50, 2, 98, 30, 98, 97, 2, 97, 2, 30), middle, middle, size), colour, WHITE, 1.5)
    else:
        pen.disc(middle, middle, middle, colour, WHITE, 1.5)
    pen.text(middle, middle + (size * 0.04 if home else -0.5), letter, round(size * 0.72), WHITE)
    return pen.finish()


def draw_temple(pen: Pen, x: float, y: float, colour: str) -> None:
    pen.shape([(x - 19, y - 6), (x, y - 16), (x + 19, y - 6)], colour, INK, 1.2)
    for offset in (-13, -4.5, 4.5, 13):
        pen.box((x + offset - 2.5, y - 5, x + offset + 2.5, y + 9), WHITE, 0, INK, 1)
    pen.box((x - 19, y + 9, x + 19, y + 14), colour, 0, INK, 1.2)


@lru_cache(maxsize=32)
def value_badge(value: int, colour: str) -> Image.Image:
    pen = Pen(32, 32)
    pen.disc(16, 16, 15.5, colour, INK, 1.5)
    pen.text(16, 15, str(value), 26, INK, within=25)
    return pen.finish()


@lru_cache(maxsize=4)
def hex_outline(radius: int, colour: str) -> Image.Image:
    pen = Pen(2 * radius + 8, 2 * radius + 8)
    pen.shape(regular(radius + 4, radius + 4, radius, 6), None, colour, 6)
    return pen.finish()


@lru_cache(maxsize=64)
def wake(across: int, down: int, colour: str) -> Image.Image:
    """One step of a voyage."""
    width, height = abs(across) + 16, abs(down) + 16
    pen = Pen(width, height)
    ends = [((width - across * side) / 2, (height - down * side) / 2) for side in (1, -1)]
    pen.line(ends, colour, 10)
    pen.line(ends, WHITE, 2.5)
    return pen.finish()


@lru_cache(maxsize=1)
def crown() -> Image.Image:
    pen = Pen(24, 20)
    pen.shape([(2, 18), (1, 4), (7, 10), (12, 1), (17, 10), (23, 4), (22, 18)], GOLD, INK, 1.2)
    return pen.finish()
