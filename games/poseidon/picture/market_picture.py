"""The market: the prestige track, who holds what, each nation's means, and the ship supply."""

from functools import lru_cache

from PIL import Image

from games.core.drawing.canvas import Canvas, indexed
from games.core.drawing.pen import Box, Pen, Point
from games.core.drawing.tokens import WHITE, token
from games.core.text import Speaker, noun
from games.poseidon.components import PoseidonPack
from games.poseidon.picture import art
from games.poseidon.rules.earnings import would_pay
from games.poseidon.rules.phases import supply_of
from games.poseidon.telling import outlook
from games.poseidon.telling.changes import Changes, changes_in
from games.poseidon.view import PoseidonView

WIDTH = 980
TRACK_TOP, TABLE_TOP, ROW = 22, 132, 42
TOKEN = 34
COLUMNS = {
    "treasury": (228, 84),
    "fleet": (338, 134),
    "potentials": (432, 50),
    "pool": (488, 54),
    "pays": (548, 60),
}
"""Each column's middle and width."""
SEATS_LEFT = 584
FOOTER = ("merchants", "cash", "worth")
FOOTER_ROW, SUPPLY_HEIGHT = 34, 102


def draw_market(view: PoseidonView, say: Speaker) -> Canvas:
    board, changes = view.board, changes_in(view)
    order = outlook.order_of(view) | dict.fromkeys(board.unfounded, "waiting")
    headings = tuple(say(f"column-{name}") for name in (*COLUMNS, *FOOTER))
    canvas = Canvas(_background(view.pack, len(order), len(board.players), headings), marks=view.marks)
    _draw_track(canvas, view, changes)
    for row, (key, status) in enumerate(order.items()):
        y = TABLE_TOP + (row + 1.5) * ROW
        if status == "acting":
            canvas.fill(0, y - ROW / 2, 188, y + ROW / 2, art.GOLD)
        canvas.centre(art.status_mark(status), 15, y)
        _draw_changes(canvas, view, changes, key, y)
        _draw_nation(canvas, view, say, key, y)
    bottom = TABLE_TOP + (len(order) + 1) * ROW
    for seat, player in enumerate(board.players):
        x, width = _seat_column(len(board.players), seat)
        canvas.centre(token(seat, 36), x, TABLE_TOP + ROW / 2)
        for line, figure in enumerate((outlook.holdings(view, seat), player.cash, view.scores[seat])):
            colour = art.DEEP if FOOTER[line] == "worth" else art.INK
            canvas.text(x, bottom + (line + 0.5) * FOOTER_ROW, figure, 26, colour, within=width - 10)
        canvas.part(f"fortune-{seat}", x - width / 2 + 6, bottom, width - 12, len(FOOTER) * FOOTER_ROW + 4)
    _draw_key(canvas, view, say, changes, bottom)
    _draw_supply(canvas, view, say, changes)
    return canvas


def _seat_column(players: int, seat: int) -> tuple[float, int]:
    width = (WIDTH - SEATS_LEFT) // players
    return SEATS_LEFT + (seat + 0.5) * width, width


