"""What exports and dumps share: JSON with a format number and a setup, whose damage is named but never quoted."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import AfterValidator, BaseModel, FailFast, Field, StringConstraints, ValidationError
from pydantic_core import from_json, to_json

from games.core.contract import AnyGame
from games.core.pack_files import LARGEST_FILE
from games.core.packs import Pack, place
from games.engine.position import Setup, require_revision

T = TypeVar("T")


def _of_a_packs_size(pack: dict[str, Any]) -> dict[str, Any]:
    if len(to_json(pack)) > LARGEST_FILE:
        raise ValueError(f"it may have {LARGEST_FILE // 1024} KiB")
    return pack


StoredPack = Annotated[dict[str, Any], AfterValidator(_of_a_packs_size)]
Count = Annotated[int, Field(ge=0, le=10**9)]
Label = Annotated[str, StringConstraints(max_length=100)]


class Unreadable(ValueError):
    """Stored JSON cannot be read. The message is a clause that says why."""


class Damaged(Unreadable):
    """It is JSON, but a value is wrong. The clause begins with the place."""


class _Versioned(BaseModel):
    format: Count


class StoredSetup(_Versioned):
    kind: ClassVar[str]
    game: Label
    rules_revision: Count
    players: Count
    variants: Annotated[list[Label], FailFast()]
    seed: str = Field(pattern=r"^-?[0-9]+$", max_length=4000, repr=False)
    pack: StoredPack | None = None

    @classmethod
    def read(cls, text: str, newest_format: int) -> Self:
        stored = parse(text)
        if (found := validated(_Versioned.model_validate, stored).format) > newest_format:
            raise ValueError(f"This {cls.kind} has format {found}, from a newer release; upgrade to open it.")
        return validated(cls.model_validate, stored)

    def setup(self, game: AnyGame, pack: Pack | None = None) -> Setup:
        """With this pack, or else the stored one."""
        require_revision(game, self.rules_revision)
        if pack is None:
            if self.pack is None:
                raise Unreadable("it was made without its pack, so pass that as `pack`")
            pack = validated(game.pack_type.model_validate, self.pack, "pack")
            if problem := next(pack.problems(), None):
                raise ValueError(f"This {self.kind}'s pack is damaged: {problem}.")
        return Setup(game, pack, self.players, frozenset(self.variants), int(self.seed), self.rules_revision)


def fields_of(setup: Setup) -> dict[str, Any]:
    """Those of a `StoredSetup`, but for the format and the pack."""
    return {
        "game": setup.game.id,
        "rules_revision": setup.revision,
        "players": setup.players,
        "variants": sorted(setup.variants),
        "seed": str(setup.seed),
    }


def parse(text: str) -> Any:
    try:
        # Unlike the `json` module, this parser has limits of its own on depth and digits, and says where they broke.
        return from_json(text)
    except ValueError as error:
        cause = str(error).replace("recursion limit exceeded", "too many brackets are open")
        raise Unreadable(cause.replace("EOF while parsing", "it ends in the middle of")) from None


def validated(validate: Callable[[Any], T], stored: Any, *within: str) -> T:
    try:
        return validate(stored)
    except ValidationError as error:
        raise Damaged(f"at {_damage(error, *within)}") from None


def _damage(error: ValidationError, *within: str) -> str:
    """The first mistake's place and cause, without its value, which could be a secret."""
    first = error.errors(include_url=False, include_context=False, include_input=False)[0]
    location = (*within, *first["loc"])
    match first["type"]:
        case "missing":
            cause = "this is missing"
        case "model_type" | "dict_type" | "dataclass_type":
            cause = "it should be an object in braces"
        case "extra_forbidden":
            cause = "there is no such key here"
        case "tuple_type":
            cause = "it should be a valid list"
        case "string_pattern_mismatch" | "string_type" if location == ("seed",):
            cause = "it should be a whole number in quotes"
        case _:
            cause = first["msg"].removeprefix("Value error, ").replace("Input", "it").replace("String", "it")
    match location:
        case ("moves", int(index), *_):
            return f"move {index + 1}: {cause}"
    return f"{place(location) or 'its start'}: {cause}"
