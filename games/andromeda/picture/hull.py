"""The ship in space, whatever its shape, and where its rooms lie."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from games.andromeda.components import Ship
from games.andromeda.picture.art import AMBER, CYAN, DIM, HULL, LIGHT, PALETTE, PLATING, ROOM, SPACE
from games.core.chance import Chance
from games.core.drawing.canvas import indexed
from games.core.drawing.pen import Pen

PITCH = (178, 128)
NARROW, WIDE = 800, 1196
"""Room for two or for three cards abreast. Discord caps a picture's height, so a tall ship gets the wide one too."""


class Hull(NamedTuple):
    image: Image.Image
    corners: list[tuple[int, int]]
    """Each room's top left."""


@lru_cache(maxsize=4)
def hull_of(ship: Ship) -> Hull:
    """The corners on the right stay free for captions."""
    columns, rows = (max((cell[axis] for cell in ship.cells), default=0) + 1 for axis in (0, 1))
    width = NARROW if max(columns, rows) <= 4 else WIDE
    left = (width - columns * PITCH[0]) // 2 - 4
    crowded = any(left + x * PITCH[0] > width - 350 for x, y in ship.cells if y in (0, rows - 1))
    top, bottom = (84, 44) if crowded else (18, 10)
    corners = [(left + x * PITCH[0], top + y * PITCH[1]) for x, y in ship.cells]
    pen = Pen(width, height := top + rows * PITCH[1] + bottom, SPACE, scale=1)
    _draw_space(pen, width, height)
    _draw_hull(pen, ship, corners)
    return Hull(indexed(pen.finish(), PALETTE), corners)


def _draw_space(pen: Pen, width: int, height: int) -> None:
    chance = Chance("stars")
    for _ in range(110):
        pen.disc(chance.below(width), chance.below(height), 0.6 + chance.below(10) / 9, chance.choice((DIM, LIGHT)))


def _draw_hull(pen: Pen, ship: Ship, corners: list[tuple[int, int]]) -> None:
    """Draw engines on the rearmost rooms, a bow on the foremost, and a fairing wherever else a row ends."""
    (width, height), columns = ROOM, [column for column, _ in ship.cells]
    for (column, row), (x, y) in zip(ship.cells, corners, strict=True):
        middle, right = y + height / 2, x + width
        if column == min(columns):
            for offset in (-30, 30):
                pen.shape(
                    [(x - 20, middle + offset - 12), (x - 42, middle + offset), (x - 20, middle + offset + 12)],
                    CYAN,
                )
                pen.box((x - 24, middle + offset - 19, x, middle + offset + 19), PLATING, 5)
        if column == max(columns):
            pen.oval((right - 56, y - 9, right + 54, y + height + 9), HULL, PLATING, 3)
            pen.wedge((right - 14, middle - 30, right + 42, middle + 30), -90, 90, CYAN)
        elif (column + 1, row) not in ship.cells:
            outer, inner = (y - 9, y + height + 9) if row < max(ship.cells)[1] else (y + height + 9, y - 9)
            pen.shape([(right, outer), (right + 150, inner), (right, inner)], HULL, PLATING, 3)
            pen.line([(right + 26, (outer + 2 * inner) / 3), (right + 62, (outer + 2 * inner) / 3)], AMBER, 5)
    for colour, margin in ((PLATING, 11), (HULL, 8)):
        for x, y in corners:
            pen.box((x - margin, y - margin, x + width + margin, y + height + margin), colour, 18)
    for slot, doors in enumerate(ship.doors):
        for door in doors:
            across, down = (
                (a + b + size) / 2 for a, b, size in zip(corners[slot], corners[door], ROOM, strict=True)
            )
            pen.box((across - 16, down - 16, across + 16, down + 16), AMBER)
