"""Andromeda's ship, dice and cards."""

from functools import lru_cache

from games.andromeda.components import Room, Technology
from games.core.drawing.canvas import palette
from games.core.drawing.lettering import fitted, wrapped
from games.core.drawing.pen import Pen, placed, regular, sprite, star
from games.core.drawing.sprite import Sprite
from games.core.drawing.tokens import SEAT_COLOURS, WHITE

SPACE, PANEL, HULL, PLATING, DECK = "#0b1020", "#182038", "#4a5670", "#75839f", "#232e4a"
LIGHT, DIM, CYAN, AMBER, TOXIC, VIOLET = "#e8eefc", "#8e9ab8", "#4fd6e8", "#ffc542", "#7fd13b", "#6f4fc2"
DIE_COLOURS = {
    "train": "#b0409a",
    "support": "#1592a6",
    "improvise": VIOLET,
    "move": "#c9731a",
    "tech": "#2b62c9",
    "contamination": "#3d7a1a",
}
PALETTE = palette(
    [PANEL, HULL, PLATING, DIM, CYAN, AMBER, TOXIC, *DIE_COLOURS.values(), *SEAT_COLOURS],
    inks=[WHITE, SPACE, DECK, LIGHT],
)
ROOM = (168, 118)


def _figure(pen: Pen, x: float, y: float, size: float, colour: str) -> None:
    pen.disc(x, y - size * 0.24, size * 0.22, colour)
    pen.wedge((x - size * 0.38, y + size * 0.02, x + size * 0.38, y + size * 0.9), 180, 360, colour)


def icon(pen: Pen, name: str, x: float, y: float, size: float, colour: str) -> None:
    """A die's face, or the sign for what a room or a technology does."""

    def line(*outline: float) -> None:
        pen.line(placed(outline, x, y, size), colour, size / 8)

    match name:
        case "clone":
            _figure(pen, x - size * 0.26, y, size * 0.72, colour)
            _figure(pen, x + size * 0.26, y, size * 0.72, colour)
        case "train":
            _figure(pen, x - size * 0.16, y, size * 0.9, colour)
            line(66, 34, 98, 34)
            line(82, 18, 82, 50)
        case "board":
            line(50, 6, 94, 6, 94, 94, 50, 94)
            pen.shape(placed((0, 38, 36, 38, 36, 20, 72, 50, 36, 80, 36, 62, 0, 62), x, y, size), colour)
        case "support" | "deploy":
            pen.shape(placed((38, 2, 62, 2, 62, 36, 82, 36, 50, 70, 18, 36, 38, 36), x, y, size), colour)
            pen.oval((x - size / 2, y + size * 0.2, x + size / 2, y + size / 2), None, colour, size / 10)
        case "improvise" | "die":
            pen.shape(placed((62, 0, 18, 58, 46, 58, 36, 100, 84, 38, 54, 38), x, y, size), colour)
        case "push":
            line(8, 10, 8, 90)
            pen.shape(placed((8, 38, 56, 38, 56, 14, 100, 50, 56, 86, 56, 62, 8, 62), x, y, size), colour)
        case "jump":
            line(4, 86, 14, 44, 36, 20, 62, 22, 78, 52)
            pen.shape(placed((54, 60, 100, 44, 88, 92), x, y, size), colour)
        case "move":
            for left in (8, 38, 68):
                line(left, 20, left + 24, 50, left, 80)
        case "teleporter":
            pen.oval((x - size / 2, y + size * 0.1, x + size / 2, y + size / 2), None, colour, size / 8)
            for left, top in ((26, 22), (50, 4), (74, 22)):
                line(left, top, left, 48)
        case "convert":
            line(8, 30, 92, 30, 70, 8)
            line(92, 68, 8, 68, 30, 90)
        case "sanctuary":
            pen.shape(placed((50, 0, 92, 14, 88, 62, 50, 100, 12, 62, 8, 14), x, y, size), colour)
        case "tech":
            pen.shape(star(x, y, size * 0.54, 0.72, 8), colour)
            pen.disc(x, y, size * 0.18, DECK)
        case "contamination" | "toll":
            for corner_x, corner_y in regular(x, y + size * 0.04, size * 0.26, 3):
                pen.disc(corner_x, corner_y, size * 0.27, None, colour, size / 9)
        case "text":
            for top, right in ((20, 90), (50, 90), (80, 56)):
                line(10, top, right, top)
        case "remove":
            pen.disc(x, y, size * 0.36, None, colour, size / 9)
            line(50, 0, 50, 100)
            line(0, 50, 100, 50)
        case _:
            pen.shape(placed((38, 4, 62, 4, 62, 38, 92, 94, 8, 94, 38, 38), x, y, size), colour)


@lru_cache(maxsize=32)
def die(face: str, size: int) -> Sprite:
    pen = Pen(size, size)
    pen.box((0, 0, size, size), DIE_COLOURS[face], size / 5, LIGHT, 1.5)
    icon(pen, face, size / 2, size / 2, size * 0.68, WHITE)
    return pen.sprite()


@sprite(*ROOM, kept=36)
def dark_room(pen: Pen, letter: str) -> None:
    pen.box((0, 0, *ROOM), SPACE, 11)
    for x in range(20, ROOM[0], 32):
        pen.line([(x, 12), (x, ROOM[1] - 12)], PANEL, 8)
    pen.disc(ROOM[0] / 2, ROOM[1] / 2, 32, PANEL, HULL, 4)
    pen.text(ROOM[0] / 2, ROOM[1] / 2 - 1, letter, 40, DIM)


