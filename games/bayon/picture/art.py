"""Bayon's cards and icons."""

from games.bayon.components import Skills
from games.core.drawing.canvas import palette
from games.core.drawing.lettering import wrapped
from games.core.drawing.pen import Pen, placed, rounded, sprite, star
from games.core.drawing.tokens import SEAT_COLOURS, WHITE

JUNGLE, LEAF, SHADE = "#1d3b32", "#27503f", "#142a24"
PAPER, SAND, INK, GOLD, BRASS = "#f6ecd2", "#dcc9a0", "#2e2418", "#f4c542", "#a87b1c"
RED, STONE, FADED, FRESH = "#c8352e", "#8d8270", "#b9b5a6", "#35e0e8"
SKILL_COLOURS = ("#1f6fb2", "#9a4f1c", "#7240a0")
LAND_COLOURS = ("#4f8fc0", "#d9913b", "#c4563f", "#4e9a5b", "#8b62ad")
SKINS, HAIRS = ("#f3cfab", "#d9a273", "#96603a"), (INK, "#9a4f1c", GOLD, STONE)
PALETTE = palette(
    [
        JUNGLE,
        LEAF,
        SHADE,
        SAND,
        GOLD,
        BRASS,
        RED,
        STONE,
        FADED,
        FRESH,
        *SKILL_COLOURS,
        *LAND_COLOURS,
        *SKINS,
        *SEAT_COLOURS,
    ],
    inks=[PAPER, INK, WHITE, JUNGLE],
)
STACK_SIZE = (148, 224)
CARD_SIZE = (92, 100)

# fmt: off
_LANDS = (
    ((8, 84, 10, 66, 26, 66, 22, 52, 36, 44, 44, 36, 50, 42, 64, 38, 66, 28, 76, 22, 68, 20, 70, 10, 62, 16, 58, 32,
      50, 34, 48, 26, 42, 28, 44, 16, 62, 0, 80, 2, 98, 10, 100, 60, 82, 62, 76, 74, 70, 88, 62, 72, 52, 62, 50, 66,
      62, 82, 54, 90, 52, 80, 42, 68, 32, 74, 24, 88), (16, 44, 20, 34, 16, 24, 24, 22, 32, 42)),
    ((22, 6, 44, 2, 48, 10, 70, 10, 82, 38, 96, 36, 78, 58, 80, 72, 68, 90, 54, 102, 44, 74, 46, 62, 38, 46, 16, 48,
      4, 34, 8, 18), (86, 72, 92, 66, 92, 80, 86, 86)),
    ((0, 44, 18, 38, 20, 14, 44, 6, 64, 2, 100, 12, 92, 32, 86, 24, 78, 30, 80, 48, 72, 48, 76, 64, 64, 70, 68, 84,
      60, 82, 62, 94, 52, 68, 46, 70, 40, 90, 32, 66, 20, 60, 26, 70, 12, 82, 4, 58), (86, 56, 90, 40, 94, 42, 92, 56)),
    ((4, 6, 28, 2, 50, 4, 48, 14, 58, 16, 60, 6, 76, 16, 60, 28, 58, 40, 52, 34, 42, 38, 48, 46, 58, 52, 70, 50, 92,
      64, 84, 78, 70, 90, 66, 104, 60, 98, 62, 74, 54, 62, 56, 55, 36, 46, 22, 30, 20, 16),),
    ((2, 46, 22, 36, 34, 20, 42, 24, 46, 12, 60, 14, 56, 24, 68, 32, 72, 8, 82, 32, 98, 50, 96, 66, 84, 84, 66, 80,
      60, 68, 46, 62, 26, 70, 10, 74), (76, 88, 86, 88, 82, 100)),
)
_TEMPLE = (0, 100, 0, 84, 8, 84, 8, 62, 17, 38, 26, 62, 26, 70, 34, 70, 34, 42, 40, 36, 42, 18, 50, 0, 58, 18, 60, 36,
           66, 42, 66, 70, 74, 70, 74, 62, 83, 38, 92, 62, 92, 84, 100, 84, 100, 100)
# fmt: on


def skill_badge(pen: Pen, skill: int, x: float, y: float, size: float, level: int | None = None) -> None:
    """A folded map, a spade or a lens, with the level written on it."""
    colour = FADED if level == 0 else SKILL_COLOURS[skill]
    if skill == 0:
        pen.shape(placed((2, 10, 34, -4, 66, 8, 98, -4, 98, 92, 66, 106, 34, 94, 2, 106), x, y, size), colour)
    elif skill == 1:
        pen.shape(
            placed((0, 0, 38, 0, 38, -16, 62, -16, 62, 0, 100, 0, 96, 72, 50, 116, 4, 72), x, y, size), colour
        )
    else:
        pen.line(placed((70, 74, 96, 104), x, y, size), colour, size / 5)
        pen.disc(x, y, size * 0.53, colour)
    if level is not None:
        pen.text(x, y - 1, str(level), round(size), WHITE)


