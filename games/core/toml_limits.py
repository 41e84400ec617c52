"""Finds what no pack needs and `tomllib` cannot bear: it is quadratic in a key's parts, and recursive in brackets."""

import re
from collections.abc import Iterator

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
        (_LONG_KEY.search(bare), f"a key may have {MOST_KEY_PARTS} parts joined by dots; this one has more"),
        (_LONG_WORD.search(bare), f"a number or key may have {LONGEST_WORD} characters; this one has more"),
        (_too_deep(bare), f"more than {DEEPEST_NESTING} brackets are open here; close each [ and {{"),
    ):
        if found:
            line = bare.count("\n", 0, found.start()) + 1
            yield f"line {line}: {cause}"
    if (commas := bare.count(",")) > MOST_COMMAS:
        yield f"A pack's lists may have {MOST_COMMAS:,} entries in all; this file has about {commas:,}."


def _too_deep(bare: str) -> re.Match[str] | None:
    depth = 0
    for bracket in _BRACKET.finditer(bare):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > DEEPEST_NESTING:
            return bracket
    return None
