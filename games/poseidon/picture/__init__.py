"""Chooses the picture for a page."""

from games.core.text import Speaker
from games.poseidon.picture.map_picture import draw_map
from games.poseidon.picture.market_picture import draw_market
from games.poseidon.picture.payouts_picture import draw_payouts
from games.poseidon.telling.outlook import page_of
from games.poseidon.view import PoseidonView


def picture_of(view: PoseidonView, say: Speaker, page: str) -> bytes:
    shown = page_of(view, page)
    if shown == "market":
        return draw_market(view, say).png()
    if shown == "pays":
        return draw_payouts(view, say).png()
    return draw_map(view, say, shown).png()
