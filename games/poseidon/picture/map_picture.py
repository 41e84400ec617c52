"""The map with the pieces on it: whole, or cut to the decision at hand."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from games.core.drawing.canvas import Canvas
from games.core.drawing.pen import Point
from games.core.drawing.tokens import WHITE
from games.core.text import Speaker
from games.poseidon.components import PoseidonPack
from games.poseidon.picture import art, printed_map
from games.poseidon.picture.backdrop import centres, sea
from games.poseidon.picture.printed_map import CIRCLE
from games.poseidon.rules import exploring, phases, voyages
from games.poseidon.telling import outlook
from games.poseidon.telling.changes import Changes, changes_in
from games.poseidon.view import PoseidonView

CLOSE_UP = (600, 450)
MARGIN = 80


def draw_map(view: PoseidonView, say: Speaker, page: str) -> Canvas:
    """Draw the page `map`, `close`, `voyage` or `homes`."""
    pack, board, changes = view.pack, view.board, changes_in(view)
    lanes = pack.chart(len(board.players)).lanes
    canvas = Canvas(sea(pack, len(board.players) == 2), marks=view.marks)
    route = () if page == "homes" else outlook.route_shown(view)
    homes = {pack.nation[key].home: key for key in board.unfounded} if page == "homes" else {}
    _draw_choices(canvas, view)
    _draw_route(canvas, pack, route)
    for entry in (pack.hex[spot] for spot in lanes):
        if entry.circles or entry.temple:
            opened = len(exploring.occupants(pack, board, entry.at)) + outlook.free_circles(view, entry.at)
            figures = printed_map.figures(entry, pack.grid.flat, opened, board.phase if entry.temple else 0)
            canvas.centre(figures, *centres(pack)[entry.at])
    printed_map.draw_names(canvas, pack, lanes, say.language)
    _draw_doubled(canvas, view, changes)
    _draw_posts(canvas, view, changes)
    _draw_donors(canvas, view, changes)
    _draw_explorers(canvas, view, changes)
    for spot, key in homes.items():
        _draw_home(canvas, view, spot, key)
    # Over the pieces, so that none hides a bar.
    printed_map.draw_bars(canvas, pack, lanes)
    for key in (key for player in board.players for key in player.cards):
        printed_map.draw_card_sign(canvas, pack, pack.card[key])
    if view.best:
        _draw_takings(canvas, view, route)
    left = top = 0.0
    if page == "close":
        left, top = _crop(canvas, pack, [board.nation.explorer])
    elif page == "voyage":
        left, top = _crop(canvas, pack, [*route, *lanes[route[-1]]] if board.route else route)
    elif page == "homes":
        left, top = _crop(canvas, pack, [spot for home in homes for spot in (home, *lanes[home])])
    for spot in lanes:
        x, y = centres(pack)[spot]
        canvas.part(spot, x - left - 54, y - top - 55, 108, 104)
    return canvas


def _crop(canvas: Canvas, pack: PoseidonPack, spots: Iterable[str]) -> Point:
    """Cut the map to these hexes, in the shape of a close-up as far as the map allows. Return the cut's corner."""
    axes = list(zip(*map(centres(pack).__getitem__, spots), strict=True))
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
    canvas.centre(art.hexagon(52, pack.grid.flat, None, art.colour_of(pack, board.nation.id)), *centres(pack)[here])
    for spot in pack.chart(len(board.players)).lanes[here]:
        if board.moves_left and not exploring.cannot_enter(pack, board, spot):
            canvas.centre(art.hexagon(52, pack.grid.flat, None, art.GOLD), *centres(pack)[spot])


def _draw_route(canvas: Canvas, pack: PoseidonPack, route: Sequence[str]) -> None:
    # The band is broader than a name is high, so that it still shows where it runs behind one.
    for colour, breadth in ((WHITE, 34), (art.ROUTE, 27)):
        for (x, y), (to_x, to_y) in pairwise(map(centres(pack).__getitem__, [*route[:1], *route])):
            wake = art.wake(round(to_x - x), round(to_y - y), colour, breadth)
            canvas.centre(wake, (x + to_x) / 2, (y + to_y) / 2)


def _draw_home(canvas: Canvas, view: PoseidonView, spot: str, key: str) -> None:
    """Cover the hex with the nation's colour and letter, large enough to find on the whole map."""
    pack, (x, y), colour = view.pack, centres(view.pack)[spot], art.colour_of(view.pack, key)
    canvas.centre(art.hexagon(53, pack.grid.flat, colour, WHITE), x, y)
    canvas.text(x, y + 13, pack.nation[key].letter.upper(), 68, art.ink_on(colour))
    canvas.centre(art.value_badge(voyages.value_of(pack, view.board, spot), art.PAPER), x, y - 30)


def _draw_takings(canvas: Canvas, view: PoseidonView, route: Sequence[str]) -> None:
    for spot, prize in voyages.waters_of(view.pack, view.board, view.board.nation).prizes:
        if prize and spot in route:
            x, y = centres(view.pack)[spot]
            canvas.centre(art.value_badge(prize, art.ROUTE, WHITE, 40), x, y - 32)


def _draw_doubled(canvas: Canvas, view: PoseidonView, changes: Changes) -> None:
    pack, board = view.pack, view.board
    for spot in board.doubled:
        x, y = centres(pack)[spot]
        if spot in changes.doubled:
            canvas.centre(art.halo(46), x, y - 29)
        canvas.centre(art.value_badge(voyages.value_of(pack, board, spot), art.GOLD), x, y - 29)


def _draw_posts(canvas: Canvas, view: PoseidonView, changes: Changes) -> None:
    pack, board = view.pack, view.board
    pieces = []
    for spot in pack.chart(len(board.players)).lanes:
        for index, key in enumerate(exploring.occupants(pack, board, spot)):
            pieces.append(
                (key, spot, printed_map.circle(pack.hex[spot], index, pack.grid.flat, *centres(pack)[spot]))
            )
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
            x, y = centres(pack)[temple.at]
            x += (index - (len(donors) - 1) / 2) * 14
            if (key, temple.at) in changes.pieces:
                canvas.centre(art.halo(29), x, y + 45)
            canvas.centre(art.marker(art.colour_of(pack, key), pack.nation[key].letter.upper(), 17), x, y + 45)


def _draw_explorers(canvas: Canvas, view: PoseidonView, changes: Changes) -> None:
    pack, board = view.pack, view.board
    moving = board.nation.id if board.step == "explore" else None
    moored: dict[str, int] = {}
    for nation in sorted(board.nations.values(), key=lambda nation: nation.id == moving):
        (x, y), berth = centres(pack)[nation.explorer], moored.get(nation.explorer, 0)
        moored[nation.explorer] = berth + 1
        x, y, size = x + (28, -28)[berth % 2], y - 25 + berth // 2 * 9, 34 if nation.id == moving else 28
        if nation.id in changes.explorers:
            canvas.centre(art.halo(size + 12), x, y)
        canvas.centre(art.ship(art.colour_of(pack, nation.id), pack.nation[nation.id].letter.upper(), size), x, y)
