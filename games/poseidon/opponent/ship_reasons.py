"""The reasons for buying and selling ships, or not."""

from dataclasses import replace

from games.core.text import Text
from games.poseidon.opponent import fleets
from games.poseidon.opponent.habit import ship_of
from games.poseidon.opponent.mind import Mind
from games.poseidon.rules import phases, rescue
from games.poseidon.rules.earnings import next_voyage
from games.poseidon.state import FLEET_LIMIT


def _with_fleet(mind: Mind, fleet: list[int], phase: int) -> Text:
    """Say what this fleet gives the acting nation that its own does not."""
    pack, board, nation = mind.pack, mind.board, mind.board.nation
    if not mind.rounds_left and not nation.ships:
        return Text("because-must", nation=nation.id)
    before = next_voyage(pack, board, nation.id, nation.ships)
    after = next_voyage(pack, replace(board, phase=phase), nation.id, fleet)
    if not nation.ships:
        return Text("because-first-ship", nation=nation.id, pays=after)
    if after > before and mind.rounds_left:
        return Text("because-range", nation=nation.id, before=before, after=after)
    if max(fleet) > max(nation.ships) and max(nation.ships) in phases.SCRAPS.values():
        return Text("because-newer", nation=nation.id, old=max(nation.ships))
    return Text("because-fleet", nation=nation.id, ship=sorted(fleet))


def purchase(mind: Mind, trade_in: str = "") -> Text:
    board, top = mind.board, mind.board.supply[0]
    fleet, scrapped = list(board.nation.ships), phases.scraps(board, top)
    if trade_in:
        fleet.remove(ship_of(trade_in))
    fleet = [ship for ship in fleet if ship not in scrapped]
    gain = _with_fleet(mind, [*fleet, top], max(phases.phases_started(board, top), default=board.phase))
    rivals = [key for key in phases.stranded(board, scrapped) if board.nations[key].king != mind.seat]
    if not rivals:
        return gain
    blow = Text("because-stranding", nation=rivals)
    return Text("two-sentences", first=gain, second=blow) if mind.rounds_left else blow


def no_purchase(mind: Mind) -> Text:
    nation = mind.board.nation
    if not mind.rounds_left:
        return Text("because-last-round", nation=nation.id)
    pays = next_voyage(mind.pack, mind.board, nation.id, nation.ships)
    if not mind.board.supply or len(nation.ships) >= FLEET_LIMIT:
        return Text("because-no-more-ships", nation=nation.id, pays=pays)
    if nation.treasury < mind.next_price:
        return Text("because-too-dear", price=mind.next_price, treasury=nation.treasury)
    return Text("because-saving", nation=nation.id, pays=pays, treasury=nation.treasury)


def forced_purchase(mind: Mind) -> Text:
    issued, owed = rescue.terms(mind.table, mind.board.nation)
    return Text("because-rescue", nation=mind.board.nation.id, issued=issued, amount=owed)


def offer(mind: Mind, seller: str, ship: str, price: str) -> Text:
    board, nation = mind.board, mind.board.nation
    gain = _with_fleet(mind, [*nation.ships, ship_of(ship)], board.phase)
    if fleets.is_stranded(mind):
        gain = Text("because-cheaper", amount=rescue.terms(mind.table, mind.board.nation)[1])
        if (missing := rescue.missing(mind.table, mind.board.nation)) > 0:
            gain = Text("because-ruin", missing=missing)
    if board.nations[seller].king != mind.seat:
        return gain
    return Text("two-sentences", first=gain, second=Text("because-own-seller", seller=seller, price=int(price)))


def accepting(mind: Mind) -> Text:
    board, terms = mind.board, mind.board.offer
    assert terms is not None
    if terms.countered:
        return _with_fleet(mind, [*board.nation.ships, terms.ship], board.phase)
    treasury = board.nations[terms.seller].treasury + terms.price
    return Text("because-funds", nation=terms.seller, treasury=treasury, price=mind.next_price)


def declining(mind: Mind, _: str = "") -> Text:
    board, terms = mind.board, mind.board.offer
    assert terms is not None
    if mind.seat == board.nation.king:
        return Text(
            "because-keeping-money", nation=board.nation.id, price=terms.price, new=mind.pack.price[terms.ship]
        )
    seller = board.nations[terms.seller]
    fleet = list(seller.ships)
    fleet.remove(terms.ship)
    before, after = (next_voyage(mind.pack, board, seller.id, ships) for ships in (seller.ships, fleet))
    return Text(
        "because-keeping-ship", seller=seller.id, before=before, after=after, new=mind.pack.price[terms.ship]
    )
