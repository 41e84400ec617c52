"""Poseidon's map, nations, ships and cards, as a pack describes them."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from math import floor
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from games.core.packs import FOLDED, Component, Id, Name, Pack, Printed, Word, mistake_at, repeated, shaped, unknown
from games.core.phrases import Phrase, phrase, quoted
from games.core.text import Nouns, Text, shorten

POINTED_STEPS = ((-1, 0.5), (0, 1), (1, 0.5), (1, -0.5), (0, -1), (-1, -0.5))
FLAT_STEPS = ((0, -1), (1, -0.5), (1, 0.5), (0, 1), (-1, 0.5), (-1, -0.5))
"""To each neighbour, clockwise: how many lines over, and how far along."""


@dataclass(frozen=True)
class Grid:
    """A hex is a row letter and a column number. Pointed hexes lie in straight rows and flat ones in straight
    columns, of which every second is set half a hex on."""

    flat: bool = False
    odd: bool = False
    """Whether the first of those lines is set on, and not the second."""

    def place(self, spot: str) -> tuple[int, float]:
        """Its straight line, and how far along that it lies."""
        row, column = ord(spot[0]) - ord("a"), int(spot[1:]) - 1
        line, along = (column, row) if self.flat else (row, column)
        return line, along + (line + self.odd) % 2 / 2

    def adjacent(self, spot: str) -> list[str]:
        """List the six neighbours clockwise, on the map or not."""
        line, along = self.place(spot)
        steps = FLAT_STEPS if self.flat else POINTED_STEPS
        found = ((line + over, floor(along + on)) for over, on in steps)
        return [
            f"{chr(ord('a') + row)}{column + 1}" for row, column in (at[::-1] if self.flat else at for at in found)
        ]


class SeaMap:
    """The sea lanes."""

    def __init__(
        self, grid: Grid, spots: Collection[str], bars: Iterable[tuple[str, str]], far: Collection[str]
    ) -> None:
        barred = {frozenset(bar) for bar in bars}
        self.far = far
        self.lanes = {
            spot: [
                other for other in grid.adjacent(spot) if other in spots and frozenset((spot, other)) not in barred
            ]
            for spot in spots
        }

    @lru_cache(maxsize=1024)  # noqa: B019 - one bound for all maps, which also keeps a map picklable
    def distances(self, start: str) -> dict[str, int]:
        """Count the steps to every hex that can be reached. No way leads through a far port."""
        steps, queue = {start: 0}, [start]
        for spot in queue:
            if spot != start and spot in self.far:
                continue
            for other in self.lanes[spot]:
                if other not in steps:
                    steps[other] = steps[spot] + 1
                    queue.append(other)
        return steps

    @lru_cache(maxsize=8192)  # noqa: B019
    def way(self, start: str, goal: str) -> tuple[str, ...]:
        """A shortest way, without its start."""
        steps, way = self.distances(goal), [start]
        while way[-1] != goal:
            onward = (other for other in self.lanes[way[-1]] if other == goal or other not in self.far)
            way.append(min(onward, key=steps.__getitem__))
        return tuple(way[1:])


ENDLESS = 99
"""The range of an endless ship."""
MOST_TEMPLES = 20

_phrase = partial(Phrase, Path(__file__).with_name("locale"))


def _colour(written: str) -> str:
    """Bring a colour's name or code into the one form that is stored."""
    if re.fullmatch("#[0-9a-f]{6}", written):
        return written
    from PIL import ImageColor  # here, so that a worker never loads Pillow

    try:
        return f"#{bytes(ImageColor.getrgb(written.replace(' ', ''))[:3]).hex()}"
    except ValueError:
        raise ValueError(_phrase("form-no-colour", given=quoted(repr(written)))) from None


def _range(written: object) -> int:
    if (word := str(written).lower()) not in ("2", "3", "4", "5", "6", "7", "endless", str(ENDLESS)):
        raise ValueError(_phrase("form-no-range", given=quoted(shorten(repr(written), 40))))
    return ship_of(word)


