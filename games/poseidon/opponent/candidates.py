"""The moves that `strong` tries out: the habit's, and the few others that a good player would weigh."""

from collections.abc import Callable, Iterator

from games.poseidon.components import ENDLESS, ship_word
from games.poseidon.opponent import fleets, habit, investing, navigating, ruling, ventures
from games.poseidon.opponent.mind import Mind
from games.poseidon.rules import founding, kings, phases, rescue, shipyard
from games.poseidon.state import KINGS_MERCHANTS, Step

PRICES_TRIED = 4
OTHERS_TRIED = 3


def candidates(mind: Mind) -> list[str]:
    others = _ALTERNATIVES[mind.board.step](mind) if mind.seat in mind.board.asked else ()
    return list(dict.fromkeys([habit.choose(mind), *others]))


def _draft(mind: Mind) -> Iterator[str]:
    return (f"card {card}" for card in mind.board.unsold)


def _market(mind: Mind) -> Iterator[str]:
    board = mind.board
    if board.bought:
        return
    market = investing.Market(mind)
    affordable = market.affordable()
    yield from (f"buy {nation.id}" for nation in affordable[:OTHERS_TRIED])
    yield from _foundings(mind, market.interest)
    if board.dealt:
        return
    yield "pass"
    if not affordable:
        for worse in market.spare[:2]:
            if any(better is not worse and market.fits(better, worse) for better in market.offered):
                yield f"sell {worse.id} 1"


def _foundings(mind: Mind, interest: float) -> Iterator[str]:
    """The most promising terms, each for the best nation, and the first for the next best too."""
    if not mind.board.unfounded:
        return
    room = founding.room_for(mind.table, mind.seat, "")
    plans = sorted(ventures.plans(mind, mind.player.cash, room, interest, bar=0), reverse=True)[:PRICES_TRIED]
    for plan in plans:
        yield from map(plan.words, ventures.nations(mind, plan.issued)[: 2 if plan is plans[0] else 1])
    for plan in plans[:2]:
        smallest = plan._replace(issued=founding.FEWEST_ISSUED, bought=KINGS_MERCHANTS)
        yield smallest.words(ventures.nations(mind, smallest.issued)[0])


def _crown(mind: Mind) -> Iterator[str]:
    yield from ("take", "leave")


def _forced_sales(mind: Mind) -> Iterator[str]:
    yield from investing.forced_sales(mind)[:OTHERS_TRIED]


def _cards(mind: Mind) -> Iterator[str]:
    uses = sorted(ruling.uses(mind, mind.pack.card[mind.board.queue[0]]), reverse=True)
    yield "keep"
    yield from (f"use {target}" for gain, target in uses[:2] if gain > 0)


def _allowance(mind: Mind) -> Iterator[str]:
    yield "allowance all"


def _explore(mind: Mind) -> Iterator[str]:
    yield from navigating.moves(mind, 2)


def _trade(mind: Mind) -> Iterator[str]:
    board, nation = mind.board, mind.board.nation
    if board.route:
        return
    yield "sail best"
    saving = mind.rounds_left and nation.treasury < mind.next_price and ENDLESS not in nation.ships
    if saving or mind.stake(nation) < 1:
        yield "stay"


def _ships(mind: Mind) -> Iterator[str]:
    board, nation = mind.board, mind.board.nation
    if nation.ships or not board.supply:
        yield "end"
    elif fleets.is_stranded(mind) and rescue.missing(mind.table, mind.board.nation) <= 0:
        yield "rescue"
    if board.supply and (mind.rounds_left or not nation.ships or phases.scraps(board, board.supply[0])):
        old = fleets.best_trade_in(mind, nation)
        if not shipyard.cannot_buy(mind.table):
            yield "ship"
        if old and not shipyard.cannot_buy(mind.table, old):
            yield f"tradein {ship_word(old)}"
    for seller in fleets.sellers(mind):
        spare = len(seller.ships) > 1 and mind.rounds_left
        if seller.king == mind.seat and (spare or not nation.ships):
            yield from (fleets.offer(seller, min(seller.ships), price) for price in (1, nation.treasury))


def _issue(mind: Mind) -> Iterator[str]:
    nation = kings.undecided(mind.board, mind.table.state.sealed, mind.seat)[0]
    most = min(mind.board.issue_limit, nation.potentials)
    return (f"issue {nation.id} {count}" for count in (0, most // 2, most))


def _answers(mind: Mind) -> Iterator[str]:
    yield from ("accept", "refuse")


_ALTERNATIVES: dict[Step, Callable[[Mind], Iterator[str]]] = {
    "draft": _draft,
    "market": _market,
    "crown": _crown,
    "raise": _forced_sales,
    "cards": _cards,
    "allowance": _allowance,
    "explore": _explore,
    "trade": _trade,
    "ships": _ships,
    "issue": _issue,
    "offer": _answers,
}
