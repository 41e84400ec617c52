"""Reads a pack from the TOML that a person wrote, and says everything that is wrong with it."""

import io
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from games.core.drafts import Draft
from games.core.packs import Pack, PackError, did_you_mean, mistake_at
from games.core.phrases import Phrase, phrase, quoted
from games.core.text import LANGUAGES, fold, shorten
from games.core.toml_limits import excesses
from games.core.toml_syntax import syntax_mistake

LARGEST_FILE = 256 * 1024
MOST_MARKED = 2000
P = TypeVar("P", bound=Pack)
_LIMITS = ("gt", "ge", "lt", "le", "multiple_of", "min_length", "max_length", "pattern", "class_name")


def require_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise PackError([phrase("file-too-large", limit=LARGEST_FILE // 1024)])


def read_pack(pack_type: type[P], content: bytes, model: P | None = None) -> P:
    """Read a pack, or raise `PackError` with all its mistakes.

    `model` is a sound pack. Its values stand in for malformed ones, so that mistakes of meaning are found too.
    """
    data = _parse(content)
    try:
        pack = pack_type.model_validate(data)
    except ValidationError as error:
        raise PackError(*_mistakes(error, pack_type, data, Draft(data, model) if model else None)) from None
    if problems := _as_typed(pack, data):
        raise PackError(problems)
    return pack


def read_draft(content: bytes, model: P) -> Draft[P]:
    """Read what can be read, and mark its mistakes. Raises `PackError` if the file is no TOML, or another game's."""
    data = _parse(content)
    draft = Draft(data, model)
    try:
        pack = type(model).model_validate(data)
    except ValidationError as error:
        mistakes, _ = _mistakes(error, type(model), data, draft)
    else:
        mistakes = _as_typed(pack, data) or pack.oddities()
    draft.mark(islice(mistakes, MOST_MARKED))
    return draft


def _mistakes(
    error: ValidationError, pack_type: type[P], data: dict[str, Any], draft: Draft[P] | None
) -> tuple[Iterable[str], int]:
    """A malformed pack's mistakes, of which those of form are worded only when they are asked for, and their number."""
    found = _without_echoes(error.errors(include_url=False))
    mistakes = {(_as_written(each["loc"], data), each["type"]): each for each in found}
    of_form = (mistake_at(location, _cause(each, pack_type)) for (location, _), each in mistakes.items())
    of_meaning = _meaning_despite(found, data, draft) if draft else []
    return chain(of_form, of_meaning), len(mistakes) + len(of_meaning)


def _parse(content: bytes) -> Any:
    require_size(len(content))
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise PackError([phrase("file-not-utf8")]) from None
    if not text.strip():
        raise PackError([phrase("file-empty")])
    if found := list(excesses(text)):
        raise PackError(found)
    try:
        return _lower_keys(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise PackError([syntax_mistake(str(error), text)]) from None


def _lower_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.lower(): _lower_keys(inner) for key, inner in value.items()}
    return [_lower_keys(inner) for inner in value] if isinstance(value, list) else value


def _without_echoes(mistakes: list[ErrorDetails]) -> list[ErrorDetails]:
    """Drop the report that a list is too short where it only follows from a bad entry."""
    inside = {mistake["loc"][:depth] for mistake in mistakes for depth in range(len(mistake["loc"]))}
    return [mistake for mistake in mistakes if mistake["type"] != "too_short" or mistake["loc"] not in inside]


def _as_written(location: tuple[int | str, ...], data: Any) -> tuple[int | str, ...]:
    """Leave out what the file does not have: "entry 1" of a lone table, and the languages of a plain name."""
    written = []
    for part in location:
        if not (isinstance(data, str) or (isinstance(part, int) and isinstance(data, dict))):
            written.append(part)
            with suppress(LookupError, TypeError):
                data = data[part]
    return tuple(written)


@cache
def _keys_of(pack_type: type[Pack]) -> frozenset[str]:
    schema = pack_type.model_json_schema()
    fields = (key for part in (schema, *schema["$defs"].values()) for key in part.get("properties", ()))
    return frozenset([*fields, *LANGUAGES])


def _cause(mistake: ErrorDetails, pack_type: type[Pack]) -> str:
    given, context = mistake["input"], mistake.get("ctx", {})
    match mistake["type"]:
        case "missing":
            return phrase("form-missing")
        case "extra_forbidden":
            key = str(mistake["loc"][-1])
            return phrase("form-no-such-key", guess=did_you_mean(key, _keys_of(pack_type) - {key}))
        case "too_long":
            return phrase("form-too-many", limit=context["max_length"], count=str(len(given)))
        case "too_short":
            return phrase("form-too-few", limit=context["min_length"], count=str(len(given)))
        case "value_error" if isinstance(cause := next(iter(context["error"].args), None), Phrase):
            return cause
    return phrase(
        "form-invalid",
        message=mistake["msg"].replace("Input", "it").replace("String", "it"),
        kind=mistake["type"],
        limit=_limit(context),
        given=quoted(shorten(repr(given), 40)),
        length=str(len(str(given))),
    )


def _limit(context: dict[str, Any]) -> str:
    """What pydantic held a value against: the choices, or a bound, a pattern or a class."""
    if "expected" not in context:
        return next((str(context[name]) for name in _LIMITS if name in context), "")
    *others, last = map(quoted, re.split(", | or ", str(context["expected"])))
    return phrase("form-choices", others=others, last=last) if others else last


def _meaning_despite(mistakes: list[ErrorDetails], data: dict[str, Any], draft: Draft[Any]) -> list[str]:
    """Find the mistakes of meaning in a pack that has mistakes of form, unless they would be echoes of those."""
    of_tables = [mistake["type"] for mistake in mistakes if len(mistake["loc"]) == 1]
    if of_tables.count("missing") > 2 and draft.is_empty:
        raise PackError([phrase("file-of-another-game")])
    return _as_typed(draft.pack, data) if draft.complete and not of_tables else []


def _as_typed(pack: Pack, data: Any) -> list[str]:
    """List the pack's problems, quoting each unknown id as the file spells it."""
    typed = {fold(text): text for text in _strings(data) if len(text) <= 40}
    return [_respelled(problem, typed) for problem in pack.problems()]


def _respelled(problem: str, typed: dict[str, str]) -> str:
    def spelling(word: re.Match[str]) -> str:
        return repr(typed.get(word[1], word[1]))

    if not isinstance(problem, Phrase):
        return re.sub(r"'(\w+)'(?= is unknown)", spelling, problem)
    if problem.text.key != "mistake-unknown":
        return problem
    return problem.with_arguments(value=quoted(re.sub(r"^'(\w+)'$", spelling, problem.text.arguments["value"])))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings(list(value.values()))
    elif isinstance(value, list):
        for inner in value:
            yield from _strings(inner)
