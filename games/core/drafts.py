"""As much of a pack as can be read despite its mistakes, so that these can be looked for and drawn."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any, Generic, TypeVar, cast, get_args

from pydantic import TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from games.core.packs import Pack

P = TypeVar("P", bound=Pack)
_IDENTIFYING = {"id", "at", "number", "range", "letter", "home"}
_PLACE = re.compile(r"(\w*)(?:, entry (\d+))?")
_REPEATED = re.compile(r": (\S+) appears \d+ times")
_adapter = cache(TypeAdapter[Any])


class Draft(Generic[P]):
    """`pack` has not been validated as a whole: its tables may be empty, and its ids may refer to nothing.

    The values of `model`, a sound pack, stand in for malformed ones. An entry that cannot be identified is left out.
    """

    def __init__(self, data: dict[str, Any], model: P) -> None:
        self.guessed: list[object] = []
        """The entries that hold a stand-in, or share their id."""
        self.left_out: list[str] = []
        """The mistakes of the entries that are not in `pack`."""
        self.complete = True
        """Whether every table and entry is there, so that a mistake of meaning is no echo of one of form."""
        self._entries: dict[tuple[str, int], object] = {}
        self._mistakes: defaultdict[str, list[str]] = defaultdict(list)
        fields = type(model).model_fields.items()
        read = {key: self._field(key, field, data.get(key), getattr(model, key)) for key, field in fields}
        self.pack = cast(P, type(model).model_construct(**read))

    @property
    def is_empty(self) -> bool:
        return not self._entries

    def mark(self, problems: Iterable[str]) -> None:
        """Note each mistake at the place that it begins with."""
        for problem in problems:
            key, number = _PLACE.findall(problem)[0]
            self._mistakes[repr(key)].append(problem)
            if (entry := self._entries.get((key, int(number or 0)))) is not None:
                self._mistakes[repr(entry)].append(problem)
            elif number:
                self.left_out.append(problem)
            elif twin := _REPEATED.search(problem):
                self._mark_twins(key, twin[1], problem)

    def mistakes_in(self, part: object) -> list[str]:
        """Those of an entry, or of the whole table with this key."""
        return self._mistakes[repr(part)]

    def _mark_twins(self, key: str, written: str, problem: str) -> None:
        """Whatever is looked up by their id may be the other's."""
        for (table, _), entry in self._entries.items():
            if table == key and written in (repr(getattr(entry, field, None)) for field in _IDENTIFYING):
                self._mistakes[repr(entry)].append(problem)
                self.guessed.append(entry)

    def _field(self, key: str, field: FieldInfo, given: Any, stand_in: Any) -> Any:
        if given is None and not field.is_required():
            return field.default
        if get_args(field.annotation)[-1:] != (...,):
            with suppress(ValidationError):
                return TypeAdapter(field.rebuild_annotation()).validate_python(given)
            self.complete = False
            return stand_in
        given = given if isinstance(given, list) else []
        most = next((limit.max_length for limit in field.metadata if hasattr(limit, "max_length")), None)
        entries = []
        for index, each in enumerate(given[:most]):
            try:
                entries.append(self._entry(_adapter(get_args(field.annotation)[0]), each, stand_in[: index + 1]))
                self._entries[key, index + 1] = entries[-1]
            except ValidationError:
                self.complete = False
        return tuple(entries)

    def _entry(self, adapter: TypeAdapter[Any], given: Any, stand_ins: tuple[Any, ...]) -> object:
        try:
            return adapter.validate_python(given)
        except ValidationError as error:
            wrong = {key for mistake in error.errors() for key in mistake["loc"][:1]}
            if not (wrong and stand_ins and isinstance(given, dict)) or wrong & _IDENTIFYING:
                raise
        sound = adapter.dump_python(stand_ins[-1], exclude_defaults=True) | {"name": "?"}
        kept = {key: value for key, value in given.items() if key not in wrong}
        entry = adapter.validate_python(kept | {key: sound[key] for key in wrong & sound.keys()})
        self.guessed.append(entry)
        return entry
