"""A feature is one folder and one cog: without them, the bot still plays."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
FEATURES = [file.parent.name for file in ROOT.glob("bot/features/*/__init__.py")]
PLAY = """
import asyncio, logging, simcord
from bot import Settings, create_bot
from tests.support.driver import Club, labels, text_of

async def play():
    env = simcord.Env(create_bot(Settings(database="bot.sqlite3", workers=0)), settle_timeout=60)
    await env.start()
    club = Club(env, {}, {})
    first, _ = await club.start()
    panel = await first.type("gold")
    await club.tick()
    print(text_of(panel), labels(await first.press(panel, "More")), labels(await first.slash("help")))
    print([command.qualified_name for command in env.bot.tree.walk_commands()])
    await env.shutdown()
    await env.bot.close()
    env.raise_errors()

logging.basicConfig(level=logging.ERROR)
asyncio.run(play())
"""


@pytest.mark.parametrize("absent", [["seasons"], FEATURES], ids=["seasons", "all"])
def test_the_bot_plays_without(tmp_path, absent):
    left_out = shutil.ignore_patterns(*absent, *(f"{name}.py" for name in absent))
    shutil.copytree(ROOT / "cogs", tmp_path / "cogs", ignore=left_out)
    shutil.copytree(ROOT / "bot", tmp_path / "bot")
    for name in absent:
        shutil.rmtree(tmp_path / "bot" / "features" / name)
    environment = {**os.environ, "PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"}
    run = subprocess.run(
        [sys.executable, "-c", PLAY], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert run.returncode == 0 and "ERROR" not in run.stderr, run.stderr
    assert "5 gold" in run.stdout and "'game new'" in run.stdout and "'season" not in run.stdout
    assert ("'Hint'" in run.stdout) == ("Practise Bayon" in run.stdout) == ("coaching" not in absent)
