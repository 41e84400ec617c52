import asyncio
import json
import re
import signal
from importlib.metadata import version
from pathlib import Path
from unittest.mock import AsyncMock, Mock

import discord
import pytest
from typer.testing import CliRunner

from bot import Settings
from bot.cli import app
from bot.client import PERMISSIONS, Spielleiter
from bot.workers import pack_trials
from tests.games.core.test_packs import edited


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("SPIELLEITER_DATABASE", str(tmp_path / "bot.sqlite3"))
    return lambda *arguments: CliRunner().invoke(app, [str(argument) for argument in arguments])


def test_simulate_reports_wins_length_and_scores(cli):
    result = cli("simulate", "bayon", "--players", 2, "--games", 4, "--seed", 1, "--level", "random")
    assert re.search(r"normal\W+100.0%", result.output) and "length in moves" in result.output
    assert "2 to 4 players" in cli("simulate", "bayon", "--players", 9).output


def test_a_missing_token_gets_one_sentence(cli):
    result = cli("run")
    assert (result.exit_code, result.output.count("\n")) == (1, 1) and "Set DISCORD_TOKEN" in result.output


def test_a_refused_token_gets_one_sentence(cli, monkeypatch):
    async def refuse(self, token):
        raise discord.LoginFailure

    monkeypatch.setattr(Spielleiter, "login", refuse)
    monkeypatch.setenv("DISCORD_TOKEN", "not-a-token")
    result = cli("run")
    assert (
        result.exit_code == 1
        and "Discord refused the token" in result.output
        and "not-a-token" not in result.output
    )


def test_run_prints_the_invite_and_the_database_and_stops_on_sigterm(cli, monkeypatch, tmp_path):
    async def log_in(self, token):
        await self.db.open()

    async def wait_for_the_signal(self):
        signal.raise_signal(signal.SIGTERM)
        await asyncio.sleep(30)

    monkeypatch.setattr(Spielleiter, "login", log_in)
    settings = Mock(
        id=1, interactions_endpoint_url=None, bot_public=False, guild_integration_config=None, install_params=None
    )
    monkeypatch.setattr(Spielleiter, "application", settings)
    monkeypatch.setattr(Spielleiter, "connect", wait_for_the_signal)
    monkeypatch.setenv("DISCORD_TOKEN", "not-a-token")
    result = cli("run")
    assert PERMISSIONS.value == 309237763072
    assert result.exit_code == 0 and "permissions=309237763072" in result.output and str(tmp_path) in result.output
    assert not (tmp_path / "bot.sqlite3-wal").exists(), "the database was closed"


def test_settings_come_from_a_dotenv_file_as_notepad_saves_it(cli, tmp_path):
    (tmp_path / ".env").write_bytes("\ufeffDISCORD_TOKEN=abc\r\nSPIELLEITER_SHARDS=2\r\n".encode())
    assert (Settings().token.get_secret_value(), Settings().shards) == ("abc", 2)
    assert "abc" not in repr(Settings())
    (tmp_path / ".env").write_text("SPIELLEITER_SHARDS=many")
    assert "SPIELLEITER_SHARDS: Input should be a valid integer" in cli("run").output


@pytest.mark.parametrize("game", ["bayon", "andromeda"])
def test_an_exported_pack_passes_its_check_and_is_drawn(cli, tmp_path, game):
    assert cli("pack", "export", game, "--to", "box.toml").exit_code == 0
    assert cli("pack", "export", game, "--to", "box.toml").exit_code == 1, "an edited file is never overwritten"
    assert f"sound pack for {game.title()}" in cli("pack", "check", "box.toml").output
    assert (tmp_path / "box.toml.png").read_bytes().startswith(b"\x89PNG")


def test_a_check_passes_a_figure_that_does_nothing_and_says_so(cli, tmp_path):
    (tmp_path / "box.toml").write_bytes(edited("andromeda", ('"vaccine"', '"vaccine", face = "move"')))
    result = cli("pack", "check", "box.toml")
    assert result.exit_code == 0 and result.output.endswith("action, face: this does nothing here\n")


def test_a_check_that_takes_too_long_is_stopped_in_plain_words(cli, monkeypatch):
    monkeypatch.setattr(pack_trials, "TRIAL_SECONDS", 0)
    cli("pack", "export", "bayon", "--to", "box.toml")
    result = cli("pack", "check", "box.toml")
    assert result.exit_code == 1 and result.output.startswith("The trial games were stopped after 0 seconds.")


