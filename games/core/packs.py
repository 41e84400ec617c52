"""A pack is a game's components, read from TOML."""

import hashlib
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, ValidationError, model_validator

from games.core.text import fold


def _fold_id(value: object) -> object:
    return fold(value) if isinstance(value, str) else value


def _one_line(value: object) -> object:
    return " ".join(value.split()) if isinstance(value, str) else value


FOLDED = BeforeValidator(_fold_id)
"""Forgives case and accents in an id or a keyword."""
Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9]{0,11}$"), FOLDED]
Word = Annotated[str, StringConstraints(min_length=1, max_length=28), BeforeValidator(_one_line)]


class Component(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Name(Component):
    """Written `"Petra"`, or `{ en = "Troy", de = "Troja" }`."""

    en: Word
    de: Word

    @model_validator(mode="before")
    @classmethod
    def _same_in_both(cls, value: Any) -> Any:
        return {"en": value, "de": value} if isinstance(value, str) else value


class Pack(Component):
    format: Literal[1]
    name: Name

    def problems(self) -> Iterator[str]:
        """Mistakes of meaning, each with its place and cause."""
        return iter(())

    @cached_property
    def json_text(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.json_text.encode()).hexdigest()

    def __hash__(self) -> int:
        return hash(self.digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and self.digest == other.digest


class PackError(ValueError):
    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(self.problems))


P = TypeVar("P", bound=Pack)


def read_pack(pack_type: type[P], content: bytes) -> P:
    try:
        pack = pack_type.model_validate(tomllib.loads(content.decode("utf-8-sig")))
    except ValidationError as error:
        raise PackError(f"{_place(mistake['loc'])}: {mistake['msg']}" for mistake in error.errors()) from None
    except ValueError as error:
        raise PackError([f"This is not a TOML file in UTF-8: {error}"]) from None
    if problems := list(pack.problems()):
        raise PackError(problems)
    return pack


def _place(location: tuple[int | str, ...]) -> str:
    return ", ".join(f"entry {part + 1}" if isinstance(part, int) else part for part in location)


def repeated(table: str, ids: Iterable[object]) -> Iterator[str]:
    return (f"{table}: {key!r} appears {count} times" for key, count in Counter(ids).items() if count > 1)


def unknown(table: str, index: int, field: str, value: str, known: Iterable[str]) -> Iterator[str]:
    if value not in known:
        yield f"{_place((table, index))}: {field} {value!r} is unknown"
