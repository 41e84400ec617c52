"""The market page: the nations' means, the ships for sale, and the figures for the decision at hand."""

from collections.abc import Iterator

from games.core.text import Speaker, Text
from games.core.view import SEAT_MARKS, Section
from games.poseidon.components import ship_sign
from games.poseidon.rules.card_texts import card_terms, card_text, power_alone
from games.poseidon.rules.earnings import voyage_income, would_pay
from games.poseidon.rules.phases import scraps, stranded, supply_of
from games.poseidon.rules.ship_texts import stack_figures
from games.poseidon.telling import outlook
from games.poseidon.telling.changes import changes_in
from games.poseidon.telling.sheet.rounds import key_section, next_lines
from games.poseidon.view import PoseidonView

STATUS_MARKS = {"done": "✅ ", "acting": "▶️ ", "next": "⏭️ ", "waiting": ""}
SCRAPPING_SOON = 2


def nations(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    """What goes with every page: the nations in their order, and the rounds to come."""
    board, order = view.board, outlook.order_of(view)
    lines = [STATUS_MARKS[status] + nation_line(view, say, key) for key, status in order.items()]
    if board.unfounded:
        lines.append(say("unfounded-line", nation=board.unfounded))
    yield Section(say("nations-heading"), tuple(lines))
    yield Section(say("next-heading"), tuple(next_lines(board, say)))
    yield key_section(say, [say("key-nation"), *order_key(view, say)])


def market_page(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    pack, board = view.pack, view.board
    if board.supply:
        items = [Text("supply-item", old=stack.scraps, **stack_figures(pack, stack)) for stack in supply_of(board)]
        yield Section(say("supply-heading"), (say("", items=items),))
    held = [card_text(pack.card[card]) for player in board.players for card in player.cards]
    terms = [card_terms(pack.card[card]) for card in board.unsold]
    yield Section(say("card-terms-heading"), tuple(map(say, (*held, *terms))))
    yield key_section(say, [say("key-market"), *([say("key-changed")] if changes_in(view).on_market else [])])
    powers = (say("power-line", id=card.upper(), power=power_alone(pack.card[card])) for card in board.unsold)
    yield Section(say("cards-heading"), tuple(powers), near=True)
    if view.seat in board.asked:
        yield Section(say("glance-heading"), (*_own_income(view, say), *_doomed_fleets(view, say)), near=True)


def nation_line(view: PoseidonView, say: Speaker, key: str) -> str:
    nation = view.board.nations[key]
    figures = {name: getattr(nation, name) for name in ("prestige", "treasury", "pool", "potentials")}
    letter, pays = view.pack.nation[key].letter.upper(), would_pay(view.pack, view.board, nation)
    fleet = " ".join(f"⛵{ship_sign(ship)}" for ship in nation.ships) or Text("no-fleet-yet")
    line = say("nation-line", nation=key, letter=letter, pays=pays, fleet=fleet, **figures)
    return f"{SEAT_MARKS[nation.king]} {line}"


def order_key(view: PoseidonView, say: Speaker) -> list[str]:
    """Explain those marks of the order that are in use."""
    used = dict.fromkeys(status for status in outlook.order_of(view).values() if status != "waiting")
    return [" · ".join(STATUS_MARKS[status] + say(f"status-{status}") for status in used)] if used else []


def _doomed_fleets(view: PoseidonView, say: Speaker) -> list[str]:
    """Name the nations that one of the next few ships would leave without any."""
    board = view.board
    if board.step not in ("market", "crown", "ships", "issue") or not board.rounds_left:
        return []
    for ahead, ship in enumerate(board.for_sale[: SCRAPPING_SOON + 1]):
        old = scraps(board, ship)
        doomed = stranded(board, old)
        if board.step == "ships" and not ahead:
            # The button that buys it warns of the king's own nations.
            doomed = [key for key in doomed if board.nations[key].king != view.seat]
            if old and not doomed:
                return []
        if doomed:
            return [say("doomed-line", ahead=ahead, ship=ship, nation=doomed)]
    return []


def _own_income(view: PoseidonView, say: Speaker) -> Iterator[str]:
    board, seat = view.board, view.seat
    if seat is not None and board.step == "market" and (income := voyage_income(view.pack, board, seat)):
        yield say("own-line", income=income, rounds=board.rounds_left)
