"""Every message has one id, and something that uses it."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import parse
from fluent.syntax.ast import Message

from games.core.text import CORE_LOCALE, LANGUAGES
from games.registry import GAMES

ROOT = Path(__file__).parents[1]
STORED = {"resigned"}
"""Nothing writes these any more, but a released database or dump may hold them."""


def sources(*folders):
    return [
        file for folder in folders for kind in ("py", "toml", "ftl") for file in ROOT.glob(f"{folder}/**/*.{kind}")
    ]


USERS = {
    ROOT / "bot/locale": sources("bot", "cogs"),
    CORE_LOCALE: sources("bot", "cogs", "games"),
    **{
        folder: [*sources(f"bot/features/{folder.parent.name}"), ROOT / f"cogs/{folder.parent.name}.py"]
        for folder in ROOT.glob("bot/features/*/locale")
    },
    **{
        game.folder / "locale": sources(f"games/{game.id}", "games/core", "games/engine", "bot", "cogs")
        for game in GAMES.values()
    },
}
"""For each folder of texts, the files that may use them."""


def ids(folder, language="en"):
    files = [parse(file.read_text(encoding="utf-8"), with_spans=False) for file in folder.rglob(f"*{language}.ftl")]
    return [entry.id.name for file in files for entry in file.body if isinstance(entry, Message)]


@cache
def named_in(file):
    """The words of a file that may be an id or a part of one, and a pattern for each id that it puts together."""
    text = file.read_text(encoding="utf-8")
    if file.suffix != ".py":
        return set(re.findall(r"(?<={ )[a-z][\w-]*" if file.suffix == ".ftl" else r"[\w-]+", text)), set()
    words, patterns = set(), set()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            words.add(node.value.replace("_", "-"))
            if re.fullmatch(r"[a-z][a-z-]+-", node.value):
                patterns.add(f"{node.value}(.+)")
        elif isinstance(node, ast.ClassDef):  # an event is told under its class's name
            words.add(re.sub(r"(?<!^)(?=[A-Z])", "-", node.name).lower())
        elif isinstance(node, ast.JoinedStr):
            parts = [part.value if isinstance(part, ast.Constant) else "{}" for part in node.values]
            if re.fullmatch(r"(?=.*[a-z])(?=.*-)[a-z{}-]+", "".join(parts)):
                patterns.add("".join(parts).replace("{}", "(.+)"))
    return words, patterns


@pytest.mark.parametrize("folder", USERS, ids=lambda folder: folder.parent.name)
def test_something_uses_every_message(folder):
    words = set().union(*(named_in(file)[0] for file in USERS[folder]))
    for lesson in folder.parent.glob("lessons/*-*.toml"):
        words |= {f"lesson-{lesson.stem.partition('-')[2]}{ending}" for ending in ("", "-done", "-lost")}
    # The core labels a feature's button by its action's word.
    patterns = {"button-(.+)"}.union(*(named_in(file)[1] for file in USERS[folder]))

    def is_used(key):
        found = filter(None, (re.fullmatch(pattern, key) for pattern in patterns))
        return key in words or any(all(part in words or part.isdigit() for part in each.groups()) for each in found)

    assert ids(folder) and [key for key in ids(folder) if key not in STORED and not is_used(key)] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "folder", [ROOT / "bot", *(game.folder for game in GAMES.values())], ids=lambda each: each.name
)
def test_no_id_stands_twice_among_the_texts_that_one_speaker_reads(folder, language):
    counts = Counter([*ids(folder, language), *(ids(CORE_LOCALE, language) if folder.name == "bot" else ())])
    assert [key for key, count in counts.items() if count > 1] == []
