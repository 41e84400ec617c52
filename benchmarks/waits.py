"""How often a person must come back to a four-player game, with and without standing orders.

Four simulated people play the computer's moves. A wait is a question for someone other than the person who last pressed
something. With orders, each takes every allowance, keeps their card, buys a nation until its pool or their cash runs out,
and passes the round once they can buy nothing more.
"""

from functools import partial
from math import inf
from statistics import fmean

import games
from benchmarks.size import sized
from games.core.chance import Chance
from games.engine import standing_orders
from games.engine.computer import autopilot
from games.poseidon.rules.founding import room_for

GAMES = sized(30, 1)
NOBODY = -1
MOST_MOVES = sized(inf, 40)


def _in_place_of(match: games.Match, seat: int, move: str) -> str | None:
    """The order that makes this move, and the ones that would follow from it."""
    board = match.position.state.board
    verb, *rest = move.split()
    if verb == "buy":
        nation, player = board.nations[rest[0]], board.players[seat]
        count = min(nation.pool, player.cash // nation.prestige, room_for(match.table, seat, nation.id))
        then = "pass" if _spent(match, seat, count, count * nation.prestige) else "ask"
        return f"buy{board.merchant_round} {nation.id} {player.held(nation.id) + count} {then}"
    return f"pass{board.merchant_round} watch" if verb == "pass" else None


def _spent(match: games.Match, seat: int, merchants: int = 0, cost: int = 0) -> bool:
    """Whether nothing more could be bought after this purchase."""
    board = match.position.state.board
    prices = [nation.prestige for nation in board.nations.values() if nation.pool] + [180] * bool(board.unfounded)
    return room_for(match.table, seat, "") <= merchants or board.players[seat].cash - cost < min(
        prices, default=10**6
    )


def _before_leaving(match: games.Match, seat: int) -> games.Match:
    """The orders that someone gives as their turn ends, since they know their next answers already."""
    board, given = match.position.state.board, {order.slot for order in standing_orders.orders_of(match, seat)}
    coming = board.merchant_round + (board.step != "market")
    words = [card for card in board.players[seat].cards if card not in given]
    words += ["always"] * ("allowance" not in given and bool(board.ruled_by(seat)))
    done = _spent(match, seat) if board.step == "market" else room_for(match.table, seat, "") == 0
    words += [f"pass{coming} watch"] * (done and coming <= 5 and f"market{coming}" not in given)
    for order in words:
        match = standing_orders.give(match, seat, order)
    return match


def poseidon_waits(seed: int, with_orders: bool) -> int:
    match, present, waits = games.start("poseidon", 4, seed), NOBODY, 0
    while match.waiting_for and match.position.number < MOST_MOVES:
        seat = present if present in match.waiting_for else match.waiting_for[0]
        waits, present, move = waits + (seat != present), seat, match.suggest(seat)
        order = _in_place_of(match, seat, move) if with_orders else None
        match = standing_orders.give(match, seat, order) if order else match.play(seat, move)
        if with_orders and match.waiting_for and seat not in match.waiting_for:
            match = _before_leaving(match, seat)
        while steps := autopilot.run(match, {}):
            match = games.Match(match.setup, steps[-1].position)
    return waits


def andromeda_waits(steps_counted: tuple[str, ...], seed: int, with_orders: bool) -> int:
    """Only waits that follow one another count: all who answer ahead are waited for at the same time."""
    match, present, waits = games.start("andromeda", 4, seed), NOBODY, 0
    while match.waiting_for and match.position.number < MOST_MOVES:
        seat, step = match.waiting_for[0], match.position.state.board.step
        waits, present = waits + (step in steps_counted and seat != present), seat
        move = match.suggest(seat)
        for other in standing_orders.asked_ahead(match) if with_orders else ():
            answer = match.game.advise(match.view(other), match.require_moves(seat), Chance(0)).move
            match = standing_orders.give(
                match, other, f"{standing_orders.at_hand(match, other)[0]} {answer.split()[-1]}"
            )
        match = match.play(seat, move)
        while steps := autopilot.run(match, {}):
            match = games.Match(match.setup, steps[-1].position)
    return waits


if __name__ == "__main__":
    for name, count, target in (
        ("Poseidon", poseidon_waits, "50%"),
        ("Andromeda, answering offers", partial(andromeda_waits, ("answer",)), "33%"),
        ("Andromeda, making and answering offers", partial(andromeda_waits, ("offer", "answer")), "none"),
    ):
        without, with_orders = (fmean(count(seed, orders) for seed in range(GAMES)) for orders in (False, True))
        saved = 1 - with_orders / without
        print(f"{name}: {without:.0f} waits, {with_orders:.0f} with orders: {saved:.1%} fewer (target {target})")
