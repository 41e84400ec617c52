"""Andromeda's rooms and cards, as a pack describes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import Field

from games.core.packs import (
    FOLDED,
    Component,
    Id,
    Name,
    OneOrMore,
    Pack,
    Printed,
    mistake_at,
    repeated,
    shaped,
    unknown,
)
from games.core.phrases import Phrase, phrase, quoted

Face = Literal["train", "support", "improvise", "move", "tech", "contamination"]
FACES: tuple[Face, ...] = get_args(Face)
Count = Annotated[int, Field(ge=1, le=6)]

EffectKind = Literal[
    "train", "deploy", "clone", "move", "jump", "board", "teleporter", "remove", "push", "convert", "vaccine", "die"
]
Where = Literal["here", "near", "occupied", "teleporter", "anywhere"]


class Effect(Component):
    """Something that a player does. `where` picks the rooms that it works in, or for a jump, starts from."""

    kind: Annotated[EffectKind, FOLDED]
    count: Count = 1
    where: Annotated[Where, FOLDED] = "anywhere"
    face: Annotated[Face, FOLDED] = "improvise"

    def keys_that_count(self) -> dict[str, bool]:
        return {"where": self.kind not in ("train", "board", "vaccine", "die"), "face": self.kind == "die"}


class Law(Component):
    """A room's compulsory property."""

    kind: Annotated[Literal["toll", "sanctuary"], FOLDED]
    count: Count = 1

    def keys_that_count(self) -> dict[str, bool]:
        return {"count": self.kind == "toll"}


class Trait(Component):
    """A race's standing advantage."""

    kind: Annotated[Literal["boost", "immune", "ties", "thrift", "pioneer", "steadfast"], FOLDED]
    count: Count = 1
    face: Annotated[Literal["train", "support", "move"], FOLDED] = "move"

    def keys_that_count(self) -> dict[str, bool]:
        return {"count": self.kind not in ("ties", "steadfast"), "face": self.kind == "boost"}


ConditionKind = Literal[
    "control",
    "presence",
    "outnumbered",
    "spread",
    "majority",
    "alone",
    "mass",
    "aboard",
    "trained",
    "teleporters",
    "minority",
]


class Condition(Component):
    """What a mission asks for. `control` and `presence` name rooms."""

    kind: Annotated[ConditionKind, FOLDED]
    count: Annotated[int, Field(ge=1, le=16)] = 1
    rooms: Annotated[tuple[Id, ...], Field(max_length=3)] = ()

    def keys_that_count(self) -> dict[str, bool]:
        return {"count": self.kind != "control"}


DIE_EFFECTS: dict[Face, tuple[Effect, ...]] = {
    "train": (Effect(kind="train", count=2),),
    "support": (Effect(kind="deploy", count=2, where="teleporter"),),
    "improvise": (Effect(kind="train"), Effect(kind="deploy", where="teleporter")),
    "move": (Effect(kind="move", count=3),),
}


EXPLORERS = 16
TECHNOLOGIES_IN_PLAY = 4
COMMON_MISSIONS = 7
Points = Annotated[int, Field(ge=0, le=9)]

_phrase = partial(Phrase, Path(__file__).with_name("locale"))

Row = Annotated[str, shaped("[.#Aa]{1,6}", lambda given: _phrase("form-no-row", given=given))]
Outline = Annotated[tuple[Row, ...], Field(max_length=6)]


class Room(Printed):
    id: Id
    name: Name
    points: Points
    minimum: Annotated[int, Field(ge=1, le=9)] = 1
    action: OneOrMore[Effect] = ()
    laws: OneOrMore[Law] = Field((), alias="law")
    two_players: bool = True

    @cached_property
    def toll(self) -> int:
        """How many of a player's explorers it claims at the end of their turn."""
        return sum(law.count for law in self.laws if law.kind == "toll")

    @cached_property
    def is_sanctuary(self) -> bool:
        return any(law.kind == "sanctuary" for law in self.laws)


class Race(Printed):
    id: Id
    name: Name
    aboard: Annotated[int, Field(ge=0, le=8)]
    trained: Annotated[int, Field(ge=0, le=8)]
    traits: OneOrMore[Trait] = Field((), alias="trait")
    action: OneOrMore[Effect] = ()

    def has(self, kind: str) -> int:
        """How strongly it has this trait; 0 if it has not."""
        return sum([trait.count for trait in self.traits if trait.kind == kind])

    def boost(self, face: Face) -> int:
        """How much more such a die does for it."""
        return sum(trait.count for trait in self.traits if trait.kind == "boost" and trait.face == face)


class Technology(Printed):
    id: Id
    name: Name
    action: OneOrMore[Effect] = ()


class Mission(Printed):
    id: Id
    name: Name
    points: Points
    sacrifice: Annotated[int, Field(ge=0, le=5)]
    needs: OneOrMore[Condition] = ()
    """All must be met. A mission without any cannot be completed."""

    @cached_property
    def rooms(self) -> list[str]:
        return list(dict.fromkeys(room for condition in self.needs for room in condition.rooms))

    def price(self, race: Race) -> int:
        return max(0, self.sacrifice - race.has("thrift"))


