"""The `easy` player. It founds at a round price, buys what paid most, never sells, and sails whenever it can."""

from games.poseidon.opponent import habit, investing, navigating
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.rules import founding
from games.poseidon.state import KINGS_MERCHANTS

LIKED_PRICE = 100
MOST_NATIONS = 2
FEWEST_ROUNDS = 4
"""With fewer rounds left it founds nothing."""


def choose(knowledge: SeatKnowledge) -> str:
    board = knowledge.board
    match board.step:
        case "draft":
            return f"card {board.unsold[knowledge.roll(range(len(board.unsold)))]}"
        case "market" if not board.bought:
            return _founding(knowledge) or _purchase(knowledge) or ("end" if board.dealt else "pass")
        case "cards":
            return "keep"
        case "explore":
            return _exploring(knowledge)
        case "trade" if not board.route:
            return "sail best"
    return habit.choose(knowledge)


def _founding(knowledge: SeatKnowledge) -> str | None:
    board = knowledge.board
    enough = len(board.ruled_by(knowledge.seat)) >= min(MOST_NATIONS, board.merchant_round)
    if enough or not board.unfounded or knowledge.rounds_left < FEWEST_ROUNDS:
        return None
    nation = board.unfounded[0]
    prices = [
        price
        for price in knowledge.pack.track
        if founding.FEWEST_ISSUED * price >= knowledge.next_price
        and not founding.cannot_buy(knowledge.table, knowledge.seat, nation, KINGS_MERCHANTS, price)
    ]
    if not prices:
        return None
    price = min(prices, key=lambda price: abs(price - LIKED_PRICE))
    return f"found {nation} {price} {founding.FEWEST_ISSUED} {KINGS_MERCHANTS}"


def _purchase(knowledge: SeatKnowledge) -> str | None:
    affordable = investing.Market(knowledge).affordable()
    return f"buy {max(affordable, key=lambda nation: nation.earned).id}" if affordable else None


def _exploring(knowledge: SeatKnowledge) -> str:
    """Build on the first good neighbour, without looking at what lies behind it."""
    moves = navigating.moves(knowledge, 3)
    posts = [words for words in moves if words.startswith("settle")]
    return posts[knowledge.roll(range(len(posts)))] if posts else moves[0]
