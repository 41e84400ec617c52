"""A refused pack is explained in its owner's language, in Discord and on the command line."""

from unittest.mock import AsyncMock

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.features.packs.messages import verdict_message
from bot.workers import pack_trials
from bot.workers.processes import TooSlow, WorkerDied
from games import PackError
from games.registry import GAMES
from tests.cogs.test_library import manager, text_of
from tests.games.core.test_packs import edited


async def test_an_upload_is_refused_in_german_with_its_file_of_mistakes(club):
    admin = manager(club)
    club.locales[admin.id] = "de"
    keys = "".join(f"k{number}=1\n" for number in range(101))
    file = ("box.toml", edited("bayon", ("format = 1", f"{keys}format = 1")))
    answer = (await admin.slash(club.channel, "pack upload", game="bayon", file=file)).response
    assert "k0: diesen Schlüssel gibt es hier nicht" in text_of(answer)
    listed = (await answer.attachments[-1].read()).decode().splitlines()
    assert listed[99:] == ["k99: diesen Schlüssel gibt es hier nicht", "… und 1 weiterer."]


def pack_refused(error, language):
    return verdict_message(GAMES["bayon"], pack_trials.Verdict(error, []), language)


def test_a_few_mistakes_that_do_not_fit_are_attached_too():
    assert pack_refused(PackError(["x" * 200] * 15), "de").download is None
    assert pack_refused(PackError(["x" * 300] * 15), "de").download[1].count(b"x") == 4500


@pytest.mark.parametrize(("failure", "words"), [(TooSlow, "nach 60 Sekunden"), (WorkerDied, "zweimal beendet")])
async def test_a_trial_that_is_cut_short_says_so_in_german(failure, words):
    workers = AsyncMock(run=AsyncMock(side_effect=failure))
    verdict = await pack_trials.try_pack(workers, GAMES["bayon"], b"", "de")
    assert words in verdict.found.in_language("de")[0]


def check(tmp_path, content, language):
    (tmp_path / "box.toml").write_bytes(content)
    return CliRunner().invoke(app, ["pack", "check", str(tmp_path / "box.toml"), "--language", language])


def test_the_command_line_reports_in_german_from_a_worker(tmp_path):
    result = check(tmp_path, edited("bayon", ("needs = [4, 4, 4]", "needs = [9, 9, 9]")), "de")
    assert result.exit_code == 1 and "kein Team aus vier Forschern" in result.output


def test_the_command_line_accepts_in_german(tmp_path):
    result = check(tmp_path, GAMES["bayon"].house_file, "de")
    assert "fehlerfreies Paket für Bayon" in result.output and f"Bild: {tmp_path}" in result.output


def test_an_unknown_language_is_refused_before_the_pack_is_read(tmp_path):
    result = check(tmp_path, b"", "xx")
    assert result.exit_code == 1 and result.output.startswith("There is no language 'xx'")