def signs_of(card: Room | Technology) -> list[str]:
    """The signs for what it does. Where they do not fit or do not say all, the last one points to its text."""
    effects: list[str] = [effect.kind for effect in card.action]
    laws, room = (
        ([law.kind for law in card.laws], 2 if card.minimum > 1 else 4) if isinstance(card, Room) else ([], 1)
    )
    fits = not card.text and len(effects) + len(laws) <= room
    return [*effects, *laws] if fits else [*[*laws, *effects][: room - 1], "text"]


@sprite(*ROOM, kept=128)
def room_tile(pen: Pen, letter: str, name: str, room: Room, holder: int | None) -> None:
    width, height = ROOM
    pen.box((0, 0, width, height), DECK, 11, None if holder is None else SEAT_COLOURS[holder], 4)
    pen.box((0, 0, width, 32), PANEL if holder is None else SEAT_COLOURS[holder], 11)
    pen.text(width / 2, 15, name, 23, WHITE, within=width - 10)
    pen.text(15, 48, letter, 23, DIM, within=24)
    for place, kind in enumerate(signs_of(room)):
        icon(pen, kind, 39 + place * 25, 48, 23, _sign_colour(kind))
    if room.minimum > 1:
        _figure(pen, 88, 48, 22, LIGHT)
        pen.text(111, 47, f"{room.minimum}+", 22, LIGHT)
    _points(pen, width - 23, 47, 16, room.points)


def _sign_colour(kind: str) -> str:
    return TOXIC if kind == "toll" else CYAN


@sprite(36, 36, kept=16)
def sign(pen: Pen, kind: str) -> None:
    icon(pen, kind, 18, 18, 30, _sign_colour(kind))


@sprite(28, 20, kept=1)
def crown(pen: Pen) -> None:
    pen.shape([(4, 18), (1, 4), (9, 10), (14, 1), (19, 10), (27, 4), (24, 18)], AMBER, SPACE, 1)


@sprite(28, 28, kept=1)
def spark(pen: Pen) -> None:
    """The mark for what has changed."""
    pen.shape(star(14, 14, 13.5, 0.42, 4), WHITE, SPACE, 1.5)


@sprite(48, 36, kept=4)
def control_bar(pen: Pen, seat: int) -> None:
    pen.box((0, 0, 48, 36), DECK, 6, SEAT_COLOURS[seat], 3)
    pen.box((0, 0, 48, 14), SEAT_COLOURS[seat], 6)


@sprite(56, 32, kept=2)
def figure_with(pen: Pen, number: str) -> None:
    """A figure with a room's minimum after it, or a sacrifice before it."""
    figure, text = (43, 17) if number.startswith("-") else (12, 39)
    _figure(pen, figure, 16, 24, LIGHT)
    pen.text(text, 15, number, 24, LIGHT)


def _points(pen: Pen, x: float, y: float, radius: float, points: int) -> None:
    pen.shape(regular(x, y, radius, 6, 0), AMBER)
    pen.text(x, y - 1, str(points), round(radius * 1.45), SPACE)


@sprite(42, 42, kept=32)
def points_badge(pen: Pen, points: int) -> None:
    _points(pen, 21, 21, 20, points)


@sprite(42, 20, kept=4)
def teleporter(pen: Pen, seat: int) -> None:
    pen.oval((0, 0, 42, 20), SEAT_COLOURS[seat], CYAN, 4)


@sprite(28, 36, kept=4)
def order_card(pen: Pen, number: int) -> None:
    pen.box((0, 0, 28, 36), LIGHT, 5)
    pen.text(14, 17, str(number), 27, SPACE)


@sprite(56, 32, kept=64)
def stock(pen: Pen, name: str, count: int) -> None:
    if name == "trained":
        _figure(pen, 13, 16, 26, LIGHT)
    else:
        icon(pen, name, 13, 16, 22, TOXIC)
    pen.text(28, 15, str(count), 25, LIGHT, "lm")


@sprite(193, 40, kept=64)
def technology_card(pen: Pen, name: str, sign: str, used: bool) -> None:
    pen.box((0, 0, 193, 40), PANEL if used else DIE_COLOURS["tech"], 9)
    icon(pen, sign, 21, 20, 24, DIM if used else WHITE)
    pen.text(40, 19, name, 23, DIM if used else WHITE, "lm", 148)
    if used:
        pen.line([(38, 21), (186, 21)], DIM, 2)


@lru_cache(maxsize=96)
def mission_card(
    name: str,
    needs: str,
    points: int,
    sacrifice: int,
    progress: tuple[int, int] | None,
    ready: bool,
    secret: bool,
) -> Sprite:
    lines = wrapped(needs, 23, 374, 12) if fitted(needs, 23, 374)[0].endswith("…") else [needs]
    pen = Pen(392, height := 44 + 24 * len(lines))
    pen.box((0, 0, 392, height), VIOLET if secret else DECK, 9, LIGHT if secret else HULL, 2)
    _points(pen, 23, 21, 16, points)
    pen.text(46, 20, name, 24, WHITE, "lm", 200)
    for row, line in enumerate(lines):
        pen.text(10, 51 + 24 * row, line, 23, LIGHT, "lm", 374)
    if sacrifice:
        _figure(pen, 285, 21, 22, LIGHT)
        pen.text(264, 20, f"-{sacrifice}", 22, LIGHT)
    if progress:
        have, need = progress
        pen.box((303, 9, 384, 33), SPACE, 6)
        if have:
            pen.box((303, 9, 303 + 81 * have / need, 33), SEAT_COLOURS[3] if ready else HULL, 4)
        pen.text(343, 20, f"{have}/{need}", 22, WHITE)
    return pen.sprite()
