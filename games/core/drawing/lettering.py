"""The typeface, and text made to fit it."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from math import ceil

from PIL import Image, ImageDraw, ImageFont

_FILE = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Bold.ttf")
_MOST_SHRINKING = 0.78
SHADED_FROM, SOLID_FROM = 72, 176
"""How much of a pixel, out of 255, a letter must cover."""


@lru_cache(maxsize=12)
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FILE, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _has_glyph(letter: str) -> bool:
    return bytes(font(20).getmask(letter)) != bytes(font(20).getmask("\U0010ffff"))


def drawable(text: str) -> str:
    """Drop what the typeface would draw as a box. Styled letters become plain ones."""
    letters = "".join(
        letter if _has_glyph(letter) else unicodedata.normalize("NFKD", letter)
        for letter in unicodedata.normalize("NFC", text)
    )
    return " ".join("".join(letter for letter in letters if _has_glyph(letter)).split())


def fitted(text: str, size: int, width: float) -> tuple[str, int]:
    """Shrink a little, then cut, until the text is no wider than this."""
    text, smallest = drawable(text), round(size * _MOST_SHRINKING)
    while size > smallest and font(size).getlength(text) > width:
        size -= 1
    while len(text) > 2 and font(size).getlength(text) > width:
        text = text[:-2].rstrip() + "…"
    return text, size


def inked(text: str, size: int, anchor: str, stroke: float = 0) -> tuple[int, int, Image.Image]:
    """The text's top left corner, seen from its anchor, and how much of each pixel it covers."""
    left, top, right, bottom = map(int, font(size).getbbox(text, stroke_width=ceil(stroke), anchor=anchor))
    letters = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(letters).text((-left, -top), text, 255, font(size), anchor, stroke_width=stroke)
    return left, top, letters


def wrapped(text: str, size: int, width: float, most: int) -> list[str]:
    lines: list[str] = []
    for word in drawable(text).split():
        if lines and (len(lines) == most or font(size).getlength(f"{lines[-1]} {word}") <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