def track_layout(view: PoseidonView) -> tuple[dict[int, Box], dict[str, Point]]:
    """Place the track's spaces and the nations on them. A space holds two to a column, and widens for more."""
    nations = view.board.nations.values()
    stacks = {space: [each.id for each in nations if each.prestige == space] for space in view.pack.track}
    extra = {space: max(0, (len(stack) - 1) // 2) * (TOKEN + 2) for space, stack in stacks.items()}
    narrow = (WIDTH - 8 - sum(extra.values())) / len(stacks)
    spaces: dict[int, Box] = {}
    tokens: dict[str, Point] = {}
    left = 4.0
    for space, stack in stacks.items():
        spaces[space] = (left + 1, TRACK_TOP, left + narrow + extra[space] - 1, TABLE_TOP - 2)
        for depth, key in enumerate(stack):
            tokens[key] = (left + narrow / 2 + depth // 2 * (TOKEN + 2), TRACK_TOP + 49 + depth % 2 * (TOKEN + 3))
        left += narrow + extra[space]
    return spaces, tokens


def _draw_track(canvas: Canvas, view: PoseidonView, changes: Changes) -> None:
    spaces, tokens = track_layout(view)
    for space, (left, top, right, bottom) in spaces.items():
        canvas.put(art.plate(round(right - left), round(bottom - top), art.SHALLOWS), left, top)
        canvas.text((left + right) / 2, top + 15, space, 25, art.DEEP, within=round(right - left))
        canvas.part(f"prestige-{space}", left - 4, top, right - left + 8, bottom - top)
    for key, point in tokens.items():
        if (key, "prestige") in changes.cells:
            canvas.centre(art.halo(TOKEN + 10), *point)
    for key, point in tokens.items():
        canvas.centre(
            art.marker(art.colour_of(view.pack, key), view.pack.nation[key].letter.upper(), TOKEN), *point
        )


def _draw_changes(canvas: Canvas, view: PoseidonView, changes: Changes, key: str, y: float) -> None:
    players = len(view.board.players)
    columns: dict[str | int, tuple[float, int]] = {seat: _seat_column(players, seat) for seat in range(players)}
    columns.update({"name": (108, 160), **COLUMNS}.items())
    for column, (x, width) in columns.items():
        canvas.part(f"{key}-{column}", x - width / 2, y - ROW / 2, width, ROW)
        if (key, column) in changes.cells:
            canvas.centre(art.plate(width - 6, ROW - 6, art.CHANGED), x, y)


def _draw_nation(canvas: Canvas, view: PoseidonView, say: Speaker, key: str, y: float) -> None:
    pack, board = view.pack, view.board
    nation, card = board.nations.get(key), pack.nation[key]
    colour, ink = (art.colour_of(pack, key), art.INK) if nation else (art.GREY, art.GREY)
    canvas.centre(art.marker(colour, card.letter.upper(), TOKEN), 47, y)
    canvas.text(69, y - 1, say(noun(nation=key)), 27, ink, "l", 118)
    canvas.text(COLUMNS["potentials"][0], y - 1, (nation or card).potentials, 27, ink)
    if nation is None:
        return
    canvas.text(COLUMNS["treasury"][0], y - 1, nation.treasury, 27, ink)
    canvas.text(COLUMNS["pool"][0], y - 1, nation.pool, 27, ink)
    canvas.text(COLUMNS["pays"][0], y - 1, would_pay(pack, board, nation), 29, art.CLAY)
    for place, ship in enumerate(nation.ships):
        canvas.centre(art.ship(colour, say(noun(ship=ship)), 35), COLUMNS["fleet"][0] + (place - 1) * 44, y)
    for seat, player in enumerate(board.players):
        x, _ = _seat_column(len(board.players), seat)
        if seat == nation.king:
            canvas.centre(art.crown(), x - 17, y - 2)
        if player.held(key):
            canvas.text(x + 13 if seat == nation.king else x, y - 1, player.held(key), 29, ink)


def _draw_key(canvas: Canvas, view: PoseidonView, say: Speaker, changes: Changes, top: int) -> None:
    used = dict.fromkeys(status for status in outlook.order_of(view).values() if status != "waiting")
    entries = [(art.status_mark(status), f"status-{status}") for status in used]
    if view.board.nations:
        entries.append((art.crown(), "status-king"))
    if changes.on_market:
        entries.append((art.plate(24, 24, art.CHANGED), "status-changed"))
    for place, (sprite, meaning) in enumerate(entries):
        x, y = 15 + place // 3 * 200, top + (place % 3 + 0.5) * FOOTER_ROW + 2
        canvas.centre(sprite, x, y)
        canvas.text(x + 20, y - 1, say(meaning), 24, art.SHORE, "l", 160)


def _draw_supply(canvas: Canvas, view: PoseidonView, say: Speaker, changes: Changes) -> None:
    top = canvas.image.height - SUPPLY_HEIGHT + 6
    for place, stack in enumerate(supply_of(view.board)):
        left, price = 6 + place * 138, view.pack.price[stack.ship]
        canvas.centre(art.ship(art.CLAY, say(noun(ship=stack.ship)), 48), left + 34, top + 33)
        if stack.ship in changes.ships:
            canvas.centre(art.plate(46, 28, art.CHANGED), left + 98, top + 19)
        canvas.text(left + 98, top + 18, f"×{stack.count}", 26, art.INK if stack.ship in changes.ships else WHITE)
        canvas.text(left + 98, top + 47, price, 26, art.GOLD, within=58)
        canvas.part(f"ship-{stack.ship}", left - 6, top - 2, 146, SUPPLY_HEIGHT - 2)
        if stack.scraps:
            canvas.text(left + 66, top + 77, say("picture-scraps", old=stack.scraps), 24, WHITE, within=134)


@lru_cache(maxsize=6)
def _background(pack: PoseidonPack, rows: int, players: int, headings: tuple[str, ...]) -> Image.Image:
    bottom = TABLE_TOP + (rows + 1) * ROW
    shore = bottom + len(FOOTER) * FOOTER_ROW + 12
    pen = Pen(WIDTH, shore + SUPPLY_HEIGHT - 6, art.PAPER, scale=1)
    art.draw_frieze(pen, WIDTH)
    for row in range(0, rows, 2):
        pen.box((0, TABLE_TOP + (row + 1) * ROW, WIDTH, TABLE_TOP + (row + 2) * ROW), art.STRIPE)
    for heading, (x, width) in zip(headings, COLUMNS.values(), strict=False):
        pen.text(x, TABLE_TOP + ROW / 2 + 2, heading, 23, art.CLAY, within=width + 4)
    for seat in range(players):
        middle, width = _seat_column(players, seat)
        edge = middle - width / 2
        pen.line([(edge, TABLE_TOP + 6), (edge, shore)], art.OFF_LAND if seat else art.SHORE, 2)
    pen.line([(0, bottom), (WIDTH, bottom)], art.SHORE, 2)
    for line, heading in enumerate(headings[len(COLUMNS) :]):
        pen.text(SEATS_LEFT - 10, bottom + (line + 0.5) * FOOTER_ROW, heading, 24, art.CLAY, "rm")
    pen.box((0, shore, WIDTH, shore + SUPPLY_HEIGHT), art.DEEP)
    for left in range(0, WIDTH, 22):
        pen.wedge((left, shore - 6, left + 22, shore + 6), 180, 360, art.DEEP)
    return indexed(pen.finish(), art.palette_of(pack))
