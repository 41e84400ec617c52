"""Exports and dumps that were cut, edited or made up."""

import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

import games
from games.engine import export
from games.registry import GAMES, find_game

EXPORT = (Path(__file__).parents[2] / "recorded" / "bayon.target-reached.json").read_text()
DUMP = games.start("bayon", 3, seed=987654321).play(0, "gold").dump()


def changed(text, path, value):
    """`value` is JSON, so that it can be what Python would not write."""
    data = json.loads(text)
    *parents, last = (int(part) if part.isdigit() else part for part in path.split("."))
    reduce(getitem, parents, data)[last] = "<here>"
    return json.dumps(data).replace('"<here>"', value)


def export_refusal(content):
    with pytest.raises(export.BadExport) as caught:
        list(export.replay(content, find_game))
    return str(caught.value)


def dump_refusal(text):
    with pytest.raises(ValueError) as caught:
        games.load(text)
    assert "987654321" not in str(caught.value)
    return str(caught.value)


def briefly(value):
    return value[:20]


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("seed", '"x"', "at seed: it should be a whole number in quotes"),
        ("seed", "987654321", "at seed: it should be a whole number in quotes"),
        ("seed", f'"{"9" * 5000}"', "at seed: it should have at most 4000 characters"),
        ("seed", "[" * 2000 + "]" * 2000, "too many brackets are open at line 1"),
        ("players", "9" * 5000, "number out of range at line 1"),
        ("players", "9" * 4000, "at players: it should be less than"),
        ("players", "9", "Bayon is for 2 to 4 players, not 9"),
        ("players", "[]", "at players: it should be a valid integer"),
        ("format", "null", "at format: it should be a valid integer"),
        ("format", "3", "from a newer release"),
        ("rules_revision", "99", "Revision 99 of Bayon's rules is from a newer release"),
        ("rules_revision", "0", "There is no revision 0 of Bayon's rules"),
        ("rules_revision", "null", "at rules_revision: it should be a valid integer"),
        ("game", '"chess"', "There is no game 'chess'"),
        ("game", "1", "at game: it should be a valid string"),
        ("variants", '"short"', "at variants: it should be a valid list"),
        ("variants", '["long"]', "Bayon has no variant 'long'"),
        ("pack", "[]", "at pack: it should be an object in braces"),
        ("pack.remark", "1", "at pack, remark: there is no such key here"),
        ("pack.sites.0.value", "1", "at pack, sites, entry 1, value: it should be greater"),
        ("pack.sites.0.continent", '"mars"', "pack is damaged: sites, entry 1: continent 'mars' is unknown"),
        ("pack.sites", "[" + "{}," * 100_000 + "{}]", "at pack: it may have 256 KiB"),
    ],
    ids=briefly,
)
def test_an_export_and_a_dump_name_their_damage(path, value, cause):
    assert cause in export_refusal(changed(EXPORT, path, value).encode())
    assert cause in dump_refusal(changed(DUMP, path, value))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it ends in the middle"),
        ("[]", "at its start: it should be an object"),
        ("{}", "format: this is missing"),
    ],
)
def test_other_json_is_neither_an_export_nor_a_dump(text, cause):
    assert cause in export_refusal(text.encode()) and cause in dump_refusal(text)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("moves.0.0", "7", "The seats are 0 to 2"),
        ("moves.0.0", "-1", "at move 1: it should be greater than or equal to 0"),
        ("moves.1.1", f'"{"a" * 5000}"', "at move 2: it should have at most 1000 characters"),
    ],
    ids=briefly,
)
def test_an_export_names_a_damaged_move(path, value, cause):
    assert cause in export_refusal(changed(EXPORT, path, value).encode())


def test_an_export_saved_as_utf_16_still_replays():
    *_, final = export.replay(EXPORT.encode("utf-16"), find_game)
    assert final.scores == (215, 225, 175)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("state_version", "99", "version 99 of Bayon's state, from a newer release"),
        ("state_version", "0", "at state_version: it should be greater than or equal to 1"),
        ("pack", "null", "made without its pack"),
        ("position.draws", '"987654321x"', "at position, draws: it should be a valid integer"),
        ("position.number", "-1", "out of range"),
        ("position.state.board.players.0.gold", "9" * 4000, "out of range"),
        ("position.tickets", "[0]", "not one for 3 players"),
        ("position.state.board.active", "3", "a seat other than 0 to 2"),
        ("position.state.board.winners", "[-1]", "a seat other than 0 to 2"),
        ("position.checkpoint.seat", "5", "a seat other than 0 to 2"),
        ("position.events.0.audience", "5", "a seat other than 0 to 2"),
        ("position.orders", '[{"seat": 5, "kind": "gold", "slot": "", "round": null}]', "a seat other than 0 to 2"),
        ("position.state.board.players.0.sites", '["atlantis"]', "something that its pack or its table lacks"),
    ],
    ids=briefly,
)
def test_a_dump_names_a_damaged_position(path, value, cause):
    assert cause in dump_refusal(changed(DUMP, path, value))


@pytest.mark.parametrize("game", GAMES)
def test_a_dump_must_have_as_many_players_as_it_says(game):
    dump = changed(changed(games.start(game, 3, seed=1).dump(), "players", "4"), "position.tickets", "[0, 0, 0, 0]")
    assert "not one for 4 players" in dump_refusal(dump)


def test_a_negative_seed_survives_a_dump():
    assert games.load(games.start("bayon", 2, seed=-5).dump()).setup.seed == -5
