"""`spielleiter check-game` passes a sound game, and says what is wrong with another."""

import shutil

import pytest
from spielleiter_pig import Pig, PigView
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.files import game_of_pack
from games.core.contract import Advice
from games.core.packs import Pack
from games.core.text import Text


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
    assert member == "winners" or "This was at move" in result.output


def test_a_missing_text_fails(pig, tmp_path):
    pig.folder = shutil.copytree(Pig.folder, tmp_path / "pig")
    (pig.folder / "locale/de.ftl").write_text("rolll = Würfeln", encoding="utf-8")
    result = check()
    assert result.exit_code == 1 and "rolll in de has more than in English" in result.output


def test_a_hint_without_words_fails(pig, monkeypatch):
    monkeypatch.setattr(pig, "advise", lambda view, moves, chance: Advice("roll", Text("unwritten")))
    assert "There is no message 'unwritten'" in check().output


def test_a_leak_that_lasts_one_move_is_found(pig, monkeypatch):
    class Leaky(PigView):
        hidden: bool

    def view(table, frame):
        hidden = frame["move"] == 4 and hasattr(table.state, "redealt")
        return Leaky(**frame, pack=table.pack, pot=table.state.pot, hidden=hidden)

    monkeypatch.setattr(pig, "redeal", lambda table, seat, chance: vars(table.state).update(redealt=True))
    monkeypatch.setattr(pig, "view", view)
    assert "a secret reaches a spectator in the view's ['hidden']" in check().output


def test_a_pack_is_taken_for_the_game_that_it_fits_best(pig, tmp_path):
    class Cards(Pack):
        cards: int

    pig.pack_type = Cards
    (tmp_path / "box.toml").write_text('format = 1\nname = "Box"\ncards = 3')
    assert game_of_pack(tmp_path / "box.toml") is pig
