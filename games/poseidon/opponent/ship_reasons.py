"""The reasons for buying and selling ships, or not."""

from dataclasses import replace

from games.core.text import Text
from games.poseidon.opponent import fleets
from games.poseidon.opponent.habit import ship_of
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.rules import phases, rescue
from games.poseidon.rules.earnings import next_voyage
from games.poseidon.state import FLEET_LIMIT


def _with_fleet(knowledge: SeatKnowledge, fleet: list[int], phase: int) -> Text:
    """Say what this fleet gives the acting nation that its own does not."""
    pack, board, nation = knowledge.pack, knowledge.board, knowledge.board.nation
    if not knowledge.rounds_left and not nation.ships:
        return Text("because-must", nation=nation.id)
    before = next_voyage(pack, board, nation.id, nation.ships)
    after = next_voyage(pack, replace(board, phase=phase), nation.id, fleet)
    if not nation.ships:
        return Text("because-first-ship", nation=nation.id, pays=after)
    if after > before and knowledge.rounds_left:
        return Text("because-range", nation=nation.id, before=before, after=after)
    if max(fleet) > max(nation.ships) and max(nation.ships) in phases.SCRAPS.values():
        return Text("because-newer", nation=nation.id, old=max(nation.ships))
    return Text("because-fleet", nation=nation.id, ship=sorted(fleet))


def purchase(knowledge: SeatKnowledge, trade_in: str = "") -> Text:
    board, top = knowledge.board, knowledge.board.supply[0]
    fleet, scrapped = list(board.nation.ships), phases.scraps(board, top)
    if trade_in:
        fleet.remove(ship_of(trade_in))
    fleet = [ship for ship in fleet if ship not in scrapped]
    gain = _with_fleet(knowledge, [*fleet, top], max(phases.phases_started(board, top), default=board.phase))
    rivals = [key for key in phases.stranded(board, scrapped) if board.nations[key].king != knowledge.seat]
    if not rivals:
        return gain
    blow = Text("because-stranding", nation=rivals)
    return Text("two-sentences", first=gain, second=blow) if knowledge.rounds_left else blow


def no_purchase(knowledge: SeatKnowledge) -> Text:
    nation = knowledge.board.nation
    if not knowledge.rounds_left:
        return Text("because-last-round", nation=nation.id)
    pays = next_voyage(knowledge.pack, knowledge.board, nation.id, nation.ships)
    if not knowledge.board.supply or len(nation.ships) >= FLEET_LIMIT:
        return Text("because-no-more-ships", nation=nation.id, pays=pays)
    if nation.treasury < knowledge.next_price:
        return Text("because-too-dear", price=knowledge.next_price, treasury=nation.treasury)
    return Text("because-saving", nation=nation.id, pays=pays, treasury=nation.treasury)


def forced_purchase(knowledge: SeatKnowledge) -> Text:
    issued, owed = rescue.terms(knowledge.table, knowledge.board.nation)
    return Text("because-rescue", nation=knowledge.board.nation.id, issued=issued, amount=owed)


def offer(knowledge: SeatKnowledge, seller: str, ship: str, price: str) -> Text:
    board, nation = knowledge.board, knowledge.board.nation
    gain = _with_fleet(knowledge, [*nation.ships, ship_of(ship)], board.phase)
    if fleets.is_stranded(knowledge):
        gain = Text("because-cheaper", amount=rescue.terms(knowledge.table, knowledge.board.nation)[1])
        if (missing := rescue.missing(knowledge.table, knowledge.board.nation)) > 0:
            gain = Text("because-ruin", missing=missing)
    if board.nations[seller].king != knowledge.seat:
        return gain
    return Text("two-sentences", first=gain, second=Text("because-own-seller", seller=seller, price=int(price)))


def accepting(knowledge: SeatKnowledge) -> Text:
    board, terms = knowledge.board, knowledge.board.offer
    assert terms is not None
    if terms.countered:
        return _with_fleet(knowledge, [*board.nation.ships, terms.ship], board.phase)
    treasury = board.nations[terms.seller].treasury + terms.price
    return Text("because-funds", nation=terms.seller, treasury=treasury, price=knowledge.next_price)


def declining(knowledge: SeatKnowledge, _: str = "") -> Text:
    board, terms = knowledge.board, knowledge.board.offer
    assert terms is not None
    if knowledge.seat == board.nation.king:
        return Text(
            "because-keeping-money", nation=board.nation.id, price=terms.price, new=knowledge.pack.price[terms.ship]
        )
    seller = board.nations[terms.seller]
    fleet = list(seller.ships)
    fleet.remove(terms.ship)
    before, after = (next_voyage(knowledge.pack, board, seller.id, ships) for ships in (seller.ships, fleet))
    return Text(
        "because-keeping-ship", seller=seller.id, before=before, after=after, new=knowledge.pack.price[terms.ship]
    )
