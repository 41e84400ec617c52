"""The market: the prestige track, who holds what, each nation's means, and the ship supply."""

from functools import lru_cache
from itertools import groupby

from PIL import Image

from games.core.drawing.canvas import Canvas, indexed
from games.core.drawing.pen import Pen
from games.core.drawing.tokens import WHITE, token
from games.core.text import Speaker, noun
from games.poseidon.components import PoseidonPack
from games.poseidon.picture import art
from games.poseidon.picture.map_picture import colour_of
from games.poseidon.rules import shipyard
from games.poseidon.view import PoseidonView

WIDTH = 880
TRACK_TOP, TABLE_TOP, ROW = 22, 132, 42
COLUMNS = {"treasury": 222, "fleet": 330, "potentials": 430, "earned": 490, "pool": 548}
SEATS_LEFT = 580


def _seat_x(view: PoseidonView, seat: int) -> float:
    return SEATS_LEFT + (seat + 0.5) * (WIDTH - SEATS_LEFT) / len(view.board.players)


def _space_x(pack: PoseidonPack, prestige: int) -> float:
    return 6 + (pack.track.index(prestige) + 0.5) * (WIDTH - 12) / len(pack.track)


def draw_market(view: PoseidonView, say: Speaker) -> Canvas:
    pack, board = view.pack, view.board
    cards = pack.nations_for(len(board.players))
    headings = tuple(say(f"column-{name}") for name in (*COLUMNS, "cash", "worth"))
    canvas = Canvas(_background(pack, len(cards), headings))
    for prestige, group in groupby(board.nations.values(), lambda nation: nation.prestige):
        stack = list(group)
        for depth, nation in reversed(list(enumerate(stack))):
            sprite = art.marker(colour_of(pack, nation.id), pack.nation[nation.id].letter.upper(), 34)
            canvas.centre(
                sprite, _space_x(pack, prestige), TRACK_TOP + 49 + depth * min(34, 40 / max(1, len(stack) - 1))
            )
    for row, key in enumerate([*board.nations, *board.unfounded]):
        _draw_nation(canvas, view, say, key, TABLE_TOP + (row + 1.5) * ROW)
    bottom = TABLE_TOP + (len(cards) + 1) * ROW
    for seat, player in enumerate(board.players):
        x, within = _seat_x(view, seat), (WIDTH - SEATS_LEFT) // len(board.players) - 3
        canvas.centre(token(seat, 36), x, TABLE_TOP + ROW / 2)
        canvas.text(x, bottom + 19, player.cash, 26, art.INK, within=within)
        canvas.text(x, bottom + 55, view.scores[seat], 26, art.DEEP, within=within)
    _draw_supply(canvas, view, say, bottom + 78)
    return canvas


def _draw_nation(canvas: Canvas, view: PoseidonView, say: Speaker, key: str, y: float) -> None:
    pack, board = view.pack, view.board
    nation, card = board.nations.get(key), pack.nation[key]
    colour = colour_of(pack, key) if nation else art.GREY
    if board.queue[:1] == [key]:
        canvas.fill(0, y - ROW / 2, 182, y + ROW / 2, art.GOLD)
    canvas.centre(art.marker(colour, card.letter.upper(), 34), 25, y)
    canvas.text(48, y - 1, say(noun(nation=key)), 27, art.INK if nation else art.GREY, "l", 130)
    canvas.text(COLUMNS["potentials"], y - 1, (nation or card).potentials, 27, art.INK if nation else art.GREY)
    if nation is None:
        return
    for column in ("treasury", "earned", "pool"):
        canvas.text(COLUMNS[column], y - 1, getattr(nation, column), 27, art.INK)
    for place, ship in enumerate(nation.ships):
        canvas.centre(art.ship(colour, say(noun(ship=ship)), 35), COLUMNS["fleet"] + (place - 1) * 45, y)
    for seat, player in enumerate(board.players):
        x = _seat_x(view, seat)
        if seat == nation.king:
            canvas.centre(art.crown(), x - 15, y - 2)
        if player.held(key):
            canvas.text(x + 13 if seat == nation.king else x, y - 1, player.held(key), 29, art.INK)


def _draw_supply(canvas: Canvas, view: PoseidonView, say: Speaker, top: int) -> None:
    board = view.board
    for place, (ship, group) in enumerate(groupby(board.supply)):
        left = 6 + place * 124
        if place == 0:
            canvas.fill(left, top + 92, left + 120, top + 98, art.GOLD)
        canvas.centre(art.ship(art.CLAY, say(noun(ship=ship)), 48), left + 34, top + 33)
        canvas.text(left + 92, top + 18, f"×{len(list(group))}", 26, WHITE)
        canvas.text(left + 92, top + 46, view.pack.price[ship], 26, art.GOLD, within=54)
        if old := [
            shipyard.SCRAPS[p]
            for p in shipyard.phases_started(board, ship)
            if shipyard.STARTED_BY[p] == ship or not place
        ]:
            canvas.text(left + 60, top + 76, say("picture-scraps", old=old), 22, WHITE, within=116)


@lru_cache(maxsize=6)
def _background(pack: PoseidonPack, rows: int, headings: tuple[str, ...]) -> Image.Image:
    bottom = TABLE_TOP + (rows + 1) * ROW
    pen = Pen(WIDTH, bottom + 178, art.PAPER, scale=2)
    pen.box((0, 0, WIDTH, 18), art.CLAY)
    for x in range(0, WIDTH, 20):
        pen.line([(x, 15), (x, 3), (x + 14, 3), (x + 14, 11), (x + 7, 11), (x + 7, 7)], art.PAPER, 1.6)
        pen.line([(x, 15), (x + 20, 15)], art.PAPER, 1.6)
    half = (WIDTH - 12) / len(pack.track) / 2 - 1.5
    for prestige in pack.track:
        middle = _space_x(pack, prestige)
        pen.box((middle - half, TRACK_TOP, middle + half, TABLE_TOP - 2), art.SHALLOWS, 7)
        pen.text(middle, TRACK_TOP + 15, str(prestige), 25, art.DEEP, within=2 * half - 2)
    for row in range(0, rows, 2):
        pen.box((0, TABLE_TOP + (row + 1) * ROW, WIDTH, TABLE_TOP + (row + 2) * ROW), art.STRIPE)
    for heading, x, width in zip(headings, COLUMNS.values(), (96, 100, 62, 56, 56), strict=False):
        pen.text(x, TABLE_TOP + ROW / 2 + 2, heading, 22, art.CLAY, within=width)
    pen.line([(SEATS_LEFT, TABLE_TOP + 6), (SEATS_LEFT, bottom + 72)], art.SHORE, 2)
    pen.line([(0, bottom), (WIDTH, bottom)], art.SHORE, 2)
    for line, heading in enumerate(headings[-2:]):
        pen.text(SEATS_LEFT - 10, bottom + 19 + 36 * line, heading, 24, art.CLAY, "rm")
    pen.box((0, bottom + 78, WIDTH, bottom + 178), art.DEEP)
    for x in range(0, WIDTH, 22):
        pen.wedge((x, bottom + 72, x + 22, bottom + 84), 180, 360, art.DEEP)
    return indexed(pen.finish(), art.PALETTE)
