"""The scores or the chances over a game, as a line for each seat."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from math import ceil, floor, log10

from games.core.drawing.canvas import Canvas, indexed, palette
from games.core.drawing.pen import Pen, Point, star
from games.core.drawing.tokens import SEAT_COLOURS, WHITE, seat_name, token
from games.core.text import Speaker

WIDTH, HEIGHT = 800, 460
LEFT, RIGHT, TOP, BOTTOM = 88, 580, 28, 408
PAPER, RULE, INK = "#fbf8f0", "#ddd6c4", "#2b2b33"
PALETTE = palette([RULE, *SEAT_COLOURS], inks=[PAPER, INK, WHITE])
LABEL_HEIGHT, BADGE = 38, 20
STAR = "⭐"


def chart(
    rows: Mapping[int, Sequence[float]],
    say: Speaker,
    percent: bool = False,
    rounds: Sequence[tuple[int, str]] = (),
    own: int | None = None,
    marks: Sequence[tuple[int, str]] = (),
) -> bytes:
    """Draw a PNG of every seat's figure, by the number of moves played. The marks point at the `own` seat's line."""
    highest = 100 if percent else max(1, *(max(row) for row in rows.values()))
    unit: int = 10 ** max(0, floor(log10(highest / 5)))
    step = 25 if percent else next(unit * factor for factor in (1, 2, 5, 10) if highest <= 6 * unit * factor)
    top, last, ceiling = ceil(highest / step) * step, max(rows), TOP + 2 * BADGE * bool(marks)

    def across(move: int) -> float:
        return LEFT + (RIGHT - LEFT) * move / max(1, last)

    def height(figure: float) -> float:
        return BOTTOM - (BOTTOM - ceiling) * figure / top

    pen, free = Pen(WIDTH, HEIGHT, PAPER, scale=2), 0.0
    for figure in range(0, top + 1, step):
        pen.line([(LEFT, height(figure)), (RIGHT, height(figure))], RULE, 2)
        pen.text(LEFT - 8, height(figure), f"{figure}%" if percent else str(figure), 28, INK, "rm", LEFT - 10)
    for move, name in rounds:
        pen.line([(across(move), BOTTOM), (across(move), BOTTOM + 6)], INK, 2)
        if name and across(move) >= free:
            pen.line([(across(move), ceiling), (across(move), BOTTOM)], RULE, 2)
            pen.text(across(move), BOTTOM + 28, name, 28, INK)
            free = across(move) + 30 + 15 * len(name)
    if rounds:
        pen.text(LEFT - 16, BOTTOM + 28, say("chart-round"), 24, INK, "rm", LEFT - 18)
    else:
        pen.text(RIGHT, BOTTOM + 28, say("chart-moves", count=last), 28, INK, "rm")
    seats = sorted(range(len(rows[0])), key=lambda seat: -rows[last][seat])
    labels: dict[int, float] = {}
    for rank, seat in enumerate(seats):
        lowest = BOTTOM - LABEL_HEIGHT * (len(seats) - rank - 1) - 8
        labels[seat] = min(lowest, max([height(rows[last][seat]), *(y + LABEL_HEIGHT for y in labels.values())]))
    for seat in sorted(seats, key=lambda seat: (seat == own, rows[last][seat])):
        points = [(across(move), height(row[seat])) for move, row in rows.items()]
        pen.line([points[-1], (RIGHT + 30, labels[seat])], RULE, 2)
        pen.line(points, SEAT_COLOURS[seat], 8 if seat == own else 4)
        pen.text(RIGHT + 54, labels[seat], seat_name(say, seat), 28, INK, "lm", WIDTH - RIGHT - 60)
        if seat == own:
            _mark(pen, points, sorted((across(move), name) for move, name in marks))
    canvas = Canvas(indexed(pen.finish(), PALETTE))
    for seat, y in labels.items():
        canvas.centre(token(seat, 32), RIGHT + 32, y)
    return canvas.png()


def _mark(pen: Pen, line: Sequence[Point], marks: Sequence[tuple[float, str]]) -> None:
    """A badge above the chart for each mark, with a thread down to the line."""
    badge = 0.0
    for x, name in marks:
        after = bisect(line, x, hi=len(line) - 1, key=lambda point: point[0])
        (left, start), (right, end) = line[after - 1], line[after]
        y, badge = start + (end - start) * (x - left) / (right - left), max(x, badge + 2 * BADGE + 2)
        pen.line([(badge, TOP), (x, TOP + 2 * BADGE), (x, y)], INK, 2)
        pen.disc(x, y, 8, WHITE, INK, 3)
        pen.disc(badge, TOP, BADGE, INK)
        if name == STAR:
            pen.shape(star(badge, TOP, BADGE - 5, 0.45), WHITE)
        else:
            pen.text(badge, TOP - 1, name, 28, WHITE)
