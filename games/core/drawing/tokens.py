"""Each seat's token: a colour and a shape, so that neither is needed alone. Also its name, and the frame around its box."""

from functools import lru_cache

from games.core.drawing.lettering import drawable
from games.core.drawing.pen import Pen, placed, regular, rounded, star
from games.core.drawing.sprite import Sprite
from games.core.text import Speaker
from games.core.view import COMPUTER_MARK

SEAT_COLOURS = ("#dc3545", "#2f7fe0", "#e8790f", "#2f9e4f", "#c99700")
WHITE = "#ffffff"
_HEART = (50, 108, 50, 108, -6, 50, -4, 6, 34, 0, 50, 22, 50, 22, 66, 0, 104, 6, 106, 50)


@lru_cache(maxsize=256)
def token(seat: int, size: int, text: str = "") -> Sprite:
    pen = Pen(size, size)
    middle, colour, radius = size / 2, SEAT_COLOURS[seat], size / 2 - 1.5
    if seat == 0:
        pen.disc(middle, middle, radius * 0.95, colour, WHITE)
    elif seat == 1:
        pen.box((size * 0.1, size * 0.1, size * 0.9, size * 0.9), colour, size / 9, WHITE)
    elif seat == 2:
        pen.shape(regular(middle, middle, radius, 4), colour, WHITE)
    elif seat == 3:
        pen.shape(rounded(placed(_HEART, middle, middle - 1, size * 0.88)), colour, WHITE)
    else:
        pen.shape(star(middle, middle + 1, radius, 0.62), colour, WHITE)
    pen.text(middle, middle - 1, text, round(size * 0.62), WHITE, within=size * 0.62)
    return pen.sprite()


@lru_cache(maxsize=12)
def frame(width: int, height: int, colour: str, radius: int = 11, breadth: int = 3) -> Sprite:
    pen = Pen(width, height)
    pen.box((0, 0, width, height), None, radius, colour, breadth)
    return pen.sprite()


def seat_name(say: Speaker, seat: int) -> str:
    """The player's name as far as the typeface can write it, or else the seat's number."""
    name = say.name(seat)
    written = drawable(name)
    if written.startswith("(") and written.endswith(")"):
        written = written[1:-1]
    if COMPUTER_MARK in name and not written.startswith("Computer"):
        written = f"Computer ({written})"
    return written or say("default-name", number=seat + 1)
