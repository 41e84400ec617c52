"""Where each fortune came from, and what decided the game."""

from games.core.text import Text, sentences
from games.poseidon.state import STARTING_CASH, Cause, Table, is_out, scores

BOOKED: tuple[Cause, ...] = ("prestige", "cards", "allowance", "rescues")


def causes(table: Table, seat: int) -> list[tuple[Text, int]]:
    """List the causes of the seat's score. Buying and selling merchants at their prestige changes nothing."""
    paid = dict.fromkeys(table.pack.nation, 0)
    for payout in table.state.payouts:
        paid[payout.nation] += payout.by_seat[seat]
    listed = [
        (Text("cause-start"), STARTING_CASH[len(table.state.board.players)]),
        *((Text("cause-payouts", nation=nation), amount) for nation, amount in paid.items()),
        *_other_causes(table, seat),
    ]
    return [(cause, points) for cause, points in listed if points]


def _other_causes(table: Table, seat: int) -> list[tuple[Text, int]]:
    ledger = table.state.ledger
    return [
        *((Text(f"cause-{cause}"), ledger[cause][seat] if cause in ledger else 0) for cause in BOOKED),
        (Text("cause-bankruptcy"), -table.state.board.worth(seat) if is_out(table, seat) else 0),
    ]


def _comparable_causes(table: Table, seat: int) -> list[tuple[Text, int]]:
    """List the same causes for every seat. Rivals hold different nations, so only the sum of payouts compares."""
    paid = sum(payout.by_seat[seat] for payout in table.state.payouts)
    return [(Text("cause-all-payouts"), paid), *_other_causes(table, seat)]


def decider(table: Table) -> Text | None:
    """Say why the game ended early, if it did, and where the winner gained most on the runner-up."""
    board = table.state.board
    if not board.winners:
        return None
    lead = Text("decided-tie") if len(board.winners) > 1 else _lead(table, board.winners[0])
    if ruined := [seat for seat, player in enumerate(board.players) if player.bankrupt]:
        ending = Text("decided-bankruptcy", seats=ruined, round=board.nation_round)
        return sentences(ending, lead)
    return lead


def _lead(table: Table, winner: int) -> Text:
    worths = scores(table)
    second = max((seat for seat in range(len(worths)) if seat != winner), key=worths.__getitem__)
    pairs = zip(_comparable_causes(table, winner), _comparable_causes(table, second), strict=True)
    cause, gap = max(((cause, won - lost) for (cause, won), (_, lost) in pairs), key=lambda pair: pair[1])
    lead = worths[winner] - worths[second]
    return Text("decided-lead", seat=winner, rival=second, lead=lead, cause=cause, gap=gap)
