"""The effects, traits and conditions that a pack builds its cards from."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from games.core.packs import FOLDED, Component, Id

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


class Law(Component):
    """A room's compulsory property."""

    kind: Annotated[Literal["toll", "sanctuary"], FOLDED]
    count: Count = 1


class Trait(Component):
    """A race's standing advantage."""

    kind: Annotated[Literal["boost", "immune", "ties", "thrift", "pioneer", "steadfast"], FOLDED]
    count: Count = 1
    face: Annotated[Literal["train", "support", "move"], FOLDED] = "move"


ConditionKind = Literal[
    "control", "presence", "outnumbered", "spread", "majority", "alone", "mass", "aboard", "trained", "teleporters"
]


class Condition(Component):
    """What a mission asks for. `control` and `presence` name rooms."""

    kind: Annotated[ConditionKind, FOLDED]
    count: Annotated[int, Field(ge=1, le=16)] = 1
    rooms: Annotated[tuple[Id, ...], Field(max_length=3)] = ()


DIE_EFFECTS: dict[Face, tuple[Effect, ...]] = {
    "train": (Effect(kind="train", count=2),),
    "support": (Effect(kind="deploy", count=2, where="teleporter"),),
    "improvise": (Effect(kind="train"), Effect(kind="deploy", where="teleporter")),
    "move": (Effect(kind="move", count=3),),
}
