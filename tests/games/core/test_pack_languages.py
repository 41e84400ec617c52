"""Every mistake in a pack has its German."""

import ast
import pickle
import re
import tomllib
from collections.abc import Iterator
from datetime import date
from functools import cache
from pathlib import Path
from typing import Annotated
from unittest.mock import Mock

import pytest
from pydantic import AfterValidator, ValidationError

import games
from games import PackError
from games.conformance.texts import messages
from games.core import pack_files, phrases
from games.core.pack_files import read_pack
from games.core.packs import Pack, did_you_mean, place, repeated, unknown
from games.core.phrases import Phrase, translated
from games.core.text import CORE_LOCALE
from games.engine.computer import pack_trial
from games.registry import GAMES
from tests.games.core.test_packs import edited, read

ROOT = Path(games.__file__).parents[1]
ENGLISH = re.compile(r"\b(the|is|it|not|should|must|may|has|have|are|of|or|and|entry|line|valid|invalid)\b", re.I)


def refusal(game, content):
    with pytest.raises(PackError) as caught:
        read(game, content)
    return pickle.loads(pickle.dumps(caught.value))


def keys_in(words):
    if isinstance(words, list):
        return set().union(*map(keys_in, words))
    if isinstance(words, Phrase):
        return {words.text.key} | keys_in(list(words.text.arguments.values()))
    return set()


def assert_german(problems):
    assert problems
    for problem in problems:
        german = translated(problem, "de")
        assert german != problem and not ENGLISH.search(german), german


def test_the_same_mistakes_are_told_in_each_language():
    changes = ('"giza", continent = "africa"', '"giza", continent = "Asien"'), ("[3, 1, 0]", "[3, 12, 0]")
    error = refusal("bayon", edited("bayon", *changes))
    assert error.in_language("de") == [
        "explorers, Eintrag 1, skills, Eintrag 2: erlaubt ist höchstens 9, nicht 12",
        "sites, Eintrag 12: der Kontinent „Asien“ ist unbekannt; meinst du „asia“?",
    ]
    assert error.in_language("en") == error.problems == str(error).splitlines()


@pytest.mark.parametrize(
    ("content", "place", "there"),
    [
        ("a =\u00a01", "In Zeile 1, Spalte 4", "An dieser Stelle steht ein geschütztes Leerzeichen."),
        ("\n" * 1200 + "a =\n", "In Zeile 1201, Spalte 4", "An dieser Stelle endet die Zeile."),
        ("[a.b]\n[a.b]", "In Zeile 2, Spalte 5", "An dieser Stelle steht das Zeichen „]“."),
        ('a = "b\n', "In Zeile 1, Spalte 7", "An dieser Stelle endet die Zeile."),
        ("a = [1", "Am Ende der Datei", "Der Parser meldet „Unclosed array“."),
    ],
    ids=["pasted space", "end of line", "dotted key", "open quote", "end of file"],
)
def test_a_mistake_of_syntax_keeps_its_line_and_column(content, place, there):
    [german] = refusal("bayon", content.encode()).in_language("de")
    assert german.startswith(f"{place} ist das kein gültiges TOML. {there}")


def test_a_value_that_is_cut_short_is_still_quoted():
    error = refusal("bayon", edited("bayon", ('"Ada"', f'{{ en = "{"x" * 50}" }}')))
    assert error.problems[0].endswith(f"not '{'x' * 38}…, which has 50")
    assert error.in_language("de")[0].endswith(f"„{'x' * 38}…“ hat 50")


BAD_TOML = [
    "[a]\n[a]", "a = {}\na.b = 1", "a = []\n[[a]]", "a = 1\na = 2", "[a.b]\n[a]\nb.c = 1", "a = {b = 1, b = 2}",
    'a = "\\ud800"', "a = 'b", "a = '''b", "a 1", "[a", "[[a", "a = 1 1", "# \x01", 'a = "\x01"', "a = 2020-02-30",
    'a = "\\uxxxx"', "a. = 1", "= 1", "a = b", "a = [1 1]", "a = {b = 1 c}", 'a = "\\q"', 'a = "b',
    f'["{"k" * 5000}"]\n' * 2, '["k (at line 9, column 9)"]\n' * 2,
]  # fmt: skip
NO_PACKS = [
    b"#" * 300_000, b"\xff", b"", b"a = 1", b"a." * 9 + b"a = 1", b"a = " + b"[" * 17, b"a = " + b"9" * 101,
    b"," * 20_001,
]  # fmt: skip


