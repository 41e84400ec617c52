import pickle
import tomllib
import unicodedata
from unittest.mock import Mock

import pytest

from games import PackError
from games.core import packs
from games.core.pack_files import read_pack
from games.engine.computer import pack_trial
from games.registry import GAMES


def edited(game, *changes):
    text = GAMES[game].house_file.decode()
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new, 1)
    return text.encode()


def read(game, content):
    return read_pack(GAMES[game].pack_type, content, GAMES[game].house_pack)


def mistakes(game, content):
    with pytest.raises(PackError) as caught:
        read(game, content)
    return caught.value.problems


@pytest.mark.parametrize("game", GAMES)
def test_a_file_saved_by_notepad_reads_like_the_clean_one(game):
    assert read(game, b"\xef\xbb\xbf" + GAMES[game].house_file.replace(b"\n", b"\r\n")) == GAMES[game].house_pack


def test_lines_may_end_in_a_carriage_return_alone():
    assert read("bayon", GAMES["bayon"].house_file.replace(b"\n", b"\r")) == GAMES["bayon"].house_pack


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        ("format =\u00a01", "(at line 4, column 9). It stops at: no-break space."),
        ("format = “1”", "(at line 4, column 10). It stops at: left double quotation mark."),
        ("format =", "(at line 4, column 9). It stops at: end of the line."),
        ('format = "say "hi" now"', 'Within quotation marks, write \\" for one that belongs to the text.'),
    ],
)
def test_a_mistake_of_syntax_names_its_character(line, ending):
    [problem] = mistakes("bayon", edited("bayon", ("format = 1", line)))
    assert problem.endswith(ending)


def test_accents_and_letter_case_in_ids_and_keys_change_nothing():
    changes = ('id = "gobekli"', 'ID = "Göbekli"'), ('continent = "asia"', 'continent = "ÁSIA"')
    assert read("bayon", edited("bayon", *changes)) == GAMES["bayon"].house_pack
    assert read("poseidon", edited("poseidon", ('home = "f5"', 'home = "F5"'))) == GAMES["poseidon"].house_pack


def named(name):
    return edited("bayon", ('"Ada"', name))


def test_a_name_falls_back_to_english():
    name = read("bayon", named('{ fr = "Adèle", en = "Ada" }')).explorers[0].name
    assert [name.in_language(language) for language in ("en", "fr", "de", "it")] == ["Ada", "Adèle", "Ada", "Ada"]
    assert (name.in_language("de"), name.translations) == ("Ada", ("Ada", "Adèle"))


def test_a_name_is_stored_in_one_form():
    assert '"name":{"en":"Ada","de":"Ada"}' in read("bayon", named('"Ada"')).json_text
    pack = read("bayon", named('{ fr = "Adèle", de = "Adele", en = "Ada" }'))
    assert '"name":{"en":"Ada","de":"Adele","fr":"Adèle"}' in pack.json_text
    assert type(pack).model_validate_json(pack.json_text) == pack


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ('{ en = "Ada", dee = "Ada" }', "dee: there is no such key here; did you mean 'de'?"),
        ('{ en = "Ada", ed = "Ada" }', "ed: there is no such key here"),
        ('{ de = "Ada" }', "en: this is missing"),
        ('{ en = "Ada", fr = 3 }', "fr: it should be a valid string, not 3"),
    ],
)
def test_a_mistake_in_a_name_has_its_language_and_cause(name, problem):
    assert mistakes("bayon", named(name)) == [f"explorers, entry 1, name, {problem}"]


def test_mistakes_of_form_and_of_meaning_are_reported_together():
    changes = (
        ('"giza", continent = "africa"', '"giza", continent = "Asien"'),
        ("needs = [1, 1, 0], value = 20", "needs = [1, 1, 0], valeu = 20"),
        ("skills = [3, 1, 0]", "skills = [3, 12, 0]"),
    )
    assert mistakes("bayon", edited("bayon", *changes)) == [
        "explorers, entry 1, skills, entry 2: it should be less than or equal to 9, not 12",
        "sites, entry 1, value: this is missing",
        "sites, entry 1, valeu: there is no such key here; did you mean 'value'?",
        "sites, entry 12: continent 'Asien' is unknown; did you mean 'asia'?",
    ]


@pytest.mark.parametrize(
    ("game", "change", "cause"),
    [
        (
            "bayon",
            ('    { number = 17, skills = [1, 2, 0], name = "Rosa" },\n', ""),
            "four players need 17, but there are 16",
        ),
        ("bayon", ("needs = [4, 4, 4]", "needs = [9, 9, 9]"), "no four explorers"),
        ("bayon", ("price = 10,", 'price = "10x",'), "price: it should be a whole number, not '10x'"),
        ("bayon", ('"Rosa"', f'"{"x" * 31}"'), "x', which has 31"),
        (
            "andromeda",
            ('rooms = ["bridge"]', 'rooms = ["brige"]'),
            "missions, entry 1: room 'brige' is unknown; did you mean 'bridge'?",
        ),
        ("andromeda", ('["###.", ".A##", "###."]', '["####", ".A..", "A.##"]'), "large_ship: it needs one A"),
        ("andromeda", ('kind = "vaccine"', 'kind = "vacine"'), "rooms, entry 10, action, kind: it should be"),
        ("poseidon", ("bars = [", 'bars = [["a10", "a11"], ["b10", "a11"],'), "nobody can reach 'a11'"),
        (
            "poseidon",
            ("track = [60, ", "track = [" + "60, " * 27),
            "track: there may be 24 entries, not 46",
        ),
    ],
)
def test_each_mistake_has_its_place_and_cause(game, change, cause):
    assert any(cause in problem for problem in mistakes(game, edited(game, change)))


