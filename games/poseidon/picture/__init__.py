"""Chooses between the map and the market."""

from games.core.text import Speaker
from games.poseidon.picture.map_picture import draw_map
from games.poseidon.picture.market_picture import draw_market
from games.poseidon.view import PoseidonView, page_shown


def picture_of(view: PoseidonView, say: Speaker, page: str) -> bytes:
    shown = page_shown(view, page)
    canvas = draw_market(view, say) if shown == "market" else draw_map(view, say, close=shown == "close")
    return canvas.png()