def letter(slot: int) -> str:
    """What a place in the ship is called. After Z come A2, B2 and so on."""
    return chr(ord("A") + slot % 26) + ("2" if slot >= 26 else "")


@dataclass(frozen=True)
class Ship:
    """The places for rooms, in reading order."""

    cells: tuple[tuple[int, int], ...]
    airlock: int
    doors: tuple[tuple[int, ...], ...]

    @classmethod
    def drawn(cls, outline: tuple[str, ...]) -> "Ship":
        marks = {(x, y): mark for y, row in enumerate(outline) for x, mark in enumerate(row.upper()) if mark != "."}
        left, top = (min((cell[axis] for cell in marks), default=0) for axis in (0, 1))
        cells = tuple((x - left, y - top) for x, y in marks)
        doors = tuple(tuple(i for i, (a, b) in enumerate(cells) if abs(a - x) + abs(b - y) == 1) for x, y in cells)
        return cls(cells, "".join(marks.values()).find("A"), doors)

    @property
    def connected(self) -> bool:
        reached = {self.airlock}
        for _ in self.cells:
            reached |= {door for slot in reached for door in self.doors[slot]}
        return len(reached) == len(self.cells)


class AndromedaPack(Pack):
    airlock: Id
    small_ship: Outline
    large_ship: Outline
    rooms: Annotated[tuple[Room, ...], Field(max_length=40)]
    races: Annotated[tuple[Race, ...], Field(min_length=4, max_length=16)]
    technologies: Annotated[tuple[Technology, ...], Field(min_length=TECHNOLOGIES_IN_PLAY, max_length=16)]
    missions: Annotated[tuple[Mission, ...], Field(max_length=60)]

    @cached_property
    def room(self) -> dict[str, Room]:
        return {room.id: room for room in self.rooms}

    @cached_property
    def race(self) -> dict[str, Race]:
        return {race.id: race for race in self.races}

    @cached_property
    def technology(self) -> dict[str, Technology]:
        return {technology.id: technology for technology in self.technologies}

    @cached_property
    def mission(self) -> dict[str, Mission]:
        return {mission.id: mission for mission in self.missions}

    @cached_property
    def ship(self) -> dict[int, Ship]:
        """The ship's layout for each number of players."""
        return {players: Ship.drawn(self.small_ship if players == 2 else self.large_ship) for players in (2, 3, 4)}

    def rooms_for(self, players: int) -> list[str]:
        return [room.id for room in self.rooms if room.id != self.airlock and (room.two_players or players > 2)]

    def missions_for(self, players: int) -> list[str]:
        rooms = {self.airlock, *self.rooms_for(players)}
        return [mission.id for mission in self.missions if rooms.issuperset(mission.rooms)]

    def problems(self) -> Iterator[str]:
        for table in ("rooms", "races", "technologies", "missions"):
            yield from repeated(table, (entry.id for entry in getattr(self, table)))
        yield from unknown(("airlock",), _phrase("mistake-noun-room"), self.airlock, self.room)
        yield from self._ship_problems("small_ship", 2)
        yield from self._ship_problems("large_ship", 4)
        for index, mission in enumerate(self.missions):
            for room in mission.rooms:
                yield from unknown(("missions", index), _phrase("mistake-noun-room"), room, self.room)
            if any(bool(each.rooms) != (each.kind in ("control", "presence")) for each in mission.needs):
                yield mistake_at(("missions", index), _phrase("mistake-mission-rooms"))
        for table, key in (("technologies", "action"), ("missions", "needs")):
            for index, card in enumerate(getattr(self, table)):
                if not (getattr(card, key) or card.text):
                    yield mistake_at((table, index), phrase("mistake-blank-card", key=key))
        for table in ("races", "technologies"):
            for index, card in enumerate(getattr(self, table)):
                for where in sorted({effect.where for effect in card.action} & {"here", "near"}):
                    yield mistake_at((table, index), _phrase("mistake-only-in-rooms", where=where))
        letters = {letter(slot) for ship in self.ship.values() for slot in range(len(ship.cells))}
        for index, entry in enumerate(self.rooms):
            if re.fullmatch(r"train|.|p\d", entry.id) or entry.id.upper() in letters:
                yield mistake_at(("rooms", index), _phrase("mistake-reserved-id", id=quoted(repr(entry.id))))

    def _ship_problems(self, field: str, players: int) -> Iterator[str]:
        ship, marks = self.ship[players], "".join(getattr(self, field)).upper()
        if marks.count("A") != 1 or "#" not in marks:
            yield mistake_at((field,), _phrase("mistake-ship-marks"))
        elif not ship.connected:
            yield mistake_at((field,), _phrase("mistake-ship-in-pieces"))
        if (count := len(self.rooms_for(players))) < (rooms := marks.count("#")):
            yield mistake_at(("rooms",), _phrase("mistake-few-rooms", players=players, needed=rooms, count=count))
        if (count := len(self.missions_for(players))) < (needed := COMMON_MISSIONS + 2 * players):
            cause = _phrase("mistake-few-missions", players=players, needed=needed, count=count)
            yield mistake_at(("missions",), cause)
