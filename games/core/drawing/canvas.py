"""One picture: sprites pasted on a background, saved with a fixed palette."""

import io
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import cast

from PIL import Image, ImageColor

from games.core.drawing.lettering import fitted, font
from games.core.drawing.pen import Pen

Rgb = tuple[int, ...]
_VISIBLE = [0] * 40 + [255] * 216


def palette(colours: Sequence[str], inks: Sequence[str]) -> Image.Image:
    """Build a palette of the colours and the blends for smooth edges: towards each ink, then each other."""
    flat = [ImageColor.getrgb(colour) for colour in dict.fromkeys([*inks, *colours])]
    pairs = [(ink, colour) for ink in flat[: len(inks)] for colour in flat]
    entries = list(flat)
    for share, edges in ((0.5, pairs), (0.25, pairs), (0.75, pairs), (0.5, list(combinations(flat, 2)))):
        for first, second in edges:
            blend = tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
            if len(entries) < 256 and all(_distance(blend, entry) > 24 for entry in entries):
                entries.append(blend)  # type: ignore[arg-type]
    image = Image.new("P", (1, 1))
    image.putpalette([channel for entry in entries for channel in entry])
    return image


def _distance(first: Rgb, second: Rgb) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1]) + abs(first[2] - second[2])


@lru_cache(maxsize=384)
def _words(text: str, size: int, colour: str, within: int, halo: str | None) -> Image.Image:
    text, fitted_size = fitted(text, size, within)
    width, height = int(font(fitted_size).getlength(text)) + 8, size * 3 // 2
    pen = Pen(width, height, scale=2)
    pen.text(width / 2, height / 2, text, fitted_size, colour, halo=halo)
    return pen.finish()


def indexed(image: Image.Image, colours: Image.Image) -> Image.Image:
    return image.convert("RGB").quantize(palette=colours, dither=Image.Dither.NONE)


@lru_cache(maxsize=64)
def _nearest(colour: str, entries: bytes) -> int:
    wanted = ImageColor.getrgb(colour)
    return min(
        range(len(entries) // 3), key=lambda index: _distance(wanted, tuple(entries[3 * index : 3 * index + 3]))
    )


class Canvas:
    """A picture that sprites are pasted on.

    It holds palette indexes from the start, since blending and converting a whole picture costs more than saving it.
    A sprite's soft edges are blended once, with the colour that lies under its middle, and kept with the sprite.
    """

    def __init__(self, background: Image.Image, size: tuple[int, int] | None = None) -> None:
        self.image = background.crop((0, 0, *size)) if size else background.copy()
        self._background = background
        self._entries = bytes(background.getpalette() or ())

    def put(self, sprite: Image.Image, x: float, y: float) -> None:
        """Paste by the top left corner."""
        (width, height), left, top = sprite.size, round(x), round(y)
        middle = (min(left + width // 2, self.image.width - 1), min(top + height // 2, self.image.height - 1))
        index = cast(int, self.image.getpixel(middle))
        key, blended = (self._entries, index), sprite.info.setdefault("blended", {})
        if key not in blended:
            matted = Image.new("RGB", sprite.size, tuple(self._entries[3 * index : 3 * index + 3]))
            matted.paste(sprite, mask=sprite)
            mask = sprite.getchannel("A").point(_VISIBLE, "1")
            blended[key] = indexed(matted, self._background), mask
        pixels, visible = blended[key]
        self.image.paste(pixels, (left, top), visible)

    def centre(self, sprite: Image.Image, x: float, y: float) -> None:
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
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