Spot = Annotated[str, shaped("[a-t]([1-9]|1[0-9]|20)", lambda given: _phrase("form-no-hex", given=given)), FOLDED]
Money = Annotated[int, Field(ge=0, le=5000)]
Value = Annotated[int, Field(ge=0, le=99)]


class Hex(Component):
    at: Spot
    name: Name | None = None
    value: Value = 0
    circles: Annotated[int, Field(ge=0, le=4)] = 0
    temple: tuple[Value, Value, Value] | None = None
    """What it pays in phases 1 to 3."""
    donation: Money = 0
    far: bool = False
    west: bool = False

    @property
    def is_place(self) -> bool:
        """Whether it is more than open sea."""
        return bool(self.name or self.circles or self.temple or self.far)

    def keys_that_count(self) -> dict[str, bool]:
        return {"value": self.circles > 0} | ({} if self.temple else {"donation": False})


class NationCard(Printed):
    id: Id
    name: Name
    letter: Annotated[str, shaped("[A-Za-z]", lambda given: _phrase("form-no-letter", given=given))]
    home: Spot
    potentials: Annotated[int, Field(ge=5, le=24)]
    colour: Annotated[Word, AfterValidator(_colour)] | None = None


class ShipKind(Component):
    range: Annotated[int, BeforeValidator(_range)]
    price: Annotated[int, Field(ge=2, le=5000)]
    count: Annotated[int, Field(ge=0, le=9)]
    two_players: Annotated[int, Field(ge=0, le=9)]


class SpecialCard(Printed):
    id: Id
    name: Name
    price: Annotated[int, Field(ge=0, le=200)]
    income: tuple[Money, Money, Money, Money]
    power: Annotated[Literal["gift", "post", "landing", "wind", "double"], FOLDED] | None = None
    amount: Annotated[int, Field(ge=0, le=1000)] = 0
    hex: Spot | None = None
    """Closed to posts while the card is held."""
    survives: bool = False

    def keys_that_count(self) -> dict[str, bool]:
        return {"amount": self.power in ("gift", "wind")}


