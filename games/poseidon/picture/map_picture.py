"""The Aegean with the pieces on it: whole, or cut to the decision at hand."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from PIL.Image import Resampling

from games.core.drawing.canvas import Canvas
from games.core.drawing.pen import Pen, Point
from games.core.drawing.sprite import Sprite
from games.core.drawing.tokens import WHITE
from games.core.text import Speaker
from games.poseidon.components import Hex
from games.poseidon.picture import art
from games.poseidon.picture.backdrop import centre, sea
from games.poseidon.rules import exploring, phases, voyages
from games.poseidon.telling import outlook
from games.poseidon.telling.changes import Changes, changes_in
from games.poseidon.view import PoseidonView

CLOSE_UP = (600, 450)
MARGIN = 80
CIRCLE = 24
NAME_SIZE, NAME_WIDTH = 28, 92


def draw_map(view: PoseidonView, say: Speaker, page: str) -> Canvas:
    """Draw the page `map`, `close`, `voyage` or `homes`."""
    pack, board, changes = view.pack, view.board, changes_in(view)
    lanes = pack.chart(len(board.players)).lanes
    canvas = Canvas(sea(pack, len(board.players) == 2), marks=view.marks)
    route = () if page == "homes" else outlook.route_shown(view)
    homes = {pack.nation[key].home: key for key in board.unfounded} if page == "homes" else {}
    _draw_choices(canvas, view)
    _draw_route(canvas, route)
    for entry in (pack.hex[spot] for spot in lanes):
        if entry.circles or entry.temple:
            opened = len(exploring.occupants(pack, board, entry.at)) + outlook.free_circles(view, entry.at)
            canvas.centre(_place(entry, opened, board.phase if entry.temple else 0), *centre(entry.at))
    for entry in (pack.hex[spot] for spot in lanes):
        if entry.name:
            x, y = centre(entry.at)
            canvas.centre(_name(entry.name.in_language(say.language)), x, y - 2)
    _draw_cards(canvas, view, changes)
    _draw_posts(canvas, view, changes)
    _draw_donors(canvas, view, changes)
    _draw_explorers(canvas, view, changes)
    for spot, key in homes.items():
        _draw_home(canvas, view, spot, key)
    _draw_bars(canvas, view)
    if view.best:
        _draw_takings(canvas, view, route)
    left = top = 0.0
    if page == "close":
        left, top = _crop(canvas, [board.nation.explorer])
    elif page == "voyage":
        left, top = _crop(canvas, [*route, *lanes[route[-1]]] if board.route else route)
    elif page == "homes":
        left, top = _crop(canvas, [spot for home in homes for spot in (home, *lanes[home])])
    for spot in lanes:
        x, y = centre(spot)
        canvas.part(spot, x - left - 54, y - top - 55, 108, 104)
    return canvas


def _crop(canvas: Canvas, spots: Iterable[str]) -> Point:
    """Cut the map to these hexes, in the shape of a close-up as far as the map allows. Return the cut's corner."""
    axes = list(zip(*map(centre, spots), strict=True))
    zoom = max(
        1, *((max(axis) - min(axis) + 2 * MARGIN) / least for axis, least in zip(axes, CLOSE_UP, strict=True))
    )
    edges = []
    for axis, least, whole in zip(axes, CLOSE_UP, canvas.image.size, strict=True):
        length = min(whole, round(least * zoom))
        start = max(0, min(whole - length, round((min(axis) + max(axis) - length) / 2)))
        edges.append((start, start + length))
    (left, right), (top, bottom) = edges
    canvas.image = canvas.image.crop((left, top, right, bottom))
    return left, top


def _draw_choices(canvas: Canvas, view: PoseidonView) -> None:
    """Outline the exploration ship's hex, and those that it can step to."""
    pack, board = view.pack, view.board
    if board.step != "explore":
        return
    here = board.nation.explorer
    canvas.centre(art.hexagon(52, None, art.colour_of(pack, board.nation.id)), *centre(here))
    for spot in pack.chart(len(board.players)).lanes[here]:
        if board.moves_left and not exploring.cannot_enter(pack, board, spot):
            canvas.centre(art.hexagon(52, None, art.GOLD), *centre(spot))


def _draw_bars(canvas: Canvas, view: PoseidonView) -> None:
    """Draw the black bars over the pieces, so that none hides one."""
    lanes = view.pack.chart(len(view.board.players)).lanes
    for first, second in (bar for bar in view.pack.bars if set(bar) <= set(lanes)):
        (x, y), (to_x, to_y) = centre(first), centre(second)
        canvas.centre(
            art.wake(round((to_y - y) / 2), round((x - to_x) / 2), art.INK, 8), (x + to_x) / 2, (y + to_y) / 2
        )


def _draw_route(canvas: Canvas, route: Sequence[str]) -> None:
    # The band is broader than a name is high, so that it still shows where it runs behind one.
    for colour, breadth in ((WHITE, 34), (art.ROUTE, 27)):
        for (x, y), (to_x, to_y) in pairwise(map(centre, [*route[:1], *route])):
            wake = art.wake(round(to_x - x), round(to_y - y), colour, breadth)
            canvas.centre(wake, (x + to_x) / 2, (y + to_y) / 2)


def _draw_home(canvas: Canvas, view: PoseidonView, spot: str, key: str) -> None:
    """Cover the hex with the nation's colour and letter, large enough to find on the whole map."""
    pack, (x, y) = view.pack, centre(spot)
    canvas.centre(art.hexagon(53, art.colour_of(pack, key), WHITE), x, y)
    canvas.text(x, y + 13, pack.nation[key].letter.upper(), 68, WHITE)
    canvas.centre(art.value_badge(voyages.value_of(pack, view.board, spot), art.PAPER), x, y - 30)


