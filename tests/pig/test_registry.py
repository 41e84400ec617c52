"""Games are found through entry points, and a faulty one harms nothing."""

import sys

import pytest

from games import registry

OURS = ["bayon", "andromeda", "poseidon"]
CHANGED = "from spielleiter_pig import Pig\nclass Game(Pig):\n    "


@pytest.fixture
def installed(tmp_path, monkeypatch):
    def install(source):
        (tmp_path / "other-1.dist-info").mkdir()
        (tmp_path / "other-1.dist-info/METADATA").write_text("Name: other\nVersion: 1\n")
        entries = "[spielleiter.games]\nother = other_game:Game\npig = spielleiter_pig:Pig\n"
        (tmp_path / "other-1.dist-info/entry_points.txt").write_text(entries)
        (tmp_path / "other_game.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        return type(registry.GAMES)()

    yield install
    sys.modules.pop("other_game", None)


def test_other_games_come_after_ours(installed):
    found = installed(CHANGED + "id = 'hog'")
    assert (list(found), found.skipped) == ([*OURS, "hog", "pig"], [])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import nothing_of_that_name", "ModuleNotFoundError"),
        ("raise SystemExit(3)", "other_game.py:1: 3"),
        ("Game = 3", "it is no Game"),
        ("from games.core.contract import Game", "abstract"),
        (CHANGED + "id = 'bayon'", "'bayon' is taken"),
        (CHANGED + "id = 'a.b'", "small letters"),
        (CHANGED + "id, player_counts = 'hog', range(2, 7)", "within 2 to 5"),
        (CHANGED + "id, player_counts = 'hog', range(1, 3)", "within 2 to 5"),
        (CHANGED + "id, house_file = 'hog', b'format = 1'", "PackError"),
        (CHANGED + "id, house_file, folder = 'hog', Pig().house_file, Pig.folder.parent", "manual.en.md"),
    ],
)
def test_one_that_fails_to_load_is_reported_and_skipped(installed, caplog, source, cause):
    found = installed(source)
    assert list(found) == [*OURS, "pig"] and type(found["bayon"]).__name__ == "Bayon"
    [report] = caplog.messages
    assert "other (other_game:Game) cannot be loaded" in report and cause in report and found.skipped == [report]
