"""What a seat can count on: its ready missions, and the turn in which it could complete them."""

from collections.abc import Iterator

from games.andromeda.rules.missions import obstacle
from games.andromeda.view import AndromedaView
from games.core.assets import Asset
from games.core.text import Text


def assets(view: AndromedaView) -> Iterator[Asset]:
    board, hand, seat = view.board, view.hand, view.seat
    if seat is None:
        return
    own = [hand.mission] if hand.mission and hand.answer != "~swap" else []
    ready = [key for key in (*own, *board.open_missions) if obstacle(view.pack, board, seat, key) is None]
    yield from (Asset(("mission", key), Text("warn-spoiled", mission=key)) for key in ready)
    yield from (Asset(("mission", key)) for key in board.players[seat].completed)
    if seat in view.waiting_for and board.step in ("actions", "completing"):
        yield Asset("turn", Text("warn-mission", mission=ready) if ready else None)
