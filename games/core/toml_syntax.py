"""Says where `tomllib` stopped, in the reader's language, and quotes its English for why."""

import unicodedata

from games.core.phrases import phrase


def syntax_mistake(message: str, text: str) -> str:
    """Before Python 3.14 the parser gives the position only as the end of its message."""
    cause, _, position = message.removesuffix(")").rpartition(" (at ")
    match position.replace(",", "").split():
        case ["line", line, "column", column]:
            row, at = text.split("\n")[int(line) - 1], int(column) - 1
            character = _named(row[at:][:1])
            mistake = phrase(
                "toml-invalid-at", cause=_shortened(cause), line=line, column=column, character=character
            )
            within_text = row[:at].endswith('"') and row[at:][:1].isalnum()
            return phrase("toml-inner-quotes", mistake=mistake) if within_text else mistake
        case ["end", "of", "document"]:
            return phrase("toml-invalid-at-end", cause=_shortened(cause))
    return phrase("toml-invalid", cause=_shortened(message))


def _shortened(cause: str) -> str:
    """The parser may quote a key of any length, in the middle of its sentence."""
    return cause if len(cause) <= 200 else f"{cause[:100]}…{cause[-100:]}"


def _named(character: str) -> str:
    """Name the character that the parser stopped at: a pasted space or quotation mark looks like the right one."""
    if not character:
        return phrase("toml-end-of-line")
    name = unicodedata.name(character, "").lower() or repr(character)
    return phrase("toml-character", name=name, code=f"U{ord(character):04X}", sign=repr(character)[1:-1])
