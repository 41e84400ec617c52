"""The pages that go with the map: all of it, an exploration, a voyage, and the homes of new nations."""

from collections.abc import Iterator

from games.core.text import Speaker, Text
from games.core.view import Section
from games.poseidon import outlook
from games.poseidon.changes import changes_in
from games.poseidon.rules import exploring, phases, voyages
from games.poseidon.sheet.market import STATUS_MARKS, nation_line, order_key
from games.poseidon.sheet.rounds import next_lines
from games.poseidon.view import PoseidonView

NEARBY = 2


def map_page(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    pack, board = view.pack, view.board
    lines = [STATUS_MARKS[status] + _reach_line(view, say, key) for key, status in outlook.order_of(view).items()]
    yield Section(say("nations-heading"), (*lines, *_voyage_lines(view, say)))
    spots = (spot for spot in pack.chart(len(board.players)).lanes if pack.hex[spot].name)
    yield Section(say("places-heading"), tuple(say(_place(view, spot)) for spot in spots))
    yield Section(say("key-heading"), (*_key(view, say), *order_key(view, say)))


def watching_page(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    """Describe the map for those who have not asked for it: the round, without the list of places."""
    lines = [STATUS_MARKS[status] + nation_line(view, say, key) for key, status in outlook.order_of(view).items()]
    yield Section(say("nations-heading"), (*lines, *_voyage_lines(view, say)))
    yield Section(say("key-heading"), (say("key-nation"), *_key(view, say), *order_key(view, say)))
    yield Section(say("glance-heading"), tuple(next_lines(view.board, say)), near=True)


def exploring_page(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    pack, board, nation = view.pack, view.board, view.board.nation
    yield _acting(view, say)
    distances = pack.chart(len(board.players)).distances(nation.explorer)
    near = sorted((steps, spot) for spot, steps in distances.items() if steps <= NEARBY and pack.hex[spot].name)
    places = (say("nearby-line", steps=steps, place=_place(view, spot)) for steps, spot in near)
    yield Section(say("nearby-heading"), tuple(places))
    yield Section(say("key-heading"), (say("key-nation"), *_key(view, say), *order_key(view, say)))
    yield Section(say("glance-heading"), (_range_line(view, say),), near=True)


def voyage_page(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    yield _acting(view, say)
    yield Section(say("key-heading"), (say("key-nation"), *_key(view, say), *order_key(view, say)))
    yield Section(say("glance-heading"), tuple(_voyage_lines(view, say)), near=True)


def homes_page(view: PoseidonView, say: Speaker) -> Iterator[Section]:
    pack, board, lines = view.pack, view.board, []
    cards = [card for card in pack.nations if card.id in board.unfounded]
    for card in cards:
        neighbours = [spot for spot in pack.chart(len(board.players)).lanes[card.home] if pack.hex[spot].name]
        lines.append(
            say(
                "home-line",
                nation=card.id,
                letter=card.letter.upper(),
                value=voyages.value_of(pack, board, card.home),
                places=[_place(view, spot) for spot in neighbours],
            )
        )
    yield Section(say("homes-heading"), tuple(lines))
    yield Section(say("key-heading"), tuple(_key(view, say, with_voyage=False)))
    homes = [f"{say('', nation=card.id)} ({card.letter.upper()})" for card in cards]
    yield Section(say("glance-heading"), (say("key-homes", homes=homes),), near=True)


def _acting(view: PoseidonView, say: Speaker) -> Section:
    """Describe the acting nation, and the order around it."""
    key = view.board.nation.id
    order = [STATUS_MARKS[status] + say("", nation=other) for other, status in outlook.order_of(view).items()]
    lines = [nation_line(view, say, key), _reach_line(view, say, key)]
    lines += [say("order-line", order=order), *next_lines(view.board, say)]
    return Section(say("nations-heading"), tuple(lines))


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


def _voyage_lines(view: PoseidonView, say: Speaker) -> list[str]:
    voyage = view.best or view.board.last_voyage
    if not voyage:
        return []
    key = "best-line" if view.best else "voyage-line"
    stops = [spot for spot in dict.fromkeys(voyage.route) if view.pack.hex[spot].name]
    return [say(key, nation=voyage.nation, hex=stops[:30], value=voyage.value)]


def _key(view: PoseidonView, say: Speaker, with_voyage: bool = True) -> Iterator[str]:
    board = view.board
    yield say("key-map")
    yield say("key-temples" if board.phase < phases.TEMPLES_CLOSE else "key-temples-closed")
    if board.step == "explore":
        yield say("key-exploring")
    if with_voyage and outlook.route_shown(view):
        yield say("key-voyage", takings=view.best is not None)
    if changes_in(view).on_map:
        yield say("key-changed")


def _place(view: PoseidonView, spot: str) -> Text:
    pack, board, entry = view.pack, view.board, view.pack.hex[spot]
    if entry.temple and board.phase >= phases.TEMPLES_CLOSE:
        return Text("temple-closed-line", at=spot.upper(), hex=spot)
    if entry.temple:
        pays, *later = entry.temple[board.phase - 1 :]
        figures = {"pays": pays, "later": "/".join(map(str, (*later, 0))), "donation": entry.donation}
        return Text("temple-line", at=spot.upper(), hex=spot, **figures)
    there = [pack.nation[nation].letter.upper() for nation in exploring.occupants(pack, board, spot)]
    free = outlook.free_circles(view, spot)
    circles = "".join(there) + "○" * free + "⊗" * (entry.circles - len(there) - free)
    if card := exploring.closing_card(pack, board, spot):
        circles += f" {card.upper()}"
    return Text("place-line", at=spot.upper(), hex=spot, value=voyages.value_of(pack, board, spot), circles=circles)
