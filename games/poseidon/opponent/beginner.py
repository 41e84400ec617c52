"""The `easy` player. It founds at a round price, buys what paid most, never sells, and sails whenever it can."""

from games.poseidon.opponent import habit, investing, navigating
from games.poseidon.opponent.mind import Mind
from games.poseidon.rules import founding
from games.poseidon.state import KINGS_MERCHANTS

LIKED_PRICE = 100
MOST_NATIONS = 2
FEWEST_ROUNDS = 4
"""With fewer rounds left it founds nothing."""


def choose(mind: Mind) -> str:
    board = mind.board
    match board.step:
        case "draft":
            return f"card {board.unsold[mind.roll(range(len(board.unsold)))]}"
        case "market" if not board.bought:
            return _founding(mind) or _purchase(mind) or ("end" if board.dealt else "pass")
        case "cards":
            return "keep"
        case "explore":
            return _exploring(mind)
        case "trade" if not board.route:
            return "sail best"
    return habit.choose(mind)


def _founding(mind: Mind) -> str | None:
    board = mind.board
    enough = len(board.ruled_by(mind.seat)) >= min(MOST_NATIONS, board.merchant_round)
    if enough or not board.unfounded or mind.rounds_left < FEWEST_ROUNDS:
        return None
    nation = board.unfounded[0]
    prices = [
        price
        for price in mind.pack.track
        if founding.FEWEST_ISSUED * price >= mind.next_price
        and not founding.cannot_buy(mind.table, mind.seat, nation, KINGS_MERCHANTS, price)
    ]
    if not prices:
        return None
    price = min(prices, key=lambda price: abs(price - LIKED_PRICE))
    return f"found {nation} {price} {founding.FEWEST_ISSUED} {KINGS_MERCHANTS}"


def _purchase(mind: Mind) -> str | None:
    affordable = investing.Market(mind).affordable()
    return f"buy {max(affordable, key=lambda nation: nation.earned).id}" if affordable else None


def _exploring(mind: Mind) -> str:
    """Build on the first good neighbour, without looking at what lies behind it."""
    moves = navigating.moves(mind, 3)
    posts = [words for words in moves if words.startswith("settle")]
    return posts[mind.roll(range(len(posts)))] if posts else moves[0]
