"""The Aegean: a cached coast and grid, with the pieces on top."""

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw

from games.core.drawing.canvas import Canvas, indexed
from games.core.drawing.pen import Pen, Point, regular, rounded
from games.core.drawing.tokens import WHITE
from games.core.text import Speaker
from games.poseidon.components import Hex, PoseidonPack
from games.poseidon.picture import art
from games.poseidon.rules import exploring, voyages
from games.poseidon.sea_map import row_and_column
from games.poseidon.view import PoseidonView

SIZE = (1104, 986)
CLOSE_UP = (600, 450)
RADIUS = 100 / 3**0.5
CIRCLE = 24


def centre(spot: str) -> Point:
    row, column = row_and_column(spot)
    return 52 + 100 * column + 50 * (row % 2), 60 + 1.5 * RADIUS * row


def colour_of(pack: PoseidonPack, nation: str) -> str:
    return art.NATION_COLOURS[list(pack.nation).index(nation)]


def _circle(entry: Hex, index: int) -> Point:
    x, y = centre(entry.at)
    return x + (index - (entry.circles - 1) / 2) * (CIRCLE + (entry.circles < 4)), y + 24


def draw_map(view: PoseidonView, say: Speaker, close: bool) -> Canvas:
    pack, board = view.pack, view.board
    chart = pack.chart(len(board.players))
    canvas = Canvas(_sea(pack, len(board.players) == 2))
    if board.step == "explore":
        canvas.centre(art.hex_outline(52, colour_of(pack, board.nation.id)), *centre(board.nation.explorer))
    if board.step == "explore" and board.moves_left:
        for spot in chart.lanes[board.nation.explorer]:
            if not exploring.cannot_enter(pack, board, spot):
                canvas.centre(art.hex_outline(52, art.GOLD), *centre(spot))
    voyage = None if board.step == "explore" and close else view.best or board.last_voyage
    if board.route:
        _draw_route(canvas, board.route, colour_of(pack, board.nation.id))
    elif voyage:
        _draw_route(canvas, voyage.route, colour_of(pack, voyage.nation))
    for entry in (pack.hex[spot] for spot in chart.lanes):
        if entry.name or entry.circles or entry.temple:
            canvas.centre(_place(entry, say.language), *centre(entry.at))
    _draw_pieces(canvas, view)
    if close:
        corner = [
            max(0, min(whole - part, round(middle - part / 2)))
            for whole, part, middle in zip(SIZE, CLOSE_UP, centre(board.nation.explorer), strict=True)
        ]
        canvas.image = canvas.image.crop((corner[0], corner[1], corner[0] + CLOSE_UP[0], corner[1] + CLOSE_UP[1]))
    return canvas


def _draw_pieces(canvas: Canvas, view: PoseidonView) -> None:
    pack, board = view.pack, view.board
    taken: dict[str, int] = {}

    def occupy(spot: str, nation: str, home: bool) -> None:
        colour = colour_of(pack, nation) if nation in board.nations else art.GREY
        canvas.centre(
            art.marker(colour, pack.nation[nation].letter.upper(), CIRCLE + 2, home),
            *_circle(pack.hex[spot], taken.get(spot, 0)),
        )
        taken[spot] = taken.get(spot, 0) + 1

    for card in pack.nations_for(len(board.players)):
        occupy(card.home, card.id, home=True)
    for nation in board.nations.values():
        spots = [*nation.posts, nation.new_home] if nation.new_home else nation.posts
        for spot in spots:
            occupy(spot, nation.id, home=spot == nation.new_home)
    for spot in board.doubled:
        canvas.centre(art.value_badge(2 * pack.hex[spot].value, art.GOLD), centre(spot)[0], centre(spot)[1] - 29)
    for card_id in (card for player in board.players for card in player.cards):
        if closed := pack.card[card_id].hex:
            canvas.text(
                centre(closed)[0], centre(closed)[1] + 24, card_id.upper(), 24, art.CLAY, within=70, halo=WHITE
            )
    for temple in pack.temples:
        givers = [nation for nation in board.nations.values() if temple.at in nation.donated]
        for index, nation in enumerate(givers if board.phase < voyages.TEMPLES_CLOSE else ()):
            x, y = centre(temple.at)
            giver = art.marker(colour_of(pack, nation.id), pack.nation[nation.id].letter.upper(), 17)
            canvas.centre(giver, x + (index - (len(givers) - 1) / 2) * 14, y + 45)
    _draw_explorers(canvas, view)