def test_a_syntax_mistake_has_its_place_in_german_and_quotes_the_parser():
    for text in BAD_TOML:
        with pytest.raises(tomllib.TOMLDecodeError) as caught:
            tomllib.loads(text)
        [problem] = refusal("bayon", text.encode()).problems
        assert str(caught.value)[:100] in problem and str(caught.value)[-100:] in problem
        cause, line, column = re.fullmatch(
            r"(.*) \(at (?:line (\d+), column (\d+)|end.*)\)", str(caught.value)
        ).groups()
        german = translated(problem, "de")
        assert german.startswith(f"In Zeile {line}, Spalte {column} " if line else "Am Ende der Datei")
        assert f"„{cause[:100]}" in german and german.endswith(f"{cause[-100:]}“.") and len(german) < 400


def test_what_is_no_pack_is_refused_in_german():
    for content in NO_PACKS:
        assert_german(refusal("bayon", content).problems)


WRONG = [
    -1,
    10**6,
    1.5,
    1e300,
    float("inf"),
    True,
    "",
    "?",
    "x" * 50,
    date(2020, 1, 1),
    [],
    [0] * 400,
    {},
    {"zz": 1},
]


def spoiled(value, wrong):
    """Copies in which one part is wrong. A list of tables is stood for by one table with all their keys."""
    yield wrong
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from ({key: each} for each in spoiled(inner, wrong))
    elif isinstance(value, list) and value:
        merged = value[0]
        if isinstance(merged, dict):
            merged = {key: inner for entry in value for key, inner in entry.items() if inner}
        yield from ([each] for each in spoiled(merged, wrong))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_wrong_value_in_any_field_is_explained_in_german(game):
    kinds, house = {}, game.house_pack.model_dump(mode="json")
    for wrong in WRONG:
        for data in spoiled(house, wrong):
            with pytest.raises(ValidationError) as caught:
                game.pack_type.model_validate(data)
            kinds |= {(each["type"], each["msg"]): each for each in caught.value.errors()}
    causes = [pack_files._cause(mistake, game.pack_type) for mistake in kinds.values()]
    assert len(causes) > 20
    assert_german(causes)
    assert not [cause for cause in causes if "ist hier ungültig" in translated(cause, "de")]


def everywhere(entries, **changes):
    return tuple(entry.model_copy(update=changes) for entry in entries)


def bayon_faults(pack):
    yield {"explorers": pack.explorers[:1], "sites": everywhere(pack.sites, id="gold", value=1, continent="x")}


def andromeda_faults(pack):
    effect = (pack.technologies[0].action[0].model_copy(update={"where": "here"}),)
    needs = (pack.missions[0].needs[0].model_copy(update={"kind": "control", "rooms": ()}),)
    yield {
        "small_ship": ("A",),
        "large_ship": ("####", ".A..", "#.##"),
        "rooms": everywhere(pack.rooms[:1], id="x"),
    }
    yield {"large_ship": ("####", "A...", "#.##"), "small_ship": ("A###", "....", "###.")}
    yield {"races": everywhere(pack.races, action=effect), "missions": everywhere(pack.missions[:1], needs=needs)}


def poseidon_faults(pack):
    yield {
        "cards": pack.cards[::-1],
        "track": (20, 10),
        "hexes": everywhere(pack.hexes, temple=(1, 1, 1), far=True),
    }
    yield {"nations": everywhere(pack.nations, home="z1", letter="a"), "bars": (("a1", "k11"),)}
    yield {"bars": (*pack.bars, ("a10", "a11"), ("b10", "a11"))}


FAULTS = {"bayon": bayon_faults, "andromeda": andromeda_faults, "poseidon": poseidon_faults}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_mistake_of_meaning_is_provoked_and_told_in_german(game):
    house = game.house_pack
    fields = {name: getattr(house, name) for name in game.pack_type.model_fields}
    packs = [game.pack_type.model_construct(**fields | fault) for fault in FAULTS[game.id](house)]
    problems = [problem for pack in packs for problem in pack.problems()]
    assert_german(problems)
    written = {key for key in messages(game.folder / "locale", "en") if key.startswith("mistake-")}
    assert written - keys_in(problems) == set()


