"""The moves that `strong` tries out: the habit's, and the few others that a good player would weigh."""

from collections.abc import Callable, Iterator

from games.poseidon.components import ENDLESS, ship_word
from games.poseidon.opponent import fleets, habit, investing, navigating, ruling, ventures
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.rules import founding, kings, phases, rescue, shipyard
from games.poseidon.state import KINGS_MERCHANTS, Step

PRICES_TRIED = 4
OTHERS_TRIED = 3


def candidates(knowledge: SeatKnowledge) -> list[str]:
    others = _ALTERNATIVES[knowledge.board.step](knowledge) if knowledge.seat in knowledge.board.asked else ()
    return list(dict.fromkeys([habit.choose(knowledge), *others]))


def _draft(knowledge: SeatKnowledge) -> Iterator[str]:
    return (f"card {card}" for card in knowledge.board.unsold)


def _market(knowledge: SeatKnowledge) -> Iterator[str]:
    board = knowledge.board
    if board.bought:
        return
    market = investing.Market(knowledge)
    affordable = market.affordable()
    yield from (f"buy {nation.id}" for nation in affordable[:OTHERS_TRIED])
    yield from _foundings(knowledge, market.interest)
    if board.dealt:
        return
    yield "pass"
    if not affordable:
        for worse in market.spare[:2]:
            if any(better is not worse and market.fits(better, worse) for better in market.offered):
                yield f"sell {worse.id} 1"


def _foundings(knowledge: SeatKnowledge, interest: float) -> Iterator[str]:
    """The most promising terms, each for the best nation, and the first for the next best too."""
    if not knowledge.board.unfounded:
        return
    room = founding.room_for(knowledge.table, knowledge.seat, "")
    plans = sorted(ventures.plans(knowledge, knowledge.player.cash, room, interest, bar=0), reverse=True)[
        :PRICES_TRIED
    ]
    for plan in plans:
        yield from map(plan.words, ventures.nations(knowledge, plan.issued)[: 2 if plan is plans[0] else 1])
    for plan in plans[:2]:
        smallest = plan._replace(issued=founding.FEWEST_ISSUED, bought=KINGS_MERCHANTS)
        yield smallest.words(ventures.nations(knowledge, smallest.issued)[0])


def _crown(knowledge: SeatKnowledge) -> Iterator[str]:
    yield from ("take", "leave")


def _forced_sales(knowledge: SeatKnowledge) -> Iterator[str]:
    yield from investing.forced_sales(knowledge)[:OTHERS_TRIED]


def _cards(knowledge: SeatKnowledge) -> Iterator[str]:
    uses = sorted(ruling.uses(knowledge, knowledge.pack.card[knowledge.board.queue[0]]), reverse=True)
    yield "keep"
    yield from (f"use {target}" for gain, target in uses[:2] if gain > 0)


def _allowance(knowledge: SeatKnowledge) -> Iterator[str]:
    yield "allowance all"


def _explore(knowledge: SeatKnowledge) -> Iterator[str]:
    yield from navigating.moves(knowledge, 2)


def _trade(knowledge: SeatKnowledge) -> Iterator[str]:
    board, nation = knowledge.board, knowledge.board.nation
    if board.route:
        return
    yield "sail best"
    saving = knowledge.rounds_left and nation.treasury < knowledge.next_price and ENDLESS not in nation.ships
    if saving or knowledge.stake(nation) < 1:
        yield "stay"


def _ships(knowledge: SeatKnowledge) -> Iterator[str]:
    board, nation = knowledge.board, knowledge.board.nation
    if nation.ships or not board.supply:
        yield "end"
    elif fleets.is_stranded(knowledge) and rescue.missing(knowledge.table, knowledge.board.nation) <= 0:
        yield "rescue"
    if board.supply and (knowledge.rounds_left or not nation.ships or phases.scraps(board, board.supply[0])):
        old = fleets.best_trade_in(knowledge, nation)
        if not shipyard.cannot_buy(knowledge.table):
            yield "ship"
        if old and not shipyard.cannot_buy(knowledge.table, old):
            yield f"tradein {ship_word(old)}"
    for seller in fleets.sellers(knowledge):
        spare = len(seller.ships) > 1 and knowledge.rounds_left
        if seller.king == knowledge.seat and (spare or not nation.ships):
            yield from (fleets.offer(seller, min(seller.ships), price) for price in (1, nation.treasury))


def _issue(knowledge: SeatKnowledge) -> Iterator[str]:
    nation = kings.undecided(knowledge.board, knowledge.table.state.sealed, knowledge.seat)[0]
    most = min(knowledge.board.issue_limit, nation.potentials)
    return (f"issue {nation.id} {count}" for count in (0, most // 2, most))


def _answers(knowledge: SeatKnowledge) -> Iterator[str]:
    yield from ("accept", "refuse")


_ALTERNATIVES: dict[Step, Callable[[SeatKnowledge], Iterator[str]]] = {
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
