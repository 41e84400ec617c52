"""The moves that `strong` tries out and a hint compares: the habit's, and the few others that a good player would weigh."""

from collections.abc import Iterator

from games.core.tree import Pick, holds
from games.poseidon.components import ENDLESS, ship_word
from games.poseidon.opponent import fleets, habit, investing, navigating, ruling, ventures
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.rules import founding, kings, offers, phases, rescue
from games.poseidon.state import KINGS_MERCHANTS

PRICES_TRIED = 4
OTHERS_TRIED = 3
ALWAYS_WEIGHED = ("take", "leave", "keep", "allowance all", "sail best", "accept", "refuse", "pass", "end")
"""Wherever the menu holds them."""


def candidates(knowledge: SeatKnowledge, moves: Pick, *more: str) -> list[str]:
    others = (words for words in (*_others(knowledge), *ALWAYS_WEIGHED, *more) if holds(moves, words))
    return list(dict.fromkeys([habit.choose(knowledge), *others]))


def _others(knowledge: SeatKnowledge) -> Iterator[str]:
    board = knowledge.board
    match board.step:
        case "draft":
            yield from (f"card {card}" for card in board.unsold)
        case "market" if not board.bought:
            yield from _market(knowledge)
        case "raise":
            yield from investing.forced_sales(knowledge)[:OTHERS_TRIED]
        case "cards":
            uses = sorted(ruling.uses(knowledge, knowledge.pack.card[board.queue[0]]), reverse=True)
            yield from (f"use {target}" for gain, target in uses[:2] if gain > 0)
        case "explore":
            yield from navigating.moves(knowledge, OTHERS_TRIED)
        case "trade":
            nation = board.nation
            saving = (
                knowledge.rounds_left and nation.treasury < knowledge.next_price and ENDLESS not in nation.ships
            )
            if saving or knowledge.stake(nation) < 1:
                yield "stay"
        case "ships":
            yield from _ships(knowledge)
        case "issue":
            nation = kings.undecided(board, knowledge.table.state.sealed, knowledge.seat)[0]
            most = kings.most_issued(board, nation)
            yield from (f"issue {nation.id} {count}" for count in (0, most // 2, most))


def _market(knowledge: SeatKnowledge) -> Iterator[str]:
    market = investing.Market(knowledge)
    affordable = market.affordable()
    yield from (f"buy {nation.id}" for nation in affordable[:OTHERS_TRIED])
    yield from _foundings(knowledge, market.interest)
    if not affordable and not knowledge.board.dealt:
        for worse in market.spare[:2]:
            if any(better is not worse and market.fits(better, worse) for better in market.offered):
                yield f"sell {worse.id} 1"


def _foundings(knowledge: SeatKnowledge, interest: float) -> Iterator[str]:
    """The most promising terms, each for the best nation, and the first for the next best too."""
    room = founding.room_for(knowledge.table, knowledge.seat, "")
    plans = sorted(ventures.plans(knowledge, knowledge.player.cash, room, interest, bar=0), reverse=True)
    for plan in plans[:PRICES_TRIED]:
        yield from map(plan.words, ventures.nations(knowledge, plan.issued)[: 2 if plan is plans[0] else 1])
    for plan in plans[:2]:
        smallest = plan._replace(issued=founding.FEWEST_ISSUED, bought=KINGS_MERCHANTS)
        yield smallest.words(ventures.nations(knowledge, smallest.issued)[0])


def _ships(knowledge: SeatKnowledge) -> Iterator[str]:
    board, nation = knowledge.board, knowledge.board.nation
    if rescue.missing(knowledge.table, nation) <= 0:
        yield "rescue"
    if board.supply and (knowledge.rounds_left or not nation.ships or phases.scraps(board, board.supply[0])):
        yield "ship"
        if old := fleets.best_trade_in(knowledge, nation):
            yield f"tradein {ship_word(old)}"
    for seller in offers.sellers(knowledge.table):
        spare = len(seller.ships) > 1 and knowledge.rounds_left
        if seller.king == knowledge.seat and (spare or not nation.ships):
            yield from (fleets.offer(seller, min(seller.ships), price) for price in (1, nation.treasury))
