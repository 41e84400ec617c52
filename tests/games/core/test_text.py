import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import games
from games.core.text import Speaker, Text, noun


@pytest.fixture
def say(tmp_path):
    (tmp_path / "en.ftl").write_text(
        "buy = Buy { $thing }\n  .detail = { $price } gold\nleft = { $count ->\n [one] one left\n *[other] none left\n}\n"
    )
    (tmp_path / "de.ftl").write_text("buy = { $thing } kaufen\n  .detail = { $price } Gold\n")
    return Speaker(tmp_path, "de")


def test_a_label_is_said_whole_or_in_its_parts(say):
    label = Text("buy", thing="Salz", price=3)
    assert say(label) == "Salz kaufen · 3 Gold"
    assert say.parts(label) == ("Salz kaufen", "3 Gold")
    assert say("two-sentences", first=label, second="Ja?") == "Salz kaufen · 3 Gold Ja?"


def test_a_dot_in_a_name_starts_no_detail(say):
    assert say.parts(Text("buy", thing="A · B", price=3)) == ("A · B kaufen", "3 Gold")
    assert say.parts(noun(thing="A · B")) == ("A · B", "")


def test_a_missing_translation_is_said_in_english(say):
    assert say("left", count=1) == "one left"


@pytest.mark.parametrize("text", [Text("no-such-message"), Text("buy", thing="Salz")])
def test_a_missing_message_or_argument_is_an_error(say, text):
    with pytest.raises(LookupError, match=text.key):
        say(text)


IN_FRENCH = """
import games
from games.core.text import LANGUAGES
from games.registry import GAMES

assert LANGUAGES[0] == "en" and "fr" in LANGUAGES
for game in GAMES.values():
    match = games.start(game.id, 2, seed=1)
    seat = match.waiting_for[0]
    assert match.speaker("fr")("language-name") == "Français"
    assert game.manual("fr") == game.manual("en")
    for page in ("", "map"):
        assert match.sheet(seat, "fr", page=page) == match.sheet(seat, "en", page=page)
        assert match.picture(seat, "fr", page=page) == match.picture(seat, "en", page=page)

match = games.start("bayon", 2, seed=7)
assert [choice.label for choice in match.menu(0, language="fr").choices[:2]] == ["Take 5 gold", "Engager"]
assert match.play(0, "engager deck").position.last_move == "hire deck"
# French counts 0 as singular; a text that falls back must not.
assert match.speaker("fr")("apples", count=0) == "0 apples"
"""


def test_a_further_language_needs_only_its_files(tmp_path):
    copy = shutil.copytree(Path(games.__file__).parent, tmp_path / "games")
    (copy / "core/locale/fr.ftl").write_text("language-name = Français\n", encoding="utf-8")
    (copy / "bayon/locale/fr.ftl").write_text("hire = Engager\n")
    (copy / "bayon/locale/more.en.ftl").write_text(
        "apples = { $count ->\n [one] an apple\n *[other] { $count } apples\n}\n"
    )
    result = subprocess.run([sys.executable, "-c", IN_FRENCH], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
