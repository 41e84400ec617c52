"""A view of Poseidon in words."""

from collections.abc import Iterator

from games.core.text import Speaker, Text
from games.core.view import SEAT_MARKS, Section, Sheet
from games.poseidon.state import HOLDING_LIMIT
from games.poseidon.telling import outlook
from games.poseidon.telling.sheet import market, places, rounds
from games.poseidon.view import PoseidonView

SECTIONS = {
    "market": market.market_page,
    "pays": rounds.payouts_page,
    "map": places.map_page,
    "close": places.exploring_page,
    "voyage": places.voyage_page,
    "homes": places.homes_page,
}


def sheet_of(view: PoseidonView, say: Speaker, page: str) -> Sheet:
    shown = outlook.page_of(view, page)
    sections = [
        Section(_standings_heading(view, say), tuple(_standings(view, say))),
        *market.nations(view, say),
        *SECTIONS[shown](view, say),
    ]
    offered = ("map", "market", "pays") if outlook.offers_payouts(view) else ("map", "market")
    pages = tuple((other, say(f"page-{other}")) for other in offered if other != shown)
    filled = tuple(section for section in sections if section.lines)
    return Sheet(_title(view, say), filled, _alt_text(view, say, shown), pages, tuple(_players(view, say)))


def _alt_text(view: PoseidonView, say: Speaker, shown: str) -> str:
    nations = view.board.unfounded if shown == "homes" else list(outlook.order_of(view))
    picture = Text(f"alt-{shown}", nation=nations)
    leaders = [seat for seat, score in enumerate(view.scores) if score == max(view.scores)]
    if len(leaders) > 1:
        return say(picture)
    return say("two-sentences", first=picture, second=Text("alt-leader", seat=leaders[0]))


def _players(view: PoseidonView, say: Speaker) -> Iterator[str]:
    for seat, player in enumerate(view.board.players):
        parts = [say("player-figures", worth=view.scores[seat])]
        if ruled := [nation.id for nation in view.board.ruled_by(seat)]:
            parts.append(f"👑 {say('', nation=ruled)}")
        if player.bankrupt:
            parts.append(say("player-bankrupt"))
        yield " · ".join(parts)


def _title(view: PoseidonView, say: Speaker) -> str:
    board = view.board
    if board.step == "draft":
        return say("title-draft")
    if board.step in ("market", "crown"):
        return say("title-market", round=board.merchant_round, phase=board.phase)
    last = board.nation_round + board.rounds_left
    return say("title-nations", round=board.nation_round, last=last, phase=board.phase)


def _standings_heading(view: PoseidonView, say: Speaker) -> str:
    if "as-printed" in view.variants:
        return say("standings-limit", limit=HOLDING_LIMIT[len(view.board.players)])
    return say("standings-worth")


def _standings(view: PoseidonView, say: Speaker) -> Iterator[str]:
    for seat, player in enumerate(view.board.players):
        held = [
            Text("holding", count=count, nation=key, king=view.board.nations[key].king == seat)
            for key, count in player.merchants.items()
            if count
        ]
        merchants = outlook.holdings(view, seat)
        parts = [say("player-line", seat=seat, worth=view.scores[seat], cash=player.cash, merchants=merchants)]
        if held:
            parts[0] += f" ({say('', things=held)})"
        if player.cards:
            parts.append(say("", card=player.cards))
        if player.bankrupt:
            parts.append(say("player-bankrupt"))
        yield f"{SEAT_MARKS[seat]} {' · '.join(parts)}"
