"""`spielleiter check-game` passes a sound game, and says what is wrong with another."""

import shutil

import pytest
from spielleiter_pig import Pig
from typer.testing import CliRunner

from bot.cli import app


def check(*options):
    return CliRunner().invoke(app, ["check-game", "pig", *options])


def test_a_sound_game_passes_with_a_pack_of_ones_own(pig, tmp_path):
    (tmp_path / "short.toml").write_text('format = 1\nname = "Short"\ntarget = 9\nfaces = [1, 4]')
    result = check("--pack", str(tmp_path / "short.toml"))
    assert (result.exit_code, result.output.count("ok: ")) == (0, 5)


@pytest.mark.parametrize(
    ("member", "broken", "said"),
    [
        ("components", lambda table: table.state.pot, "a move made or lost a piece"),
        ("breakdown", lambda table, seat: [], "a breakdown misses its score"),
        ("redeal", lambda table, seat, chance: table.state.banked.reverse(), "secret"),
        ("winners", lambda state: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_broken_promise_fails_with_its_cause(pig, monkeypatch, member, broken, said):
    monkeypatch.setattr(pig, member, broken)
    result = check()
    assert result.exit_code == 1 and said in result.output and "FAILED: random play, 2 players" in result.output


def test_a_missing_text_fails(pig, tmp_path):
    pig.folder = shutil.copytree(Pig.folder, tmp_path / "pig")
    (pig.folder / "locale/de.ftl").write_text("rolll = Würfeln", encoding="utf-8")
    result = check()
    assert result.exit_code == 1 and "rolll in de has more than in English" in result.output
