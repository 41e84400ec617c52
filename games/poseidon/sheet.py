"""A view of Poseidon in words."""

from collections.abc import Iterator
from itertools import groupby

from games.core.text import Speaker, Text
from games.core.view import SEAT_MARKS, Section, Sheet
from games.poseidon.components import card_text
from games.poseidon.rules import exploring, shipyard
from games.poseidon.state import HOLDING_LIMIT, LAST_ROUND, Nation
from games.poseidon.view import PoseidonView, page_shown

NEARBY = 2


def sheet_of(view: PoseidonView, say: Speaker, page: str) -> Sheet:
    board, shown = view.board, page_shown(view, page)
    if board.step == "draft":
        title = say("title-draft")
    elif board.step in ("market", "crown"):
        title = say("title-market", round=board.merchant_round, phase=board.phase)
    else:
        title = say("title-nations", round=board.nation_round, last=LAST_ROUND, phase=board.phase)
    sections = [
        Section(say("standings-limit", limit=HOLDING_LIMIT[len(board.players)]), tuple(_standings(view, say)))
    ]
    sections += _market(view, say) if shown == "market" else _map(view, say, whole=page == "map")
    leader = max(range(len(view.scores)), key=view.scores.__getitem__)
    alt_text = say("alt-market" if shown == "market" else "alt-map", nation=list(board.nations), seat=leader)
    pages = tuple((other, say(f"page-{other}")) for other in ("map", "market") if other != shown)
    return Sheet(title, tuple(section for section in sections if section.lines), alt_text, pages)


def _standings(view: PoseidonView, say: Speaker) -> Iterator[str]:
    for seat, player in enumerate(view.board.players):
        held = [
            Text("holding", count=count, nation=key, king=view.board.nations[key].king == seat)
            for key, count in player.merchants.items()
            if count
        ]
        things = [*held, *(Text("", card=card) for card in player.cards)]
        line = say(
            "player-line", seat=seat, worth=view.scores[seat], cash=player.cash, things=things, count=len(things)
        )
        yield f"{SEAT_MARKS[seat]} {line}"


def _nation_line(view: PoseidonView, say: Speaker, nation: Nation) -> str:
    figures = {name: getattr(nation, name) for name in ("prestige", "treasury", "pool", "potentials", "earned")}
    letter = view.pack.nation[nation.id].letter.upper()
    return f"{SEAT_MARKS[nation.king]} " + say(
        "nation-line", nation=nation.id, letter=letter, ship=nation.ships, **figures
    )


def _market(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    pack, board = view.pack, view.board
    yield Section(say("cards-heading"), tuple(say(card_text(pack.card[card])) for card in board.unsold))
    nations = [_nation_line(view, say, nation) for nation in board.nations.values()]
    if board.unfounded:
        nations.append(say("unfounded-line", nation=board.unfounded))
    yield Section(say("nations-heading"), tuple(nations))
    supply = []
    for ship, group in groupby(board.supply):
        old = [
            shipyard.SCRAPS[phase]
            for phase in shipyard.phases_started(board, ship)
            if shipyard.STARTED_BY[phase] == ship
        ]
        supply.append(
            Text("supply-item", count=len(list(group)), ship=ship, price=pack.price[ship], old=old, scraps=len(old))
        )
    yield Section(say("supply-heading"), (say("supply-line", items=supply),))


def _map(view: PoseidonView, say: Speaker, whole: bool) -> Iterator[Section]:
    pack, board = view.pack, view.board
    chart, acting = pack.chart(len(board.players)), board.step in ("explore", "trade")
    lines = []
    nations = [board.nation] if acting and not whole else board.nations.values()
    for nation in nations:
        homes = [pack.nation[nation.id].home]
        if nation.new_home:
            homes.append(nation.new_home)
        if not whole:
            lines.append(_nation_line(view, say, nation))
        lines.append(
            say("reach-line", nation=nation.id, hex=[*homes, *nation.posts], ship=Text("", hex=nation.explorer))
        )
    if voyage := view.best or board.last_voyage:
        key = "best-line" if view.best else "voyage-line"
        lines.append(say(key, nation=voyage.nation, hex=voyage.route[:30], value=voyage.value))
    yield Section(say("nations-heading"), tuple(lines))
    if whole:
        places = (say(_place(view, spot)) for spot in chart.lanes if pack.hex[spot].name)
        yield Section(say("places-heading"), tuple(places))
    elif board.step == "explore":
        near = sorted(
            (steps, spot) for spot, steps in chart.distances(board.nation.explorer).items() if steps <= NEARBY
        )
        places = (
            say("nearby-line", steps=steps, place=_place(view, spot)) for steps, spot in near if pack.hex[spot].name
        )
        yield Section(say("nearby-heading"), tuple(places))


def _place(view: PoseidonView, spot: str) -> Text:
    pack, board, entry = view.pack, view.board, view.pack.hex[spot]
    if entry.temple:
        return Text(
            "temple-line", at=spot.upper(), hex=spot, pays="/".join(map(str, entry.temple)), donation=entry.donation
        )
    there = [pack.nation[nation].letter.upper() for nation in exploring.occupants(pack, board, spot)]
    circles = "".join(there) + "○" * (entry.circles - len(there))
    if exploring.closing_card(pack, board, spot):
        circles += " ⛔"
    return Text(
        "place-line", at=spot.upper(), hex=spot, value=exploring.value_of(pack, board, spot), circles=circles
    )