def calls(tree, *names):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names]


def reported(tree):
    """The expressions that become a mistake, or a noun in one."""
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef) and re.search(
            "problems$|^excesses$|^syntax_mistake$", function.name
        ):
            yield from (node.value for node in ast.walk(function) if isinstance(node, ast.Yield | ast.Return))
    yield from (call.args[1] for call in calls(tree, "mistake_at", "unknown"))
    for call in calls(tree, "PackError"):
        yield from getattr(call.args[0], "elts", ())


def test_no_mistake_is_written_in_the_code_and_each_phrase_has_its_german():
    seen = 0
    for file in (*ROOT.glob("games/**/*.py"), *ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")):
        source = file.read_text(encoding="utf-8")
        if not re.search(r"PackError|\(Pack\)|games.core.phrases", source):
            continue
        tree = ast.parse(source)
        for node in reported(tree):
            assert not isinstance(node, ast.Constant | ast.JoinedStr | ast.BinOp), f"{file}:{node.lineno}"
        for call in calls(tree, "phrase", "_phrase"):
            folder = CORE_LOCALE if call.func.id == "phrase" else file.with_name("locale")
            assert german_arguments(folder)[call.args[0].value] <= {each.arg for each in call.keywords}
            seen += 1
    assert seen > 50


@cache
def german_arguments(folder):
    return messages(CORE_LOCALE, "de") | messages(folder, "de")


def test_a_failed_trial_is_told_in_german_however_long_its_error(monkeypatch):
    monkeypatch.setattr(pack_trial, "MOST_MOVES", 20)
    with pytest.raises(PackError) as endless:
        pack_trial.check(GAMES["bayon"], GAMES["bayon"].house_file)
    assert endless.value.in_language("de") == ["Ein Probespiel für 2 Spieler war nach 20 Zügen noch nicht zu Ende."]
    monkeypatch.setattr(pack_trial, "play_out", Mock(side_effect=KeyError("x" * 5000)))
    with pytest.raises(PackError) as broken:
        pack_trial.check(GAMES["bayon"], GAMES["bayon"].house_file)
    assert "mit einem Fehler abgebrochen: KeyError('xxx" in broken.value.in_language("de")[0]


def test_only_the_mistakes_that_are_shown_are_worded(monkeypatch):
    content = edited("bayon", ("format = 1", "".join(f"k{number}=1\n" for number in range(5000)) + "format = 1"))
    said = Mock(wraps=phrases._said)
    monkeypatch.setattr(phrases, "_said", said)
    assert refusal("bayon", content).in_language("de")[100:] == ["… und 4.900 weitere."]
    assert said.call_count < 1500


def even(number):
    if number % 2:
        raise ValueError("odd")
    return number


class PlainPack(Pack):
    sides: Annotated[int, AfterValidator(even)] = 6

    def problems(self) -> Iterator[str]:
        yield f"{place(('dice', 1200))}: colour 'rod' is unknown{did_you_mean('rod', ['red'])}"
        yield from (f"Also {line}" for line in repeated("dice", ["it's", "it's"]))
        yield from unknown(("dice",), "colour", "rod", [])


def test_a_game_may_report_plain_strings():
    with pytest.raises(PackError) as caught:
        read_pack(PlainPack, b'format = 1\nname = "ROD"')
    plain = ["dice, entry 1201: colour 'ROD' is unknown; did you mean 'red'?", 'Also dice: "it\'s" appears 2 times']
    assert caught.value.problems == [*plain, "dice: colour 'ROD' is unknown"]
    assert caught.value.in_language("de") == [*plain, "dice: colour „ROD“ ist unbekannt"]


def test_a_games_own_validator_is_quoted():
    with pytest.raises(PackError) as caught:
        read_pack(PlainPack, b'format = 1\nname = "a"\nsides = 3')
    assert caught.value.in_language("de") == ["sides: 3 ist hier ungültig (Value error, odd)"]
