"""The rounds: what comes next, and what each has paid."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from games.core.text import Speaker, Text
from games.core.view import SEAT_MARKS, Section
from games.poseidon.state import FIRST_NATION_ROUNDS, LAST_ROUND, Board
from games.poseidon.telling.outlook import received
from games.poseidon.view import PoseidonView


def key_section(say: Speaker, lines: Iterable[str]) -> Section:
    return Section(say("key-heading"), tuple(lines), spare=True)


def next_lines(board: Board, say: Speaker) -> list[str]:
    """Say what follows this round, up to the next merchant round or the end."""
    if board.step == "over":
        return []
    if not board.rounds_left:
        return [say("next-end")]
    later = [first for first in FIRST_NATION_ROUNDS if first > board.nation_round]
    trading = board.step in ("market", "crown")
    steps, start = [], board.start
    if trading:
        # The start player moves on, and the ship goes, only once the crowns are settled.
        later, start = later[1:], (start + 1) % len(board.players)
        if board.discard_is_due:
            steps.append(Text("next-discard", ship=board.supply[0]))
    first, last = board.nation_round + 1, later[0] - 1 if later else LAST_ROUND
    if first <= last:
        steps.append(Text("next-nations", first=first, last=last, count=last - first + 1))
    if later:
        discards = not trading and board.merchant_round > 0 and bool(board.supply)
        steps.append(Text("next-merchants", round=board.merchant_round + 1, seat=start, discards=discards))
    else:
        steps.append(Text("next-scoring"))
    return [" → ".join(map(say, steps))]


def payouts_page(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    paid = [payout for payout in view.payouts if payout.value]
    lines = []
    if not view.payouts or view.payouts[0].round > 1:
        lines.append(say("payouts-missing"))
    for number, payouts in groupby(paid, lambda payout: payout.round):
        values = [Text("payout-item", nation=payout.nation, value=payout.value) for payout in payouts]
        lines.append(say("payout-line", round=number, values=values, shares=_shares(received(view, number))))
    lines.append(say("payout-total", shares=_shares(received(view))))
    yield Section(say("payouts-heading"), tuple(lines))
    yield key_section(say, [say("key-payouts")])


def _shares(amounts: list[int]) -> str:
    return " · ".join(f"{SEAT_MARKS[seat]} {amount}" for seat, amount in enumerate(amounts))