class PoseidonPack(Pack):
    backdrop: Annotated[Literal["aegean", "none"], FOLDED]
    hex_top: Annotated[Literal["pointed", "flat"], FOLDED] = "pointed"
    shifted: Annotated[Literal["even", "odd"], FOLDED] = "even"
    track: Annotated[tuple[Annotated[int, Field(ge=10, le=999)], ...], Field(min_length=2, max_length=24)]
    hexes: Annotated[tuple[Hex, ...], Field(max_length=400)]
    bars: Annotated[tuple[tuple[Spot, Spot], ...], Field(max_length=1200)]
    nations: Annotated[tuple[NationCard, ...], Field(min_length=2, max_length=8)]
    ships: Annotated[tuple[ShipKind, ...], Field(min_length=1, max_length=7)]
    cards: Annotated[tuple[SpecialCard, ...], Field(min_length=6, max_length=6)]

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.hex_top == "flat", self.shifted == "odd")

    @cached_property
    def hex(self) -> dict[str, Hex]:
        return {entry.at: entry for entry in self.hexes}

    @cached_property
    def nation(self) -> dict[str, NationCard]:
        return {nation.id: nation for nation in self.nations}

    @cached_property
    def card(self) -> dict[str, SpecialCard]:
        return {card.id: card for card in self.cards}

    @cached_property
    def price(self) -> dict[int, int]:
        return {ship.range: ship.price for ship in self.ships}

    @cached_property
    def temples(self) -> list[Hex]:
        return [entry for entry in self.hexes if entry.temple]

    @cached_property
    def _charts(self) -> dict[bool, SeaMap]:
        far = {entry.at for entry in self.hexes if entry.far}
        return {
            small: SeaMap(self.grid, {h.at: h for h in self.hexes if not (small and h.west)}, self.bars, far)
            for small in (False, True)
        }

    def chart(self, players: int) -> SeaMap:
        return self._charts[players == 2]

    def nations_for(self, players: int) -> list[NationCard]:
        return [nation for nation in self.nations if nation.home in self.chart(players).lanes]

    def problems(self) -> Iterator[str]:
        yield from repeated("hexes", (entry.at for entry in self.hexes))
        yield from repeated("nations", (nation.id for nation in self.nations))
        yield from repeated(_phrase("mistake-noun-homes"), (nation.home for nation in self.nations))
        yield from repeated(_phrase("mistake-noun-letters"), (nation.letter.upper() for nation in self.nations))
        yield from repeated("ships", (ship.range for ship in self.ships))
        if list(self.card) != [f"p{number}" for number in range(6)]:
            yield mistake_at(("cards",), _phrase("mistake-card-ids"))
        if list(self.track) != sorted(set(self.track)):
            yield mistake_at(("track",), _phrase("mistake-track-order"))
        for index, bar in enumerate(self.bars):
            for spot in bar:
                yield from self._off_the_map(("bars", index), _phrase("mistake-noun-hex"), spot)
            if bar[1] not in self.grid.adjacent(bar[0]):
                yield mistake_at(("bars", index), _phrase("mistake-not-neighbours", first=bar[0], second=bar[1]))
        for index, nation in enumerate(self.nations):
            yield from self._off_the_map(("nations", index), _phrase("mistake-noun-home"), nation.home)
            if (home := self.hex.get(nation.home)) and (home.far or not home.circles):
                yield mistake_at(("nations", index), _phrase("mistake-unfit-home"))
        for index, card in enumerate(self.cards):
            if card.hex:
                yield from self._off_the_map(("cards", index), _phrase("mistake-noun-hex"), card.hex)
            elif card.power in ("post", "landing"):
                yield mistake_at(("cards", index, "hex"), phrase("form-missing"))
            if not (card.power or card.text):
                yield mistake_at(("cards", index), phrase("mistake-blank-card", key="power"))
        yield from self._map_problems()

    def _off_the_map(self, location: tuple[str, int], noun: str, spot: str) -> Iterator[str]:
        """A coordinate that is spelt much like it is no likelier than any other, so none is suggested."""
        return unknown(location, noun, spot, {spot} & self.hex.keys())

    def _map_problems(self) -> Iterator[str]:
        if len(self.temples) > MOST_TEMPLES:
            yield mistake_at(
                ("hexes",), _phrase("mistake-many-temples", limit=MOST_TEMPLES, count=len(self.temples))
            )
        for index, entry in enumerate(self.hexes):
            if entry.temple and (entry.circles or entry.far):
                yield mistake_at(("hexes", index), _phrase("mistake-unfit-temple"))
        for players in (4, 2):
            nations, chart = self.nations_for(players), self.chart(players)
            if not nations:
                yield mistake_at(("nations",), _phrase("mistake-no-nations", players=players))
                continue
            reached = chart.distances(nations[0].home)
            for index, entry in enumerate(self.hexes):
                if entry.at in chart.lanes and entry.at not in reached:
                    yield mistake_at(("hexes", index), _phrase("mistake-cut-off", at=entry.at, players=players))
            if len(reached) < len(chart.lanes):
                return


def ship_word(ship: int) -> str:
    return "endless" if ship == ENDLESS else str(ship)


def ship_of(word: str) -> int:
    return ENDLESS if word == "endless" else int(word)


def ship_sign(ship: int) -> str:
    return "∞" if ship == ENDLESS else str(ship)


NOUNS: Nouns = {
    "nation": lambda pack, key: pack.nation[key].name,
    "seller": lambda pack, key: pack.nation[key].name,
    "hex": lambda pack, spot: (spot in pack.hex and pack.hex[spot].name) or spot.upper(),
    # A finite ship stays a number, which is how a message tells "a 4-ship" from "an endless ship".
    "ship": lambda _, ship: "∞" if ship == ENDLESS else ship,
    "old": lambda _, ship: ship_sign(ship),
    "card": lambda pack, key: Text("card-name", id=key.upper(), name=pack.card[key].name),
}
