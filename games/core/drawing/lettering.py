"""The typeface, and text made to fit it."""

import unicodedata
from functools import lru_cache
from importlib.resources import files

from PIL import ImageFont

_FILE = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Bold.ttf")
_MOST_SHRINKING = 0.78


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


@lru_cache(maxsize=2048)
def fitted(text: str, size: int, width: float) -> tuple[str, int]:
    """Shrink a little, then cut, until the text is no wider than this."""
    text, smallest = drawable(text), round(size * _MOST_SHRINKING)
    while size > smallest and font(size).getlength(text) > width:
        size -= 1
    while len(text) > 2 and font(size).getlength(text) > width:
        text = text[:-2].rstrip() + "…"
    return text, size


def wrapped(text: str, size: int, width: float, most: int) -> list[str]:
    lines: list[str] = []
    for word in drawable(text).split():
        if lines and (len(lines) == most or font(size).getlength(f"{lines[-1]} {word}") <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
