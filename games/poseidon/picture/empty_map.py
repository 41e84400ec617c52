"""The map for proofreading: every printed figure and coordinate, with the mistakes framed."""

from games.core.drafts import Draft
from games.core.drawing.canvas import MARK, Canvas
from games.core.drawing.tokens import WHITE
from games.core.text import Speaker
from games.poseidon.components import Hex, PoseidonPack
from games.poseidon.picture import art, printed_map
from games.poseidon.picture.backdrop import centres, sea

KEY = ("proof-west", "proof-temple", "proof-unread")


def draw_empty_map(draft: Draft[PoseidonPack], say: Speaker) -> bytes:
    """A hex that something names and the map lacks is drawn where it would be."""
    named = {spot for bar in draft.pack.bars for spot in bar} | {nation.home for nation in draft.pack.nations}
    named |= {card.hex for card in draft.pack.cards if card.hex}
    missing = [Hex(at=spot, circles=1) for spot in sorted(named - draft.pack.hex.keys())]
    typed = {key: getattr(draft.pack, key) for key in PoseidonPack.model_fields}
    typed["hexes"] += tuple(missing)
    pack = PoseidonPack.model_construct(**typed)
    faulty = [entry.at for entry in pack.hexes if draft.mistakes_in(entry)]
    faulty += [spot for bar in pack.bars if bar[1] not in pack.grid.adjacent(bar[0]) for spot in bar]
    background = sea(pack, False)
    size = max(520, background.width), background.height + 30 * len(KEY) + 10
    canvas = Canvas(background, size)
    for spot in (*faulty, *(entry.at for entry in missing)):
        canvas.centre(art.hexagon(54, pack.grid.flat, None, MARK), *centres(pack)[spot])
    printed_map.draw_bars(canvas, pack, pack.hex)
    for entry in pack.hex.values():
        _draw_hex(canvas, pack, entry, unread=entry in draft.guessed or entry.at not in draft.pack.hex)
    printed_map.draw_names(canvas, pack, pack.hex, say.language)
    for nation in pack.nations:
        home = art.marker(art.colour_of(pack, nation.id), nation.letter.upper(), printed_map.CIRCLE + 2, True)
        place = printed_map.circle(pack.hex[nation.home], 0, pack.grid.flat, *centres(pack)[nation.home])
        canvas.centre(home, *place)
    for card in pack.cards:
        printed_map.draw_card_sign(canvas, pack, card)
    for row, key in enumerate(KEY):
        canvas.text(12, background.height + 20 + 30 * row, say(key), 24, WHITE, "l", size[0] - 24)
    return canvas.png()


def _draw_hex(canvas: Canvas, pack: PoseidonPack, entry: Hex, unread: bool) -> None:
    (x, y), flat = centres(pack)[entry.at], pack.grid.flat
    if unread:
        canvas.centre(art.value_badge("?", art.PAPER), x, y - 29)
    elif entry.temple:
        canvas.centre(art.value_badge(entry.donation, art.GOLD, size=30), x + 4, y - 30)
        canvas.text(
            x, y + 22, "/".join(map(str, entry.temple)), 23, art.CLAY, within=80 if flat else 92, halo=WHITE
        )
    elif entry.circles or entry.value:
        canvas.centre(printed_map.figures(entry, flat, entry.circles, 0), x, y)
    if entry.name:
        canvas.text(x - 17, y - 27 + 4 * flat, entry.at.upper(), 17, art.DEEP, "r", 27 if flat else 40, WHITE)
    if entry.west:
        canvas.text(x + 21, y - 27, "W", 19, art.CLAY, "l", halo=WHITE)
