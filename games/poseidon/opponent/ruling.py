"""How the computer runs its nations' treasuries and fleets."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.contract import Advice
from games.core.text import Text
from games.poseidon.components import ENDLESS, ship_word
from games.poseidon.rules import kings, phases, voyages
from games.poseidon.rules.prestige import shifted
from games.poseidon.rules.trade import STAYING
from games.poseidon.state import FLEET_LIMIT, LAST_ROUND, Nation
from games.poseidon.view import PoseidonView

NOTHING_BETTER = Text("because-nothing-better")


def _rounds_left(view: PoseidonView) -> int:
    return LAST_ROUND - view.board.nation_round


def _next_price(view: PoseidonView) -> int:
    return view.pack.price[view.board.supply[0]] if view.board.supply else 0


def _doomed(view: PoseidonView, ship: int, within: int = 3) -> bool:
    """Whether one of the next few ships of the supply will scrap this one."""
    return any(ship in phases.scraps(view.board, coming) for coming in view.board.supply[:within])


def _at_risk(view: PoseidonView, nation: Nation) -> bool:
    return all(_doomed(view, ship, within=5) for ship in nation.ships)


def _cramped(nation: Nation) -> bool:
    return len(nation.ships) < FLEET_LIMIT and sum(nation.ships) <= len(nation.posts)


def cards(view: PoseidonView, chance: Chance) -> Iterator[Advice]:
    pack, board, seat = view.pack, view.board, view.waiting_for[0]
    card, player, reason = pack.card[board.queue[0]], board.players[seat], Text("because-card-pays")
    income = 0 if card.survives else card.income[board.phase - 1]
    for nation in sorted(board.ruled_by(seat), key=lambda nation: -player.held(nation.id)):
        held, home = player.held(nation.id), pack.nation[nation.id].home
        spot = card.hex or max((home, *nation.posts), key=lambda spot: pack.hex[spot].value)
        near = (
            min(pack.chart(len(board.players)).distances(post).get(spot, 9) for post in (home, *nation.posts)) <= 2
        )
        if (
            card.power == "gift"
            and _next_price(view) - card.amount <= nation.treasury < _next_price(view)
            and board.phase > 1
        ) or (card.power == "wind" and nation.ships and (card.survives or not _rounds_left(view) or not income)):
            yield Advice(f"use {nation.id}", reason)
        elif (
            card.power in ("post", "landing", "double")
            and near
            and held * voyages.value_of(pack, board, spot) > income
        ):
            yield Advice(f"use {spot if card.power == 'double' else nation.id}", reason)
    yield Advice("keep", Text("because-income"))


def allowance(view: PoseidonView, chance: Chance) -> Iterator[Advice]:
    assert view.seat is not None
    nations = [nation for nation in view.board.ruled_by(view.seat) if nation.treasury]
    # Leave a treasury alone where the allowance would put the next ship out of its reach.
    spare = [n.id for n in nations if not 0 <= n.treasury - _next_price(view) < kings.allowance_of(view.board, n)]
    if len(spare) == len(nations):
        words = "all"
    elif spare:
        words = f"from {'+'.join(spare)}"
    else:
        words = "none"
    yield Advice(f"allowance {words}", Text("because-allowance"))


def trade(view: PoseidonView, chance: Chance) -> Iterator[Advice]:
    board, nation = view.board, view.board.nation
    if board.route:
        yield Advice("drop", Text("because-best-route"))
    assert view.best is not None
    rise = shifted(view.pack, nation.prestige, 1) - nation.prestige
    sailing = (view.best.value + rise) * board.players[nation.king].held(nation.id)
    short = _next_price(view) - nation.treasury
    if _rounds_left(view) and _at_risk(view, nation) and short > 0:
        uncovered = short - nation.potentials * nation.prestige
        if uncovered > sailing or (short <= STAYING[board.phase] and _rounds_left(view) > 1):
            yield Advice("stay", Text("because-saving"))
    # One round in port is worth it if that buys the range for posts that the fleet cannot reach.
    if _rounds_left(view) >= 3 and 0 < short <= STAYING[board.phase] and _cramped(nation):
        yield Advice("stay", Text("because-range"))
    yield Advice("sail best", Text("because-sailing"))


def ships(view: PoseidonView, chance: Chance) -> Iterator[Advice]:
    board, nation = view.board, view.board.nation
    wanted_range = 2 * len(nation.posts) + 3
    if board.supply and _rounds_left(view) and ENDLESS not in nation.ships:
        top, reason = board.supply[0], Text("because-range")
        lasting = sum(ship for ship in nation.ships if not _doomed(view, ship))
        yield from (Advice(f"tradein {ship}", reason) for ship in nation.ships if top == ENDLESS)
        if lasting < wanted_range and not (
            nation.ships and _doomed(view, top) and nation.treasury < 2 * _next_price(view)
        ):
            yield Advice("ship", reason)
    if board.supply and not nation.ships:
        yield Advice("ship", Text("because-must"))
        for seller in sorted(board.nations.values(), key=lambda seller: seller.king != nation.king):
            if len(seller.ships) > 1 and (
                seller.king == nation.king or nation.treasury >= _asking_price(view, seller, seller.ships[0])
            ):
                price = min(nation.treasury, _asking_price(view, seller, seller.ships[0]))
                yield Advice(f"offer {seller.id} {ship_word(seller.ships[0])} {price}", Text("because-cheaper"))
        yield Advice("rescue", Text("because-must"))
    yield Advice("end", NOTHING_BETTER)


def _asking_price(view: PoseidonView, seller: Nation, ship: int) -> int:
    """Price a ship: half if about to be scrapped, more than new if good, and its replacement too if the last."""
    price = view.pack.price[ship] // 2 if _doomed(view, ship) else view.pack.price[ship] * 5 // 4
    return price if len(seller.ships) > 1 else max(price, _next_price(view) + 200)


def answer_offer(view: PoseidonView, chance: Chance) -> Iterator[Advice]:
    board, offer = view.board, view.board.offer
    assert offer is not None
    if view.seat not in board.asked:
        yield Advice("withdraw", NOTHING_BETTER)
    elif offer.countered:
        fair = offer.price <= view.pack.price[offer.ship] or (
            not board.nation.ships and offer.price < _next_price(view)
        )
        yield Advice("accept", Text("because-fair")) if fair else Advice("refuse", Text("because-unfair"))
    else:
        price = _asking_price(view, board.nations[offer.seller], offer.ship)
        yield (
            Advice("accept", Text("because-fair"))
            if offer.price >= price
            else Advice(f"counter {price}", Text("because-unfair"))
        )
        yield Advice("refuse", Text("because-unfair"))


def issue(view: PoseidonView, chance: Chance) -> Iterator[Advice]:
    assert view.seat is not None
    nation = kings.undecided(view.board, view.sealed, view.seat)[0]
    count = min(view.board.issue_limit, max(0, nation.potentials - 3))
    yield Advice(f"issue {nation.id} {count}", Text("because-capital"))


def without_trades(view: PoseidonView) -> str | None:
    """Choose the forced purchase where `ships` might ask for a trade in its place; otherwise None."""
    board = view.board
    stranded = board.step == "ships" and not board.nation.ships and board.nation.treasury < _next_price(view)
    return "rescue" if stranded else None
