"""Finds what no pack needs and `tomllib` cannot bear: it is quadratic in a key's parts, and recursive in brackets."""

import re
from collections.abc import Iterator

from games.core.phrases import phrase

MOST_KEY_PARTS = 8
DEEPEST_NESTING = 16
LONGEST_WORD = 100
MOST_COMMAS = 20_000
"""Each entry of a list can be several mistakes, and every mistake takes time to find."""

# A string that is never closed matches too, so that no stretch of the file is searched twice.
_STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]|\\.)*+"?"""
    r"""|'[^'\n]*+'?"""
    r"|#.*"
)
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MOST_KEY_PARTS}}}")
_LONG_WORD = re.compile(rf"\b\w{{{LONGEST_WORD + 1}}}")
_BRACKET = re.compile(r"[\[\]{}]")


def excesses(text: str) -> Iterator[str]:
    """Report the first place at which each limit is broken."""
    bare = _STRING_OR_COMMENT.sub(lambda found: " _ " + "\n" * found[0].count("\n"), text)
    for found, cause in (
        (_LONG_KEY.search(bare), phrase("toml-long-key", limit=MOST_KEY_PARTS)),
        (_LONG_WORD.search(bare), phrase("toml-long-word", limit=LONGEST_WORD)),
        (_too_deep(bare), phrase("toml-too-deep", limit=DEEPEST_NESTING)),
    ):
        if found:
            line = bare.count("\n", 0, found.start()) + 1
            yield phrase("mistake-in-line", line=str(line), cause=cause)
    if (commas := bare.count(",")) > MOST_COMMAS:
        yield phrase("toml-too-many-entries", limit=MOST_COMMAS, count=commas)


def _too_deep(bare: str) -> re.Match[str] | None:
    depth = 0
    for bracket in _BRACKET.finditer(bare):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > DEEPEST_NESTING:
            return bracket
    return None
