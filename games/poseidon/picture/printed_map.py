"""What is printed on the map: values, circles, temples, names and bars."""

from collections.abc import Collection
from functools import lru_cache

from PIL.Image import Resampling

from games.core.drawing.canvas import Canvas
from games.core.drawing.pen import Pen, Point, sprite
from games.core.drawing.sprite import Sprite
from games.core.drawing.tokens import WHITE
from games.poseidon.components import Hex, PoseidonPack, SpecialCard
from games.poseidon.picture import art
from games.poseidon.picture.backdrop import centres
from games.poseidon.rules import phases

CIRCLE = 24
NAME_SIZE, NAME_WIDTH = 28, 92


def circle(entry: Hex, index: int, flat: bool, x: float, y: float) -> Point:
    """Where a circle lies, in a hex with this centre. A flat one is too narrow there for four in a line."""
    if flat and entry.circles == 4:
        return x + (-33, -12, 12, 33)[index], y + (20, 32, 32, 20)[index]
    return x + (index - (entry.circles - 1) / 2) * (CIRCLE + (entry.circles < 4)), y + 24


@sprite(104, 104, kept=512)
def figures(pen: Pen, entry: Hex, flat: bool, opened: int, phase: int) -> None:
    """Draw a hex's value and circles, of which `opened` are not closed, or its temple in this phase."""
    x, y = 52, 52
    if entry.temple and phase >= phases.TEMPLES_CLOSE:
        art.draw_temple(pen, x, y - 28, art.CLOSED, art.CLOSED)
        pen.text(x, y + 22, "0", 23, art.CLOSED, halo=WHITE)
    elif entry.temple:
        art.draw_temple(pen, x, y - 28, art.GOLD if entry.donation else WHITE)
        pays = str(entry.temple[phase - 1])
        pen.text(x, y + 22, f"{entry.donation} › {pays}" if entry.donation else pays, 23, art.CLAY, "mm", 92, WHITE)
    else:
        pen.disc(x, y - 29, 15.5, art.PAPER, art.INK, 1.5)
        pen.text(x, y - 30, str(entry.value), 26, art.INK, within=25)
    for index in range(entry.circles):
        if index < opened:
            pen.disc(*circle(entry, index, flat, x, y), CIRCLE / 2, WHITE, art.INK, 1.5)
        else:
            art.draw_closed_circle(pen, *circle(entry, index, flat, x, y))


def draw_names(canvas: Canvas, pack: PoseidonPack, spots: Collection[str], language: str) -> None:
    """A place without a name has its coordinate there, clear of its circles."""
    for entry in (pack.hex[spot] for spot in spots if pack.hex[spot].is_place):
        x, y = centres(pack)[entry.at]
        canvas.centre(_name(entry.name.in_language(language) if entry.name else entry.at.upper()), x, y - 2)


def draw_bars(canvas: Canvas, pack: PoseidonPack, spots: Collection[str]) -> None:
    for first, second in pack.bars:
        if first in spots and second in spots and second in pack.grid.adjacent(first):
            (x, y), (to_x, to_y) = centres(pack)[first], centres(pack)[second]
            bar = art.wake(round((to_y - y) / 2), round((x - to_x) / 2), art.INK, 8)
            canvas.centre(bar, (x + to_x) / 2, (y + to_y) / 2)


def draw_card_sign(canvas: Canvas, pack: PoseidonPack, card: SpecialCard) -> None:
    if card.hex:
        x, y = centres(pack)[card.hex]
        canvas.centre(art.plate(32, 22, art.CLAY, 5, WHITE), x, y + 45)
        canvas.text(x, y + 44, card.id.upper(), 20, WHITE)


@lru_cache(maxsize=512)
def _name(name: str) -> Sprite:
    """A long name is narrowed to its hex instead of made smaller, since a phone shows the map at a third."""
    pen = Pen(2 * NAME_WIDTH, 2 * NAME_SIZE)
    pen.text(NAME_WIDTH, NAME_SIZE, name, NAME_SIZE, art.INK, within=1.7 * NAME_WIDTH, halo=WHITE)
    image = pen.finish()
    left, _, right, _ = image.getbbox() or (0, 0, 1, 1)
    # Smoothing would add shades, and a tenth to the file's size.
    size = min(NAME_WIDTH, right - left), image.height
    return Sprite(image.resize(size, Resampling.NEAREST, (left, 0, right, image.height)))