def _draw_takings(canvas: Canvas, view: PoseidonView, route: Sequence[str]) -> None:
    for spot, prize in voyages.waters_of(view.pack, view.board, view.board.nation).prizes:
        if prize and spot in route:
            x, y = centre(spot)
            canvas.centre(art.value_badge(prize, art.ROUTE, WHITE, 40), x, y - 32)


def _circle(entry: Hex, index: int) -> Point:
    x, y = centre(entry.at)
    return x + (index - (entry.circles - 1) / 2) * (CIRCLE + (entry.circles < 4)), y + 24


def _draw_cards(canvas: Canvas, view: PoseidonView, changes: Changes) -> None:
    pack, board = view.pack, view.board
    for spot in board.doubled:
        x, y = centre(spot)
        if spot in changes.doubled:
            canvas.centre(art.halo(46), x, y - 29)
        canvas.centre(art.value_badge(voyages.value_of(pack, board, spot), art.GOLD), x, y - 29)
    for card in (pack.card[key] for player in board.players for key in player.cards):
        if card.hex:
            x, y = centre(card.hex)
            canvas.centre(art.plate(32, 22, art.CLAY, 5, WHITE), x, y + 45)
            canvas.text(x, y + 44, card.id.upper(), 20, WHITE)


def _draw_posts(canvas: Canvas, view: PoseidonView, changes: Changes) -> None:
    pack, board = view.pack, view.board
    pieces = []
    for spot in pack.chart(len(board.players)).lanes:
        for index, key in enumerate(exploring.occupants(pack, board, spot)):
            pieces.append((key, spot, _circle(pack.hex[spot], index)))
    for key, spot, point in pieces:
        if (key, spot) in changes.pieces:
            canvas.centre(art.halo(CIRCLE + 18), *point)
    for key, spot, point in pieces:
        card, nation = pack.nation[key], board.nations.get(key)
        colour = art.colour_of(pack, key) if nation else art.GREY
        home = nation is None or spot in (card.home, nation.new_home)
        canvas.centre(art.marker(colour, card.letter.upper(), CIRCLE + 2, home), *point)


def _draw_donors(canvas: Canvas, view: PoseidonView, changes: Changes) -> None:
    pack, board = view.pack, view.board
    if board.phase >= phases.TEMPLES_CLOSE:
        return
    for temple in pack.temples:
        donors = [nation.id for nation in board.nations.values() if temple.at in nation.donated]
        for index, key in enumerate(donors):
            x, y = centre(temple.at)
            x += (index - (len(donors) - 1) / 2) * 14
            if (key, temple.at) in changes.pieces:
                canvas.centre(art.halo(29), x, y + 45)
            canvas.centre(art.marker(art.colour_of(pack, key), pack.nation[key].letter.upper(), 17), x, y + 45)


def _draw_explorers(canvas: Canvas, view: PoseidonView, changes: Changes) -> None:
    pack, board = view.pack, view.board
    moving = board.nation.id if board.step == "explore" else None
    moored: dict[str, int] = {}
    for nation in sorted(board.nations.values(), key=lambda nation: nation.id == moving):
        (x, y), berth = centre(nation.explorer), moored.get(nation.explorer, 0)
        moored[nation.explorer] = berth + 1
        x, y, size = x + (28, -28)[berth % 2], y - 25 + berth // 2 * 9, 34 if nation.id == moving else 28
        if nation.id in changes.explorers:
            canvas.centre(art.halo(size + 12), x, y)
        canvas.centre(art.ship(art.colour_of(pack, nation.id), pack.nation[nation.id].letter.upper(), size), x, y)


@lru_cache(maxsize=256)
def _place(entry: Hex, opened: int, phase: int) -> Sprite:
    """Draw a hex's value and circles, of which `opened` are not closed, or its temple in this phase."""
    pen, x, y = Pen(104, 104), 52, 52
    if entry.temple and phase >= phases.TEMPLES_CLOSE:
        art.draw_temple(pen, x, y - 28, art.CLOSED, art.CLOSED)
        pen.text(x, y + 22, "0", 23, art.CLOSED, halo=WHITE)
    elif entry.temple:
        art.draw_temple(pen, x, y - 28, art.GOLD if entry.donation else WHITE)
        pays = str(entry.temple[phase - 1])
        pen.text(x, y + 22, f"{entry.donation} › {pays}" if entry.donation else pays, 23, art.CLAY, "mm", 92, WHITE)
    elif entry.circles:
        pen.disc(x, y - 29, 15.5, art.PAPER, art.INK, 1.5)
        pen.text(x, y - 30, str(entry.value), 26, art.INK)
    for index in range(entry.circles):
        across = _circle(entry, index)[0] - centre(entry.at)[0] + x
        if index < opened:
            pen.disc(across, y + 24, CIRCLE / 2, WHITE, art.INK, 1.5)
        else:
            art.draw_closed_circle(pen, across, y + 24)
    return pen.sprite()


@lru_cache(maxsize=256)
def _name(name: str) -> Sprite:
    """A long name is narrowed to its hex instead of made smaller, since a phone shows the map at a third."""
    pen = Pen(2 * NAME_WIDTH, 2 * NAME_SIZE)
    pen.text(NAME_WIDTH, NAME_SIZE, name, NAME_SIZE, art.INK, within=1.7 * NAME_WIDTH, halo=WHITE)
    image = pen.finish()
    left, _, right, _ = image.getbbox() or (0, 0, 1, 1)
    # Smoothing would add shades, and a tenth to the file's size.
    size = min(NAME_WIDTH, right - left), image.height
    return Sprite(image.resize(size, Resampling.NEAREST, (left, 0, right, image.height)))