def _skill_row(pen: Pen, skills: Skills, middle: float, y: float, size: float) -> None:
    for skill, level in enumerate(skills):
        skill_badge(pen, skill, middle + (skill - 1) * size * 1.14, y, size, level)


def _coin(pen: Pen, x: float, y: float, radius: float, amount: int | str) -> None:
    pen.disc(x, y, radius, GOLD, BRASS, 3)
    pen.text(x, y - 1, str(amount), round(radius * 1.15), INK, within=radius * 1.6)


@sprite(38, 38, kept=128)
def coin(pen: Pen, amount: int) -> None:
    _coin(pen, 19, 19, 18, amount)


def _portrait(pen: Pen, number: int, x: float, y: float) -> None:
    hair, coat = HAIRS[number * 3 % 4], LAND_COLOURS[number % 5]
    if number % 2:
        pen.box((x - 19, y - 10, x + 19, y + 22), hair, 10)
    pen.wedge((x - 32, y + 14, x + 32, y + 50), 180, 360, coat)
    pen.oval((x - 14, y - 14, x + 14, y + 20), SKINS[number % 3])
    for side in (-6, 6):
        pen.disc(x + side, y + 2, 1.8, INK)
        if number % 4 == 1:
            pen.disc(x + side, y + 2, 5.5, None, INK, 1.2)
    pen.arc((x - 6, y + 5, x + 6, y + 14), 20, 160, INK, 1.3)
    if number % 4 == 2:
        pen.line([(x - 7, y + 10), (x, y + 8), (x + 7, y + 10)], hair, 3)
    hat = (PAPER, BRASS, STONE)[number // 2 % 3]
    pen.wedge((x - 17, y - 25, x + 17, y + 11), 180, 360, hat)
    pen.box((x - 17, y - 12, x + 17, y - 7), coat)
    pen.line([(x - 25, y - 6), (x + 25, y - 6)], hat, 4.5)


@sprite(*CARD_SIZE, kept=96)
def explorer_card(pen: Pen, number: int, name: str, skills: Skills, acted: bool) -> None:
    width, height = CARD_SIZE
    pen.box((0, 0, width, height), SAND if acted else PAPER, 8)
    pen.box((3, 3, width - 3, 48), STONE if acted else LEAF, 6)
    _portrait(pen, number, width / 2 + 6, 27)
    pen.box((3, 46, width - 3, 66), SAND if acted else PAPER)
    pen.text(7, 13, str(number), 18, PAPER, "lm")
    if acted:
        pen.line([(7, 34), (13, 41), (23, 26)], WHITE, 5)
    pen.text(width / 2, 56, name, 21, INK, within=width - 8)
    _skill_row(pen, skills, width / 2, 82, 25)


@sprite(*CARD_SIZE, kept=32)
def deck_back(pen: Pen, count: int, word: str) -> None:
    width, height = CARD_SIZE
    pen.box((0, 0, width, height), BRASS if count else None, 10, SAND, 3)
    pen.wedge((28, 10, 64, 50), 180, 360, PAPER)
    pen.line([(18, 32), (74, 32)], PAPER, 7)
    pen.text(width / 2, 54, word, 22, PAPER, within=width - 12)
    pen.text(width / 2, 79, f"× {count}", 26, PAPER)


@sprite(*STACK_SIZE, kept=96)
def stack_card(
    pen: Pen, index: int, name: str, price: int | str, top: tuple[str, Skills] | None, worth: str
) -> None:
    """A stack's back, or the face of its top site where that is known. An empty stack has no `worth`."""
    empty = not worth
    width, height = STACK_SIZE
    colour, middle = LAND_COLOURS[index], width / 2
    if not empty:
        for layer in (8, 4):
            pen.box((0, layer, width, height - 8 + layer), SAND, 12, STONE, 1)
    pen.box((0, 0, width, height - 8), SHADE if empty else PAPER, 12, colour, 3)
    pen.box((0, 0, width, 40), colour, 12)
    pen.text(middle, 19, name, 27, WHITE, within=width - 12)
    if top:
        site, needs = top
        pen.shape(placed(_TEMPLE, 40, 66, 42), colour)
        pen.text(102, 68, worth, 40, INK, within=72)
        lines = wrapped(site, 23, width - 14, 2)
        for row, line in enumerate(lines):
            pen.text(middle, 121 - 10 * len(lines) + 20 * row, line, 23, INK, within=width - 14)
        _skill_row(pen, needs, middle, 150, 32)
    else:
        for outline in _LANDS[index]:
            pen.shape(rounded(placed(outline, middle, 90, 90), 1), colour)
        if worth:
            pen.shape(placed(_TEMPLE, 24, 152, 24), STONE)
            pen.text(90, 153, worth, 28, INK, within=98)
    _coin(pen, 28, 191, 20, price)


@sprite(88, 26, kept=64)
def stack_pips(pen: Pen, known: tuple[bool, ...]) -> None:
    """One slip for each site, from the top; those that the viewer has seen are filled."""
    pitch = min(14, 86 / max(1, len(known)))
    for depth, seen in enumerate(known):
        pen.box((1 + depth * pitch, 1, depth * pitch + pitch * 0.8 + 1, 25), INK if seen else SAND, 2, STONE, 1)


@sprite(STACK_SIZE[0], 31, kept=64)
def site_below(pen: Pen, depth: int, needs: Skills, worth: int) -> None:
    """A site that the viewer has seen further down a stack."""
    pen.box((0, 0, STACK_SIZE[0], 31), PAPER, 6)
    pen.box((3, 3, 23, 28), INK, 2)
    pen.text(13, 15, str(depth), 21, PAPER, within=18)
    _skill_row(pen, needs, 65, 15, 22)
    pen.text(125, 15, str(worth), 23, INK, within=40)


@sprite(372, 28, kept=64)
def sites_held(pen: Pen, values: tuple[int, ...]) -> None:
    pen.shape(placed(_TEMPLE, 14, 13, 24), SAND)
    pen.text(34, 14, " + ".join(map(str, values)), 25, PAPER, "lm", within=336)


@sprite(156, 64, kept=4)
def customs_sign(pen: Pen, word: str) -> None:
    pen.box((0, 22, 156, 42), WHITE, 4)
    for left in range(4, 150, 32):
        pen.shape([(left + 6, 22), (left + 22, 22), (left + 16, 42), (left, 42)], RED)
    pen.box((22, 10, 134, 54), RED, 22, WHITE, 3)
    pen.text(78, 31, word, 24, WHITE, within=94)


@sprite(32, 32, kept=1)
def change_mark(pen: Pen) -> None:
    _spark(pen, 16, 16)


def _spark(pen: Pen, x: float, y: float) -> None:
    pen.shape(star(x, y, 15, 0.45, 4), FRESH, INK, 2)


@sprite(*CARD_SIZE, kept=1)
def empty_place(pen: Pen) -> None:
    """The outline of an explorer who has left."""
    pen.box((1, 1, CARD_SIZE[0] - 1, CARD_SIZE[1] - 1), None, 8, STONE, 2)


def legend(pen: Pen, left: float, top: float, words: tuple[str, ...]) -> None:
    """Draw the nine icons in three rows, each with its word."""
    pen.box((left, top, left + 408, top + 100), PAPER, 10)
    places = [(left + 20 + 130 * column, top + 19 + 31 * row) for row in range(3) for column in range(3)]
    for (x, y), word in zip(places, words, strict=True):
        pen.text(x + 18, y, word, 22, INK, "lm", within=102)
    *skills, gold, worth, acted, unseen, seen, changed = places
    for skill, (x, y) in enumerate(skills):
        skill_badge(pen, skill, x, y, 21)
    pen.disc(*gold, 12, GOLD, BRASS, 3)
    pen.shape(placed(_TEMPLE, *worth, 24), STONE)
    x, y = acted
    pen.box((x - 12, y - 12, x + 12, y + 12), STONE, 4)
    pen.line([(x - 7, y), (x - 2, y + 6), (x + 7, y - 7)], WHITE, 4)
    for (x, y), fill in ((unseen, SAND), (seen, INK)):
        pen.box((x - 6, y - 12, x + 6, y + 12), fill, 2, STONE, 1)
    _spark(pen, *changed)


def tent(pen: Pen, x: float, y: float) -> None:
    pen.shape(placed((50, 10, 108, 92, -8, 92), x, y, 62), SAND)
    pen.shape(placed((50, 36, 68, 92, 32, 92), x, y, 62), SHADE)
    pen.line(placed((50, 12, 50, -8), x, y, 62), SAND, 3)
    pen.shape(placed((52, -9, 78, -1, 52, 7), x, y, 62), RED)
