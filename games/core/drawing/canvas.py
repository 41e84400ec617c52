"""One picture: sprites pasted on a background, saved with a fixed palette."""

import io
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import cast

from PIL import Image, ImageColor, ImageDraw

from games.core.drawing.lettering import SHADED_FROM, SOLID_FROM, fitted, font, inked
from games.core.drawing.pen import Pen
from games.core.drawing.sprite import Sprite
from games.core.drawing.sprite import indexed as indexed

Rgb = tuple[int, ...]
MARK, MARK_EDGE = "#ff2bd6", "#ffffff"
"""No game uses this pink, and every palette has it."""
_SHADED, _SOLID = ([0] * least + [255] * (256 - least) for least in (SHADED_FROM, SOLID_FROM))


def palette(colours: Sequence[str], inks: Sequence[str]) -> Image.Image:
    """Build a palette of the colours, and for the edges of letters the shade between each ink and each colour."""
    flat = [ImageColor.getrgb(colour) for colour in dict.fromkeys([*inks, *colours, MARK, MARK_EDGE])]
    entries: list[Rgb] = list(flat)
    for ink, colour in product(flat[: len(inks)], flat):
        shade = tuple((a + b) // 2 for a, b in zip(ink, colour, strict=True))
        if len(entries) < 256 and all(_distance(shade, entry) > 24 for entry in entries):
            entries.append(shade)
    image = Image.new("P", (1, 1))
    image.putpalette([channel for entry in entries for channel in entry])
    return image


def _distance(first: Rgb, second: Rgb) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1]) + abs(first[2] - second[2])


@lru_cache(maxsize=64)
def _haloed(text: str, size: int, colour: str, within: int, halo: str) -> Sprite:
    text, fitted_size = fitted(text, size, within)
    width, height = int(font(fitted_size).getlength(text)) + 8, size * 3 // 2
    pen = Pen(width, height, scale=1)
    pen.text(width / 2, height / 2, text, fitted_size, colour, halo=halo)
    return pen.sprite()


@lru_cache(maxsize=1280)
def _stencils(text: str, size: int, within: int, anchor: str) -> tuple[int, int, Image.Image, Image.Image]:
    """The letters' corner, all their pixels, and the solid ones. It is small enough to keep every player's name."""
    left, top, letters = inked(*fitted(text, size, within), anchor)
    return left, top, letters.point(_SHADED, "1"), letters.point(_SOLID, "1")


@lru_cache(maxsize=256)
def _shade(ink: int, ground: int, entries: bytes) -> int:
    return _nearest(tuple((entries[3 * ink + at] + entries[3 * ground + at]) // 2 for at in range(3)), entries)


@lru_cache(maxsize=256)
def _nearest(wanted: Rgb, entries: bytes) -> int:
    return min(
        range(len(entries) // 3), key=lambda index: _distance(wanted, tuple(entries[3 * index : 3 * index + 3]))
    )


class Canvas:
    """A picture that sprites are pasted on.

    It holds palette indexes from the start, since blending and converting a whole picture costs more than saving it.
    The soft edges of bare letters are blended with the colour that lies under their middle.
    """

    def __init__(
        self, background: Image.Image, size: tuple[int, int] | None = None, marks: Sequence[str] = ()
    ) -> None:
        self._marks = marks
        self._marked: list[tuple[float, float, float, float]] = []
        self.image = background.crop((0, 0, *size)) if size else background.copy()
        self._background = background
        self._entries = bytes(background.getpalette() or ())

    def put(self, sprite: Sprite, x: float, y: float) -> None:
        """Paste by the top left corner."""
        left, top = round(x), round(y)
        ground = self._index_at(left + sprite.width // 2, top + sprite.height // 2) if sprite.soft else 0
        corner = (left + sprite.margin[0], top + sprite.margin[1])
        self.image.paste(sprite.indexes(self._background, self._entries, ground), corner, sprite.visible)

    def centre(self, sprite: Sprite, x: float, y: float) -> None:
        self.put(sprite, x - sprite.width / 2, y - sprite.height / 2)

    def text(
        self,
        x: float,
        y: float,
        text: object,
        size: int,
        colour: str,
        align: str = "m",
        within: int = 2000,
        halo: str | None = None,
    ) -> None:
        """Write one line, centred on `y`; `align` says whether `x` is its left, middle or right."""
        if halo:
            sprite = _haloed(str(text), size, colour, within, halo)
            shift = {"l": 4, "m": sprite.width / 2, "r": sprite.width - 4}[align]
            self.put(sprite, x - shift, y - sprite.height / 2)
            return
        left, top, shaded, solid = _stencils(str(text), size, within, f"{align}m")
        corner = (round(x) + left, round(y) + top)
        ink, ground = self._index(colour), self._index_at(corner[0] + solid.width // 2, round(y))
        self.image.paste(_shade(ink, ground, self._entries), corner, shaded)
        self.image.paste(ink, corner, solid)

    def fill(self, left: float, top: float, right: float, bottom: float, colour: str) -> None:
        self.image.paste(self._index(colour), (round(left), round(top), round(right), round(bottom)))

    def part(self, name: str, left: float, top: float, width: float, height: float) -> None:
        """Say where a part of the picture lies. If it is among the marks, it gets a frame on top of all else."""
        if name in self._marks:
            self._marked.append((left, top, left + width, top + height))

    def png(self) -> bytes:
        for left, top, right, bottom in self._marked:
            for colour, beyond, width in ((MARK_EDGE, 6, 14), (MARK, 3, 8)):
                box = (left - beyond, top - beyond, right + beyond, bottom + beyond)
                ImageDraw.Draw(self.image).rounded_rectangle(box, 12 + beyond, None, self._index(colour), width)
        return encode(self.image)

    def _index(self, colour: str) -> int:
        return _nearest(ImageColor.getrgb(colour), self._entries)

    def _index_at(self, x: int, y: int) -> int:
        return cast(int, self.image.getpixel((min(x, self.image.width - 1), min(y, self.image.height - 1))))


def encode(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    # Level 5 takes half as long again and saves a seventh. Only the rare large picture is worth that.
    image.save(buffer, "PNG", compress_level=3 if image.width * image.height < 1_000_000 else 5)
    return buffer.getvalue()
