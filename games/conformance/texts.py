"""What must hold of a game's messages and its manual."""

import re
from pathlib import Path

from fluent.syntax import parse
from fluent.syntax.ast import Junk, Message

from games.core.contract import AnyGame
from games.core.packs import Pack
from games.core.text import LANGUAGES

LONGEST_TOPIC = 4096


def messages(folder: Path, language: str) -> dict[str, set[str]]:
    """Each message's id and the arguments that it uses."""
    found: dict[str, set[str]] = {}
    for file in folder.rglob(f"*{language}.ftl"):
        source = file.read_text(encoding="utf-8")
        for entry in parse(source).body:
            assert not isinstance(entry, Junk), f"{file.name} has a line that is no message: {entry.content}"
            if isinstance(entry, Message) and entry.span:
                assert entry.id.name not in found, f"{entry.id.name} is defined twice"
                found[entry.id.name] = set(re.findall(r"\$(\w+)", source[entry.span.start : entry.span.end]))
    return found


def check_translations(folder: Path) -> None:
    english = messages(folder, "en")
    for language in LANGUAGES:
        for key, arguments in messages(folder, language).items():
            assert key in english and arguments <= english[key], f"{key} in {language} has more than in English"


def check_texts(game: AnyGame, pack: Pack) -> None:
    check_translations(game.folder / "locale")
    for language in LANGUAGES:
        say, topics = game.speaker(language, pack=pack), game.manual(language)
        assert all(map(say, ["about", "credit", "tip-goal", *(f"variant-{name}" for name in game.variants)]))
        assert all(card.in_words(say) for card in game.reference(pack))
        assert [each.id for each in topics] == [each.id for each in game.manual("en")], "the manuals' topics differ"
        assert all(len(topic.body) <= LONGEST_TOPIC for topic in topics), "a topic is too long for one message"
