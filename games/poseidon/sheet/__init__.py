"""A view of Poseidon in words."""

from collections.abc import Iterator
from dataclasses import replace

from games.core.text import Speaker, Text
from games.core.view import SEAT_MARKS, Section, Sheet
from games.poseidon import outlook
from games.poseidon.sheet import market, places, rounds
from games.poseidon.state import HOLDING_LIMIT, LAST_ROUND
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
    board, shown = view.board, outlook.page_of(view, page)
    sections = [Section(_standings_heading(view, say), tuple(_standings(view, say)))]
    if (shown == "map" and page != "map") or (shown == "close" and view.seat not in board.asked):
        sections += places.watching_page(view, say)
    else:
        sections += SECTIONS[shown](view, say)
    # The key comes first, so that the figures stand next to the picture.
    key = [replace(section, spare=True) for section in sections if section.heading == say("key-heading")]
    sections = key + [section for section in sections if section.heading != say("key-heading")]
    leader = max(range(len(view.scores)), key=view.scores.__getitem__)
    nations = board.unfounded if shown == "homes" else list(outlook.order_of(view))
    alt_text = say(f"alt-{shown}", nation=nations, seat=leader)
    offered = ("map", "market", "pays") if outlook.offers_payouts(view) else ("map", "market")
    pages = tuple((other, say(f"page-{other}")) for other in offered if other != shown)
    return Sheet(_title(view, say), tuple(section for section in sections if section.lines), alt_text, pages)


def _title(view: PoseidonView, say: Speaker) -> str:
    board = view.board
    if board.step == "draft":
        return say("title-draft")
    if board.step in ("market", "crown"):
        return say("title-market", round=board.merchant_round, phase=board.phase)
    return say("title-nations", round=board.nation_round, last=LAST_ROUND, phase=board.phase)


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