@pytest.mark.parametrize(
    ("game", "change", "oddity"),
    [
        ("poseidon", ('"gift", amount = 200', '"gift"'), "cards, entry 1, amount: this is missing, or 0"),
        ("poseidon", ('"gift", amount', '"double", amount'), "cards, entry 1, amount: this does nothing here"),
        ("poseidon", ('at = "b3",', 'at = "b3", value = 7,'), "value: this does nothing here"),
        ("poseidon", ('at = "b6"', 'at = "b6", circles = 1'), "value: this is missing, or 0"),
        ("poseidon", ('at = "b6"', 'at = "b6", donation = 10'), "donation: this does nothing here"),
        ("andromeda", ('"vaccine"', '"vaccine", where = "here"'), "rooms, entry 10, action, where: this does"),
        ("andromeda", ('"vaccine"', '"vaccine", face = "move"'), "action, face: this does"),
        ("andromeda", ('= "sanctuary"', '= "sanctuary", count = 2'), "law, count: this does"),
        ("andromeda", ('{ kind = "ties" }', '[{ kind = "ties" }, { kind = "ties", count = 2 }]'), "trait, entry 2"),
        ("andromeda", ('= "control"', '= "control", count = 3'), "missions, entry 1, needs, count: this does"),
    ],
)
def test_a_figure_that_does_nothing_is_pointed_out_and_not_refused(game, change, oddity):
    [found] = read(game, edited(game, change)).oddities()
    assert oddity in found


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"#" * (256 * 1024 + 1), "256 KiB"),
        ("name = 'Brücke'".encode("utf-16"), "encoding UTF-8"),
        (b"\n", "This file is empty"),
        (b"a = 1\nb = [", "not valid TOML"),
        (b"a = " + b"[" * 5000, "line 1: more than 16 brackets are open"),
        (GAMES["poseidon"].house_file, "does not look like a pack for this game"),
    ],
    ids=["large", "utf-16", "empty", "cut off", "nested", "another game's"],
)
def test_what_is_no_pack_gets_one_clear_line(content, cause):
    [problem] = mistakes("bayon", content)
    assert cause in problem


def test_thousands_of_unknown_keys_are_counted_but_only_the_first_are_explained(monkeypatch):
    pack_type = GAMES["bayon"].pack_type
    guesses, schemas = Mock(wraps=packs.get_close_matches), Mock(wraps=pack_type.model_json_schema)
    monkeypatch.setattr(packs, "get_close_matches", guesses)
    monkeypatch.setattr(pack_type, "model_json_schema", schemas)
    keys = "".join(f"k{number}=1\n" for number in range(27_000))
    with pytest.raises(PackError) as caught:
        read("bayon", edited("bayon", ("format = 1", f"{keys}format = 1")))
    assert caught.value.problems[99:] == ["k99: there is no such key here", "… and 26,900 more."]
    assert (caught.value.count, guesses.call_count) == (27_000, 100) and schemas.call_count <= 1


def test_mistakes_of_meaning_are_capped_too():
    found = mistakes("poseidon", edited("poseidon", ("bars = [", "bars = [" + '["k11", "k10"],' * 300)))
    assert found[100:] == ["… and 200 more."]


def test_mistakes_come_back_from_a_worker_unchanged():
    error = PackError(map(str, range(150)))
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.problems, copy.count) == (str(error), error.problems, 150)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a." * 100_000 + "a = 1", "line 4: a key may have 8 parts"),
        ("[" + "'a' . \"#\"." * 5000 + "a]", "line 4: a key may have 8 parts"),
        ("a = " + "{ a = " * 400, "line 4: more than 16 brackets"),
        ("a = " + "9" * 5000, "line 4: a number or key may have 100 characters"),
        ("a = 0x" + "f" * 5000, "line 4: a number or key may have 100 characters"),
        ("a = [" + "{}," * 80_000 + "]", "20,000 entries in all; this file has about 80,000"),
    ],
    ids=["dotted key", "header", "nested", "decimal", "hexadecimal", "entries"],
)
def test_what_would_be_slow_to_read_never_reaches_the_parser(monkeypatch, line, cause):
    assert GAMES["bayon"].house_pack
    monkeypatch.delattr(tomllib, "loads")
    [problem] = mistakes("bayon", f'a = """\n"\n""" # "\n{line}'.encode())
    assert cause in problem


def test_dots_and_brackets_in_comments_and_names_count_for_nothing():
    changes = (
        ("format = 1", "format = 1 # " + "[a." * 200 + "9" * 200),
        ('"Ada"', '"\\"a.b.c.d.e.f.g.h.i.j"'),
        ('"Bruno"', "'''it's " + "[" * 20 + "'''"),
    )
    names = [explorer.name.en for explorer in read("bayon", edited("bayon", *changes)).explorers[:2]]
    assert names == ['"a.b.c.d.e.f.g.h.i.j', "it's " + "[" * 20]


@pytest.mark.parametrize("value", ['"Ada"', '"gobekli"'])
def test_a_long_run_of_accents_is_refused_without_being_normalised(monkeypatch, value):
    normalize = Mock(wraps=unicodedata.normalize)
    monkeypatch.setattr(unicodedata, "normalize", normalize)
    found = mistakes("bayon", edited("bayon", (value, '"a' + "\u0301\u0316" * 2000 + '"')))
    assert "at most 28 characters" in found[0] or "is no id" in found[0]
    assert max(len(call.args[1]) for call in normalize.call_args_list) < 100


def test_a_trial_stops_at_its_work_limit(monkeypatch):
    monkeypatch.setattr(pack_trial, "MOST_MOVES", 20)
    with pytest.raises(PackError, match="had not ended after 20 moves"):
        pack_trial.check(GAMES["bayon"], GAMES["bayon"].house_file)
