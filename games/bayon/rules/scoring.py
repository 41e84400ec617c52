"""Where a total comes from, and why the winner won."""

from collections.abc import Iterator

from games.bayon.state import LAST_ROUND, Table
from games.core.text import Text, noun

MOST_SITES_NAMED = 12


def breakdown(table: Table, seat: int) -> Iterator[tuple[Text, int]]:
    player = table.state.board.players[seat]
    sites = sorted((table.pack.site[site] for site in player.sites), key=lambda site: -site.value)
    yield from ((noun(site=site.id), site.value) for site in sites[:MOST_SITES_NAMED])
    if rest := sites[MOST_SITES_NAMED:]:
        yield Text("more-sites", count=len(rest)), sum(site.value for site in rest)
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
