"""What exports and dumps share: JSON with a format number, whose damage is named but never quoted."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, StringConstraints, ValidationError
from pydantic_core import from_json, to_json

from games.core.pack_files import LARGEST_FILE
from games.core.packs import place


def _of_a_packs_size(pack: dict[str, Any]) -> dict[str, Any]:
    if len(to_json(pack)) > LARGEST_FILE:
        raise ValueError(f"it may have {LARGEST_FILE // 1024} KiB")
    return pack


StoredPack = Annotated[dict[str, Any], AfterValidator(_of_a_packs_size)]
Count = Annotated[int, Field(ge=0, le=10**9)]
Label = Annotated[str, StringConstraints(max_length=100)]
Seed = Annotated[str, StringConstraints(pattern=r"^-?[0-9]+$", max_length=4000)]


class Unreadable(ValueError):
    """Stored JSON cannot be read. The message is a clause that says why."""


class Versioned(BaseModel):
    format: Count


def parse(text: str) -> Any:
    try:
        # Unlike the `json` module, this parser has limits of its own on depth and digits, and says where they broke.
        return from_json(text)
    except ValueError as error:
        cause = str(error).replace("recursion limit exceeded", "too many brackets are open")
        raise Unreadable(cause.replace("EOF while parsing", "it ends in the middle of")) from None


def damage(error: ValidationError, *within: str) -> str:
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
