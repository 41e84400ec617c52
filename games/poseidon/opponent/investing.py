"""How the computer handles its own money."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.contract import Advice
from games.core.text import Text
from games.poseidon.rules import market as rules
from games.poseidon.rules.prestige import shifted
from games.poseidon.state import HOLDING_LIMIT, LAST_ROUND, Nation
from games.poseidon.view import PoseidonView

NEW_NATION_EARNS = 9
WORTH_SWAPPING = 35
LAST_FOUNDING = 4


def draft(view: PoseidonView, chance: Chance) -> Iterator[Advice]:
    cards = [view.pack.card[card] for card in view.board.unsold]
    worth = {card.id: 3 * card.income[0] - card.price + chance.below(40) for card in cards}
    yield Advice(f"card {max(worth, key=worth.__getitem__)}", Text("because-income"))


def _outlook(view: PoseidonView, prestige: int, earns: float, idle: int) -> float:
    """What one merchant should gain by the end of the game."""
    voyages = max(0, LAST_ROUND - view.board.nation_round - idle)
    return voyages * earns + shifted(view.pack, prestige, voyages * 3 // 4) - prestige


def _gain(view: PoseidonView, nation: Nation) -> float:
    return _outlook(view, nation.prestige, max(nation.earned, NEW_NATION_EARNS), idle=not nation.ships)


def market(view: PoseidonView, chance: Chance) -> Iterator[Advice]:
    board, seat = view.board, view.waiting_for[0]
    player = board.players[seat]
    if not board.bought:
        yield from _founding(view, seat, chance)
        # While cash is short, what counts is the gain for the money; once the holding limit binds, the gain itself.
        rich = player.cash > 150 * (HOLDING_LIMIT[len(board.players)] - sum(player.merchants.values()))
        offered = [n for n in board.nations.values() if n.pool and n.id not in (*player.sold, *player.founded)]
        offered.sort(key=lambda nation: -_gain(view, nation) / (1 if rich else nation.prestige))
        yield from (Advice(f"buy {nation.id}", Text("because-return", nation=nation.id)) for nation in offered)
        if not board.dealt:
            yield from _making_room(view, seat, offered)
    yield Advice("end" if board.dealt else "pass", Text("because-nothing-better"))


def _founding_prices(view: PoseidonView) -> list[int]:
    """List prices to found at, from one that buys the next ship outright down to one whose potentials could."""
    board, track = view.board, view.pack.track
    ship = view.pack.price[board.supply[min(2, len(board.supply) - 1)]] if board.supply else 0
    enough = next((price for price in track if 5 * price >= ship * 1.25 + 250), track[-1])
    return [price for price in reversed(track) if ship / 8 <= price <= enough] or [enough]


def _founding(view: PoseidonView, seat: int, chance: Chance) -> Iterator[Advice]:
    board, cash = view.board, view.board.players[seat].cash
    if not board.unfounded or board.merchant_round > LAST_FOUNDING:
        return
    nation = chance.choice(board.unfounded)
    for price in _founding_prices(view):
        for issued in (7, 5)[cash < 6 * price :]:
            yield Advice(f"found {nation} {price} {issued} {(issued + 1) // 2}", Text("because-found"))


def _making_room(view: PoseidonView, seat: int, offered: list[Nation]) -> Iterator[Advice]:
    """Sell the weakest holding, to found a nation with the money or to buy a clearly better merchant."""
    board, player = view.board, view.board.players[seat]
    spare = [n for n in board.nations.values() if n.king != seat and player.held(n.id)]
    if not spare:
        return
    worst = min(spare, key=lambda nation: _gain(view, nation))
    if board.unfounded and board.merchant_round <= LAST_FOUNDING and not player.founded:
        over = sum(player.merchants.values()) + 3 - HOLDING_LIMIT[len(board.players)]
        count = max(over, -((player.cash - 3 * _founding_prices(view)[-1]) // worst.prestige))
        yield Advice(f"sell {worst.id} {count}", Text("because-to-found"))
    for nation in offered:
        if (
            _gain(view, nation) > _gain(view, worst) + WORTH_SWAPPING
            and nation.prestige <= player.cash + worst.prestige
        ):
            yield Advice(f"sell {worst.id} 1", Text("because-return", nation=nation.id))


def crown(view: PoseidonView, chance: Chance) -> Iterator[Advice]:
    nation, supply = view.board.nation, view.board.supply
    means = nation.treasury + nation.potentials * nation.prestige
    if nation.ships or not supply or means >= view.pack.price[supply[0]]:
        yield Advice("take", Text("because-crown"))
    yield Advice("leave", Text("because-debts"))


def raise_cash(view: PoseidonView, chance: Chance) -> Iterator[Advice]:
    board, seat = view.board, view.waiting_for[0]
    for nation in sorted(board.nations.values(), key=lambda nation: (nation.king == seat, _gain(view, nation))):
        for count in range(rules.sellable(board, seat, nation), 0, -1):
            yield Advice(f"sell {nation.id} {count}", Text("because-least-loss"))
