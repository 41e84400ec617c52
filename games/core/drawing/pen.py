"""Draws one sprite. Shapes have hard edges and letters one shade between: smooth edges compress badly.

Discord scales a picture down, which smooths them.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Concatenate, ParamSpec

from PIL import Image, ImageDraw

from games.core.drawing.lettering import SHADED_FROM, SOLID_FROM, fitted, inked
from games.core.drawing.sprite import Sprite

Point = tuple[float, float]
Box = tuple[float, float, float, float]
Colour = str | None
Details = ParamSpec("Details")
_HARD = [0] * 128 + [255] * 128
_ONE_SHADE = [0] * SHADED_FROM + [128] * (SOLID_FROM - SHADED_FROM) + [255] * (256 - SOLID_FROM)


class Pen:
    def __init__(self, width: int, height: int, background: Colour = None, scale: int = 3) -> None:
        self._scale = scale
        self._image = Image.new("RGB" if background else "RGBA", (width * scale, height * scale), background or 0)
        self._draw = ImageDraw.Draw(self._image)

    def box(self, box: Box, fill: Colour, radius: float = 0, outline: Colour = None, width: float = 2) -> None:
        self._draw.rounded_rectangle(self._box(box), radius * self._scale, fill, outline, self._width(width))

    def oval(self, box: Box, fill: Colour, outline: Colour = None, width: float = 2) -> None:
        self._draw.ellipse(self._box(box), fill, outline, self._width(width))

    def disc(
        self, x: float, y: float, radius: float, fill: Colour, outline: Colour = None, width: float = 2
    ) -> None:
        self.oval((x - radius, y - radius, x + radius, y + radius), fill, outline, width)

    def wedge(self, box: Box, start: float, end: float, fill: str) -> None:
        self._draw.pieslice(self._box(box), start, end, fill)

    def arc(self, box: Box, start: float, end: float, colour: str, width: float = 2) -> None:
        self._draw.arc(self._box(box), start, end, colour, self._width(width))

    def shape(self, points: Sequence[Point], fill: Colour, outline: Colour = None, width: float = 2) -> None:
        if fill:
            self._draw.polygon(self._points(points), fill)
        if outline:
            self.line([*points, points[0]], outline, width)

    def line(self, points: Sequence[Point], colour: str, width: float = 2) -> None:
        self._draw.line(self._points(points), colour, self._width(width), joint="curve")
        for x, y in (points[0], points[-1]):
            self.disc(x, y, width / 2 - 0.2, colour)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: int,
        colour: str,
        anchor: str = "mm",
        within: float = 2000,
        halo: Colour = None,
    ) -> None:
        text, size = fitted(text, size, within)
        for ink, stroke, shades in ((halo, 2.5, _HARD), (colour, 0, _ONE_SHADE)):
            if ink:
                left, top, letters = inked(text, size, anchor, stroke)
                corner = ((round(x) + left) * self._scale, (round(y) + top) * self._scale)
                self._draw.bitmap(corner, _scaled(letters.point(shades), self._scale), ink)

    def finish(self) -> Image.Image:
        return _scaled(self._image, 1 / self._scale)

    def sprite(self) -> Sprite:
        return Sprite(self.finish())

    def _width(self, width: float) -> int:
        return max(1, round(width * self._scale))

    def _box(self, box: Box) -> list[float]:
        return [edge * self._scale for edge in box]

    def _points(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def sprite(
    width: int, height: int, kept: int
) -> Callable[[Callable[Concatenate[Pen, Details], None]], Callable[Details, Sprite]]:
    """Hand the decorated function a pen of this size. Its callers get the sprite, of which so many are kept."""

    def decorate(draw: Callable[..., None]) -> Callable[..., Sprite]:
        @lru_cache(maxsize=kept)
        def drawn(*details: object, **named: object) -> Sprite:
            pen = Pen(width, height)
            draw(pen, *details, **named)
            return pen.sprite()

        return drawn

    return decorate


def _scaled(image: Image.Image, factor: float) -> Image.Image:
    if factor == 1:
        return image
    return image.resize((round(image.width * factor), round(image.height * factor)), Image.Resampling.NEAREST)


def regular(x: float, y: float, radius: float, corners: int, turn: float = -90) -> list[Point]:
    angles = (math.radians(turn + 360 * corner / corners) for corner in range(corners))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def star(x: float, y: float, radius: float, inner: float = 0.55, spikes: int = 5) -> list[Point]:
    tips, notches = regular(x, y, radius, spikes), regular(x, y, radius * inner, spikes, -90 + 180 / spikes)
    return [point for pair in zip(tips, notches, strict=True) for point in pair]


def placed(outline: Sequence[float], x: float, y: float, size: float) -> list[Point]:
    """Scale an outline, given as x, y, x, y... on a 100-unit square, and centre it on a point."""
    pairs = zip(outline[::2], outline[1::2], strict=True)
    return [(x + (across - 50) * size / 100, y + (down - 50) * size / 100) for across, down in pairs]


def rounded(points: Sequence[Point], passes: int = 2) -> list[Point]:
    """Cut the corners of a closed outline."""
    result = list(points)
    for _ in range(passes):
        edges = zip(result, [*result[1:], result[0]], strict=True)
        result = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in edges for t in (0.25, 0.75)]
    return result