RECORD = (Path(__file__).parents[2] / "recorded" / "bayon.target-reached.json").read_text()


def test_replay_of_nothing_but_brackets_gets_one_sentence(cli, tmp_path):
    (tmp_path / "game.json").write_text("[" * 2000)
    result = cli("replay", "game.json")
    assert result.exit_code == 1
    assert re.fullmatch(r"This is not a whole export in JSON: too many brackets are open at .*\n", result.output)


def test_review_tells_a_seat_of_an_export_and_draws_its_graph(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("games.engine.review.reviewer.LONGEST", 0.01)
    monkeypatch.setattr("games.engine.review.reviewer.other_lines", lambda *_: ({}, {}))
    (tmp_path / "game.json").write_text(RECORD)
    result = cli("review", "game.json", "--seat", 1, "--language", "de", "--picture", "graph.png")
    assert "Analyse für Spieler 2" in result.output and "keine klaren Fehler" in result.output
    assert (tmp_path / "graph.png").read_bytes().startswith(b"\x89PNG")
    refused = cli("review", "game.json", "--seat", 7)
    assert refused.exit_code == 1 and "There is no seat 7" in refused.output


def test_replay_prints_the_story_and_draws_any_move(cli, tmp_path):
    (tmp_path / "game.json").write_text(RECORD, encoding="utf-8-sig")
    result = cli("replay", "game.json", "--language", "de", "--board", 12)
    assert "gewinnt!" in result.output and "Verified" in result.output and (tmp_path / "board.png").exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data["moves"][9].__setitem__(1, "dance"), "Move 10 (seat"),
        (lambda data: data["moves"][0].__setitem__(1, "end"), "Move 1 (seat 0: 'end') does not match its checksum"),
        (lambda data: data["moves"].__setitem__(4, "gold"), "damaged at move 5"),
        (lambda data: data["moves"].pop(), "the end may be missing"),
        (lambda data: data.update(seed="1"), "do not match the hash"),
        (lambda data: data.update(rules_revision=0), "revision 0 of Bayon's rules"),
    ],
)
def test_replay_names_what_is_wrong_with_a_record(cli, tmp_path, change, cause):
    data = json.loads(RECORD)
    change(data)
    (tmp_path / "game.json").write_text(json.dumps(data))
    result = cli("replay", "game.json")
    assert result.exit_code == 1 and cause in result.output


@pytest.mark.parametrize("command", [("demo", "--level", "random"), ("simulate", "bayon", "--level", "expert")])
def test_an_unknown_level_is_refused_with_the_known_ones(cli, command):
    assert "easy, normal, strong" in cli(*command).output


def test_the_version_is_shown_by_itself_and_in_the_status(cli):
    installed = version("spielleiter")
    shown = cli("--version")
    assert (shown.exit_code, shown.output) == (0, f"spielleiter {installed}\n")
    assert f"Version: {installed}\n" in cli("status").output


def test_the_demo_finds_the_game_of_a_pack_and_refuses_a_faulty_one(cli, monkeypatch, tmp_path):
    monkeypatch.setattr("bot.cli.demo.run_demo", demo := AsyncMock())
    ark = Path(__file__).parents[2] / "packs/andromeda.toml"
    assert cli("demo", "--pack", ark).exit_code == 0
    setup = demo.call_args.args[0]
    assert (setup.game.id, setup.pack.name.en, setup.players) == ("andromeda", "Ark", 3)
    (tmp_path / "bad.toml").write_text(ark.read_text().replace('airlock = "dock"', 'airlock = "dok"'))
    assert "did you mean 'dock'?" in cli("demo", "--pack", "bad.toml").output and demo.call_count == 1


def test_a_faulty_pack_is_drawn_too(cli, tmp_path):
    cli("pack", "export", "poseidon", "--to", "box.toml")
    (tmp_path / "box.toml").write_text((tmp_path / "box.toml").read_text().replace('at = "f5"', 'at = "f55"'))
    (tmp_path / "box.toml-4.png").write_bytes(b"an earlier check's")
    result = cli("pack", "check", "box.toml")
    assert result.exit_code == 1 and "'f55' is no hex" in result.output
    assert sorted(file.name for file in tmp_path.glob("*.png")) == [
        "box.toml-2.png",
        "box.toml-3.png",
        "box.toml.png",
    ]
