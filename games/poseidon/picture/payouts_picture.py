"""The payouts by nation round: what each nation paid for one merchant, and what each player got."""

from functools import lru_cache

from PIL import Image

from games.core.drawing.canvas import Canvas, indexed
from games.core.drawing.pen import Pen
from games.core.drawing.tokens import seat_name, token
from games.core.text import Speaker, noun
from games.poseidon.components import PoseidonPack
from games.poseidon.picture import art
from games.poseidon.state import LAST_ROUND
from games.poseidon.telling.outlook import received
from games.poseidon.view import PoseidonView

WIDTH, ROW, TOP = 960, 44, 18
LEFT, COLUMN, TOTAL = 184, 68, 914
ROUNDS = range(2, LAST_ROUND + 1)
"""No nation has a ship when it trades in round 1."""


def draw_payouts(view: PoseidonView, say: Speaker) -> Canvas:
    pack, players = view.pack, len(view.board.players)
    nations = list(view.board.nations)
    canvas = Canvas(_background(view.pack, len(nations), players))
    for row, heading in ((0, "payouts-round"), (1, "payouts-each"), (len(nations) + 2, "payouts-received")):
        canvas.text(10, _y(row), say(heading), 26, art.CLAY, "l", WIDTH if row else LEFT)
    canvas.text(TOTAL, _y(0), say("payouts-sum"), 26, art.CLAY, within=86)
    for row, key in enumerate(nations, 2):
        canvas.centre(art.marker(art.colour_of(pack, key), pack.nation[key].letter.upper(), 34), 25, _y(row))
        canvas.text(48, _y(row), say(noun(nation=key)), 27, art.INK, "l", LEFT - 52)
        _draw_row(canvas, row, {payout.round: payout.value for payout in view.payouts if payout.nation == key})
    played = {payout.round: received(view, payout.round) for payout in view.payouts}
    for seat in range(players):
        row = len(nations) + 3 + seat
        canvas.centre(token(seat, 36), 25, _y(row))
        canvas.text(48, _y(row), seat_name(say, seat), 27, art.INK, "l", LEFT - 52)
        _draw_row(canvas, row, {number: amounts[seat] for number, amounts in played.items()})
    return canvas


def _x(number: int) -> float:
    return LEFT + (ROUNDS.index(number) + 0.5) * COLUMN


def _y(row: int) -> float:
    return TOP + (row + 0.5) * ROW


def _draw_row(canvas: Canvas, row: int, by_round: dict[int, int]) -> None:
    for number, amount in by_round.items():
        if number in ROUNDS:
            canvas.text(_x(number), _y(row), amount or "–", 27, art.INK if amount else art.GREY, within=COLUMN - 10)
    canvas.text(TOTAL, _y(row), sum(by_round.values()), 28, art.DEEP, within=84)


@lru_cache(maxsize=4)
def _background(pack: PoseidonPack, nations: int, players: int) -> Image.Image:
    pen = Pen(WIDTH, TOP + (nations + players + 3) * ROW, art.PAPER, scale=1)
    art.draw_frieze(pen, WIDTH)
    for first, count in ((2, nations), (nations + 3, players)):
        top, bottom = TOP + first * ROW, TOP + (first + count) * ROW
        for y in range(top, bottom, 2 * ROW):
            pen.box((0, y, WIDTH, y + ROW), art.STRIPE)
        for x in range(LEFT, LEFT + len(ROUNDS) * COLUMN + 1, COLUMN):
            pen.line([(x, top), (x, bottom)], art.OFF_LAND, 1.5)
        pen.line([(0, top - ROW), (WIDTH, top - ROW)], art.SHORE, 2)
    for number in ROUNDS:
        pen.text(_x(number), _y(0), str(number), 27, art.CLAY)
    return indexed(pen.finish(), art.palette_of(pack))
