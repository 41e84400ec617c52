"""Where a total comes from, and why the winner won."""

from collections.abc import Iterator

from games.bayon.state import LAST_ROUND, Table
from games.core.text import Text


def breakdown(table: Table, seat: int) -> Iterator[tuple[Text, int]]:
    player = table.state.board.players[seat]
    sites = [table.pack.site[site] for site in player.sites]
    for continent in table.pack.continent:
        if worth := sum(site.value for site in sites if site.continent == continent):
            yield Text("sites-from", continent=continent), worth
    yield Text("gold-name"), player.gold


def decider(table: Table) -> Text | None:
    board = table.state.board
    if not board.winners:
        return None
    seat = board.winners[0]
    if board.players[seat].total(table.pack) < board.target:
        return Text("decided-by-time", rounds=LAST_ROUND, target=board.target, count=len(board.winners))
    if seat != board.active:
        return Text("decided-by-fee", seat=seat, rival=board.active, target=board.target)
    return Text("decided-by-target", seat=seat, target=board.target, round=board.round)
