"""One picture: sprites pasted on a background, saved with a fixed palette."""

import io
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import cast

from PIL import Image, ImageColor

from games.core.drawing.lettering import fitted, font
from games.core.drawing.pen import Pen
from games.core.drawing.sprite import Sprite
from games.core.drawing.sprite import indexed as indexed

Rgb = tuple[int, ...]


def palette(colours: Sequence[str], inks: Sequence[str]) -> Image.Image:
    """Build a palette of the colours, and for the edges of letters the shade between each ink and each colour."""
    flat = [ImageColor.getrgb(colour) for colour in dict.fromkeys([*inks, *colours])]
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


@lru_cache(maxsize=384)
def _words(text: str, size: int, colour: str, within: int, halo: str | None) -> Sprite:
    text, fitted_size = fitted(text, size, within)
    width, height = int(font(fitted_size).getlength(text)) + 8, size * 3 // 2
    pen = Pen(width, height, scale=1)
    pen.text(width / 2, height / 2, text, fitted_size, colour, halo=halo)
    return pen.sprite()


@lru_cache(maxsize=64)
def _nearest(colour: str, entries: bytes) -> int:
    wanted = ImageColor.getrgb(colour)
    return min(
        range(len(entries) // 3), key=lambda index: _distance(wanted, tuple(entries[3 * index : 3 * index + 3]))
    )


class Canvas:
    """A picture that sprites are pasted on.

    It holds palette indexes from the start, since blending and converting a whole picture costs more than saving it.
    The soft edges of bare letters are blended with the colour that lies under their middle.
    """

    def __init__(self, background: Image.Image, size: tuple[int, int] | None = None) -> None:
        self.image = background.crop((0, 0, *size)) if size else background.copy()
        self._background = background
        self._entries = bytes(background.getpalette() or ())

    def put(self, sprite: Sprite | Image.Image, x: float, y: float) -> None:
        """Paste by the top left corner."""
        if not isinstance(sprite, Sprite):
            sprite = Sprite(sprite)
        left, top, ground = round(x), round(y), 0
        if sprite.soft:
            middle = (left + sprite.width // 2, top + sprite.height // 2)
            inside = (min(middle[0], self.image.width - 1), min(middle[1], self.image.height - 1))
            ground = cast(int, self.image.getpixel(inside))
        corner = (left + sprite.margin[0], top + sprite.margin[1])
        self.image.paste(sprite.indexes(self._background, self._entries, ground), corner, sprite.visible)

    def centre(self, sprite: Sprite | Image.Image, x: float, y: float) -> None:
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
        sprite = _words(str(text), size, colour, within, halo)
        shift = {"l": 4, "m": sprite.width / 2, "r": sprite.width - 4}[align]
        self.put(sprite, x - shift, y - sprite.height / 2)

    def fill(self, left: float, top: float, right: float, bottom: float, colour: str) -> None:
        self.image.paste(_nearest(colour, self._entries), (round(left), round(top), round(right), round(bottom)))

    def png(self) -> bytes:
        return encode(self.image)


def encode(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    # From level 6 on, it takes twice as long and saves a tenth.
    image.save(buffer, "PNG", compress_level=5)
    return buffer.getvalue()
