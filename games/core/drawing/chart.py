"""The scores over a game, as a line for each seat."""

from collections.abc import Sequence
from math import ceil, floor, log10

from games.core.drawing.canvas import Canvas, indexed, palette
from games.core.drawing.pen import Pen
from games.core.drawing.tokens import SEAT_COLOURS, WHITE, seat_name, token
from games.core.text import Speaker

WIDTH, HEIGHT = 800, 460
LEFT, RIGHT, TOP, BOTTOM = 78, 580, 28, 408
PAPER, RULE, INK = "#fbf8f0", "#ddd6c4", "#2b2b33"
PALETTE = palette([RULE, *SEAT_COLOURS], inks=[PAPER, INK, WHITE])
LABEL_HEIGHT = 38


def score_chart(scores: Sequence[Sequence[int]], say: Speaker) -> bytes:
    """Draw the chart as a PNG. `scores` holds every seat's score at the deal and after each move."""
    highest = max(1, *(max(row) for row in scores))
    unit: int = 10 ** max(0, floor(log10(highest / 5)))
    step = next(unit * factor for factor in (1, 2, 5, 10) if highest <= 6 * unit * factor)
    top = ceil(highest / step) * step

    def height(score: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * score / top

    pen, last = Pen(WIDTH, HEIGHT, PAPER, scale=2), max(1, len(scores) - 1)
    for score in range(0, top + 1, step):
        pen.line([(LEFT, height(score)), (RIGHT, height(score))], RULE, 2)
        pen.text(LEFT - 10, height(score), str(score), 24, INK, "rm")
    pen.text(RIGHT, BOTTOM + 28, say("chart-moves", count=len(scores) - 1), 24, INK, "rm")
    seats = sorted(range(len(scores[0])), key=lambda seat: -scores[-1][seat])
    labels: dict[int, float] = {}
    for rank, seat in enumerate(seats):
        lowest = HEIGHT - LABEL_HEIGHT * (len(seats) - rank)
        labels[seat] = min(lowest, max([height(scores[-1][seat]), *(y + LABEL_HEIGHT for y in labels.values())]))
    for seat in reversed(seats):
        points = [(LEFT + (RIGHT - LEFT) * move / last, height(row[seat])) for move, row in enumerate(scores)]
        pen.line([points[-1], (RIGHT + 30, labels[seat])], RULE, 2)
        pen.line(points, SEAT_COLOURS[seat], 4)
        pen.text(RIGHT + 54, labels[seat], seat_name(say, seat), 26, INK, "lm", WIDTH - RIGHT - 60)
    canvas = Canvas(indexed(pen.finish(), PALETTE))
    for seat, y in labels.items():
        canvas.centre(token(seat, 32), RIGHT + 32, y)
    return canvas.png()
