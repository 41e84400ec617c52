"""Takes a message of `tomllib` apart, so that each language can word it."""

import re
import unicodedata

from games.core.phrases import phrase, quoted

_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_SUBJECT = re.compile(r"""[('"].*[)'"]""")


def syntax_mistake(message: str, text: str) -> str:
    """Say why the parser refused this text, and where."""
    message = _without_its_middle(message)
    position = _POSITION.search(message)
    cause = _cause(_POSITION.sub("", message))
    if position is None:
        return phrase("toml-invalid", cause=cause)
    line, column = position.groups()
    if line is None:
        return phrase("toml-invalid-at-end", cause=cause)
    character = text.split("\n")[int(line) - 1][int(column) - 1 :][:1]
    return phrase("toml-invalid-at", cause=cause, line=line, column=column, character=_named(character))


def _without_its_middle(message: str) -> str:
    """Shorten the parser's message, which may quote a key of any length and ends with the line and column."""
    return message if len(message) <= 200 else f"{message[:100]}…{message[-100:]}"


def _cause(message: str) -> str:
    """The parser has no error codes, so a message is known by its words without the key or character in it."""
    kind = "-".join(re.findall("[a-z]+", _SUBJECT.sub("", message).lower()))
    subject = "".join(_SUBJECT.findall(message))
    if subject == repr("\n"):
        kind = "line-break-in-a-string"
    # A dotted key comes as a tuple of its parts.
    dotted = subject.strip("(,)").replace("', '", ".")
    return phrase("toml-cause", message=message, kind=kind, subject=quoted(dotted))


def _named(character: str) -> str:
    """Name the character that the parser stopped at: a pasted space or quotation mark looks like the right one."""
    if not character:
        return phrase("toml-end-of-line")
    name = unicodedata.name(character, "").lower() or repr(character)
    return phrase("toml-character", name=name, code=f"U{ord(character):04X}", sign=repr(character)[1:-1])
