"""What the sheet and the pictures both read from a view: the page, the order of nations, circles and ships."""

from collections.abc import Sequence
from typing import Literal

from games.poseidon.rules import exploring
from games.poseidon.state import CORRECTED, HOLDING_LIMIT
from games.poseidon.view import PoseidonView

Status = Literal["done", "acting", "next", "waiting"]
NATION_STEPS = ("explore", "trade", "ships", "offer", "issue", "raise")


def page_of(view: PoseidonView, page: str) -> str:
    """Choose the page: the one asked for if it has something to show, or else the one for this step."""
    board = view.board
    if (
        page in ("map", "market")
        or (page == "homes" and board.unfounded)
        or (page == "pays" and offers_payouts(view))
    ):
        return page
    if view.best:
        return "voyage"
    if board.step == "explore":
        return "close"
    on_map = board.step == "trade" or (board.step == "cards" and view.seat in board.asked)
    return "map" if on_map else "market"


def depicted(view: PoseidonView, page: str) -> tuple[PoseidonView, str]:
    """A page looks the same to everyone, except that the map shows the king who is trading their best voyage."""
    shown = page_of(view, page)
    best = None if shown in ("market", "pays") else view.best
    return view.model_copy(update={"seat": None, "sealed": {}, "best": best}), shown


def offers_payouts(view: PoseidonView) -> bool:
    return view.board.step == "over" or any(payout.value for payout in view.payouts)


def order_of(view: PoseidonView) -> dict[str, Status]:
    """List the nations in the order of this round, which stays as it began while their prestige changes."""
    board = view.board
    if board.step not in NATION_STEPS:
        order: dict[str, Status] = dict.fromkeys(board.nations, "waiting")
        if order and board.step in ("cards", "allowance"):
            order[next(iter(order))] = "next"
        return order
    acting, *coming = board.queue
    if view.revision < CORRECTED:
        coming = [key for key in coming if not board.players[board.nations[key].king].bankrupt]
    traded = [payout.nation for payout in view.payouts if payout.round == board.nation_round]
    # A game that was stored without its payouts has only the prestige track to order those that are done.
    order = {key: "done" for key in (*traded, *board.nations) if key != acting and key not in coming}
    order[acting] = "acting"
    for key in coming:
        order[key] = "next" if key == coming[0] else "waiting"
    return order


def holdings(view: PoseidonView, seat: int) -> str:
    """Write a seat's merchants against the limit, as "11/15". Where the limit is per nation, just count them."""
    players = view.board.players
    held = sum(players[seat].merchants.values())
    return str(held) if "as-printed" in view.variants else f"{held}/{HOLDING_LIMIT[len(players)]}"


def free_circles(view: PoseidonView, spot: str) -> int:
    """Count the circles of a hex that can be built on now."""
    pack, board = view.pack, view.board
    if exploring.cannot_enter(pack, board, spot) or spot in exploring.closing_cards(pack, board):
        return 0
    return max(0, min(pack.hex[spot].circles, board.phase) - len(exploring.occupants(pack, board, spot)))


def route_shown(view: PoseidonView) -> Sequence[str]:
    """Choose the route for the map: the one being plotted, the best, or the last, unless a nation is exploring."""
    board = view.board
    if board.step == "explore":
        return ()
    voyage = view.best or board.last_voyage
    return board.route or (voyage.route if voyage else ())


def received(view: PoseidonView, number: int | None = None) -> list[int]:
    """Add up what voyages have paid each seat, in one nation round or in all."""
    payouts = [payout for payout in view.payouts if number in (None, payout.round)]
    return [sum(payout.by_seat[seat] for payout in payouts) for seat in range(len(view.board.players))]
