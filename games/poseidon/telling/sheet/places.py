"""The pages that go with the map: all of it, an exploration, a voyage, and the homes of new nations."""

from collections.abc import Iterator

from games.core.text import Speaker, Text
from games.core.view import Section
from games.poseidon.rules import exploring, phases, voyages
from games.poseidon.telling import outlook
from games.poseidon.telling.changes import changes_in
from games.poseidon.telling.sheet.rounds import key_section
from games.poseidon.view import PoseidonView

NEARBY = 2


def map_page(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    pack, lanes = view.pack, view.pack.chart(len(view.board.players)).lanes
    yield Section(say("posts-heading"), tuple(_reach_line(view, say, key) for key in outlook.order_of(view)))
    yield from voyage_page(view, say)
    places = [say(_place(view, spot)).strip() for spot in lanes if pack.hex[spot].is_place]
    if unnamed := [spot for spot in lanes if not pack.hex[spot].is_place]:
        places.append(say("unnamed-line", hex=unnamed))
    yield Section(say("places-heading"), tuple(places))
    bars = (" – ".join(say("", hex=spot) for spot in bar) for bar in pack.bars if set(bar) <= set(lanes))
    yield Section(say("bars-heading"), tuple(bars))


def exploring_page(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    board = view.board
    distances = view.pack.chart(len(board.players)).distances(board.nation.explorer)
    rings = {steps: [spot for spot in distances if distances[spot] == steps] for steps in range(1, NEARBY + 1)}
    lines = (say("nearby-line", steps=steps, hex=spots) for steps, spots in rings.items())
    yield Section(say("nearby-heading", hex=board.nation.explorer), tuple(lines))
    yield key_section(say, _key(view, say))
    if view.seat in board.asked:
        yield Section(say("glance-heading"), (_range_line(view, say),), near=True)


def voyage_page(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    if voyage := view.best or view.board.last_voyage:
        key = "best-line" if view.best else "voyage-line"
        stops = [spot for spot in dict.fromkeys(voyage.route) if view.pack.hex[spot].is_place]
        yield Section(say("voyage-heading"), (say(key, nation=voyage.nation, hex=stops[:30], value=voyage.value),))
    yield key_section(say, _key(view, say))


def homes_page(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    lanes = view.pack.chart(len(view.board.players)).lanes
    cards = (card for card in view.pack.nations if card.id in view.board.unfounded)
    lines = (say("home-line", nation=card.id, letter=card.letter.upper(), hex=lanes[card.home]) for card in cards)
    yield Section(say("homes-heading"), tuple(lines))
    yield key_section(say, _key(view, say, with_voyage=False))


def _reach_line(view: PoseidonView, say: Speaker, key: str) -> str:
    nation, card = view.board.nations[key], view.pack.nation[key]
    homes = [card.home, nation.new_home] if nation.new_home else [card.home]
    explorer = Text("", hex=nation.explorer)
    return say("reach-line", nation=key, letter=card.letter.upper(), hex=[*homes, *nation.posts], at=explorer)


def _range_line(view: PoseidonView, say: Speaker) -> str:
    waters = voyages.waters_of(view.pack, view.board, view.board.nation)
    if not view.board.nation.ships:
        return say("range-none")
    return say("range-line", steps=waters.reach or 0, hex=list(waters.starts))


def _key(view: PoseidonView, say: Speaker, with_voyage: bool = True) -> Iterator[str]:
    board = view.board
    yield say("key-map")
    yield say("key-grid", touching=sorted(map(str.upper, view.pack.grid.adjacent("f6"))))
    yield say("key-temples" if board.phase < phases.TEMPLES_CLOSE else "key-temples-closed")
    if board.step == "explore":
        yield say("key-exploring")
    if with_voyage and outlook.route_shown(view):
        yield say("key-voyage", takings=view.best is not None)
    if changes_in(view).on_map:
        yield say("key-changed")


def _place(view: PoseidonView, spot: str) -> Text:
    pack, board, entry = view.pack, view.board, view.pack.hex[spot]
    at = spot.upper() if entry.name else ""
    if entry.temple and board.phase >= phases.TEMPLES_CLOSE:
        return Text("temple-closed-line", at=at, hex=spot)
    if entry.temple:
        pays, *later = entry.temple[board.phase - 1 :]
        figures = {"pays": pays, "later": "/".join(map(str, (*later, 0))), "donation": entry.donation}
        return Text("temple-line", at=at, hex=spot, **figures)
    there = [pack.nation[nation].letter.upper() for nation in exploring.occupants(pack, board, spot)]
    free = outlook.free_circles(view, spot)
    circles = "".join(there) + "○" * free + "⊗" * (entry.circles - len(there) - free)
    if card := exploring.closing_cards(pack, board).get(spot):
        circles += f" {card.upper()}"
    return Text("place-line", at=at, hex=spot, value=voyages.value_of(pack, board, spot), circles=circles)
