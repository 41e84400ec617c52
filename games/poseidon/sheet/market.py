"""The market page: the nations' means, the ships for sale, and the figures for the decision at hand."""

from collections.abc import Iterator

from games.core.text import Speaker, Text
from games.core.view import SEAT_MARKS, Section
from games.poseidon import outlook
from games.poseidon.changes import changes_in
from games.poseidon.components import card_text, ship_sign
from games.poseidon.rules.earnings import would_pay
from games.poseidon.rules.phases import losers, scraps, supply_of
from games.poseidon.sheet.rounds import discard_is_due, next_lines
from games.poseidon.state import Nation
from games.poseidon.view import PoseidonView

STATUS_MARKS = {"done": "✅ ", "acting": "▶️ ", "next": "⏭️ ", "waiting": ""}
SCRAPPING_SOON = 2


def market_page(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    board, order = view.board, outlook.order_of(view)
    nations = [STATUS_MARKS[status] + nation_line(view, say, key) for key, status in order.items()]
    if board.unfounded:
        nations.append(say("unfounded-line", nation=board.unfounded))
    yield Section(say("nations-heading"), tuple(nations))
    if board.supply:
        yield Section(say("supply-heading"), (say("", items=_supply_items(view)),))
    key = [say("key-market"), say("key-nation"), *order_key(view, say)]
    if changes_in(view).on_market:
        key.append(say("key-changed"))
    yield Section(say("key-heading"), tuple(key))
    if board.unsold:
        cards = tuple(f"🃏 {say(card_text(view.pack.card[card]))}" for card in board.unsold)
        yield Section(say("cards-heading"), cards, near=True)
    else:
        figures = (*_own_figures(view, say), *_doomed_fleets(view, say), *next_lines(board, say))
        yield Section(say("glance-heading"), figures, near=True)


def nation_line(view: PoseidonView, say: Speaker, key: str) -> str:
    nation = view.board.nations[key]
    figures = {name: getattr(nation, name) for name in ("prestige", "treasury", "pool", "potentials")}
    letter, pays = view.pack.nation[key].letter.upper(), would_pay(view.pack, view.board, key)
    line = say("nation-line", nation=key, letter=letter, pays=pays, fleet=_fleet(nation), **figures)
    return f"{SEAT_MARKS[nation.king]} {line}"


def _fleet(nation: Nation) -> str | Text:
    return " ".join(f"⛵{ship_sign(ship)}" for ship in nation.ships) or Text("no-fleet-yet")


def order_key(view: PoseidonView, say: Speaker) -> list[str]:
    """Explain those marks of the order that are in use."""
    used = dict.fromkeys(status for status in outlook.order_of(view).values() if status != "waiting")
    return [" · ".join(STATUS_MARKS[status] + say(f"status-{status}") for status in used)] if used else []


def _supply_items(view: PoseidonView) -> list[Text]:
    return [
        Text(
            "supply-item",
            count=stack.count,
            ship=stack.ship,
            price=view.pack.price[stack.ship],
            old=stack.scraps,
            scraps=len(stack.scraps),
        )
        for stack in supply_of(view.board)
    ]


def _doomed_fleets(view: PoseidonView, say: Speaker) -> list[str]:
    """Name the nations that one of the next few ships would leave without any."""
    board = view.board
    if board.step == "over":
        return []
    # A king who is buying has the top ship's effect in the note beside the question.
    noted = board.step == "ships" and view.seat in board.asked
    for_sale = board.supply[1:] if discard_is_due(board) else board.supply
    for ahead, ship in enumerate(for_sale[: SCRAPPING_SOON + 1]):
        old = scraps(board, ship)
        doomed = [key for key in losers(board, old) if set(board.nations[key].ships) <= set(old)]
        if doomed:
            return [] if noted and not ahead else [say("doomed-line", ahead=ahead, ship=ship, nation=doomed)]
    return []


def _own_figures(view: PoseidonView, say: Speaker) -> Iterator[str]:
    board, seat = view.board, view.seat
    if seat is None or seat not in board.asked or board.step not in ("market", "raise"):
        return
    player = board.players[seat]
    income = sum(count * would_pay(view.pack, board, key) for key, count in player.merchants.items())
    yield say("own-line", merchants=outlook.holdings(view, seat), income=income)