def _draw_explorers(canvas: Canvas, view: PoseidonView) -> None:
    pack, board = view.pack, view.board
    moving = board.nation.id if board.step == "explore" else None
    moored: dict[str, int] = {}
    for nation in sorted(board.nations.values(), key=lambda nation: nation.id == moving):
        (x, y), berth = centre(nation.explorer), moored.get(nation.explorer, 0)
        moored[nation.explorer] = berth + 1
        sprite = art.ship(
            colour_of(pack, nation.id), pack.nation[nation.id].letter.upper(), 34 if nation.id == moving else 28
        )
        canvas.centre(sprite, x + (29, -29)[berth % 2], y - 25 + berth // 2 * 9)


def _draw_route(canvas: Canvas, route: Sequence[str], colour: str) -> None:
    for (x, y), (to_x, to_y) in pairwise(map(centre, route)):
        canvas.centre(art.wake(round(to_x - x), round(to_y - y), colour), (x + to_x) / 2, (y + to_y) / 2)


@lru_cache(maxsize=160)
def _place(entry: Hex, language: str) -> Image.Image:
    """A hex's name, value and circles, or its temple. It is drawn over a voyage, so that it stays readable."""
    pen, x, y = Pen(104, 104), 52, 52
    if entry.temple:
        art.draw_temple(pen, x, y - 28, art.GOLD if entry.donation else WHITE)
        pays = "/".join(map(str, entry.temple))
        pen.text(
            x, y + 22, f"{entry.donation} › {pays}" if entry.donation else pays, 20, art.CLAY, within=92, halo=WHITE
        )
    elif entry.circles:
        pen.disc(x, y - 29, 15.5, art.PAPER, art.INK, 1.5)
        pen.text(x, y - 30, str(entry.value), 26, art.INK)
    for index in range(entry.circles):
        pen.disc(_circle(entry, index)[0] - centre(entry.at)[0] + x, y + 24, CIRCLE / 2, WHITE, art.INK, 1.5)
    if entry.name:
        pen.text(x, y - 2, entry.name.in_language(language), 21, art.INK, within=92, halo=WHITE)
    return pen.finish()


def _coast(pack: PoseidonPack, sea: str, land: str, shallows: str | None) -> Pen:
    pen = Pen(*SIZE, sea, scale=2)
    stored = (
        json.loads(Path(__file__).with_name("coast.json").read_text())["outlines"]
        if pack.backdrop == "aegean"
        else []
    )
    outlines = [rounded([(x + 2, y + 2) for x, y in zip(flat[::2], flat[1::2], strict=True)], 1) for flat in stored]
    if shallows:
        for outline in outlines:
            pen.shape(outline, None, shallows, 11)
    for outline in outlines:
        pen.shape(outline, land, art.SHORE, 1.4)
    return pen


@lru_cache(maxsize=4)
def _sea(pack: PoseidonPack, two_players: bool) -> Image.Image:
    """Draw the map's background, darker where it is out of play."""
    outside = _coast(pack, art.OFF_SEA, art.OFF_LAND, None).finish()
    chart, pen = pack.chart(2 if two_players else 4), _coast(pack, art.SEA, art.LAND, art.SHALLOWS)
    in_play = Image.new("L", SIZE)
    for entry in (pack.hex[spot] for spot in chart.lanes):
        x, y = centre(entry.at)
        pen.shape(regular(x, y, RADIUS, 6), art.DEEP if entry.far else None, art.GRID, 1.5)
        if not entry.name:
            pen.text(x, y + 34, entry.at.upper(), 18, art.DEEP)
        ImageDraw.Draw(in_play).polygon(regular(x, y, RADIUS + 1.5, 6), 255)
    for first, second in (bar for bar in pack.bars if set(bar) <= set(chart.lanes)):
        (ax, ay), (bx, by) = centre(first), centre(second)
        along = ((by - ay) * 0.25, (ax - bx) * 0.25)
        pen.line(
            [((ax + bx) / 2 + along[0] * side, (ay + by) / 2 + along[1] * side) for side in (1, -1)], art.INK, 8
        )
    return indexed(Image.composite(pen.finish(), outside, in_play), art.PALETTE)
