"""Pig's package, installed beside the built wheel and away from this checkout."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).parents[2]
PLAY = """
import os
import sys


async def test_pig(club):
    assert all(sys.modules[name].__file__.startswith(sys.prefix) for name in ("bot", "cogs", "games", "spielleiter_pig"))
    await club.restart(workers=1)
    await club.start("pig", people=2, computers=1)
    loaded = await club.play_out("controls")
    assert loaded.session.status == "over"
    history = await club.bot.sessions.whole_history(loaded.session)
    assert any(entry.move and entry.by == "computer" for entry in history)
    assert await club.bot.sessions.workers.run(os.getpid, owner=1) != os.getpid()
"""


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_it_is_found_checked_and_played_with_a_worker_process(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    for project in (ROOT, ROOT / "examples/pig"):
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=project)
    venv.create(tmp_path / "env")
    paths = sysconfig.get_paths("venv", {"base": tmp_path / "env", "platbase": tmp_path / "env"})
    python, spielleiter = (Path(paths["scripts"]) / name for name in ("python", "spielleiter"))
    install = "install", "--no-index", "--no-deps", "--no-compile", *tmp_path.glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", python, *install, cwd=tmp_path)
    # The libraries are borrowed. A path that is added so brings no further paths, such as this checkout's.
    (Path(paths["purelib"]) / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    # The registry must not look for the game while that is half imported.
    run(python, "-c", "import spielleiter_pig, games; games.start('pig', 2)", cwd=tmp_path)
    assert run(spielleiter, "check-game", "pig", cwd=tmp_path).count("ok: ") == 5
    assert "target = 30" in run(spielleiter, "pack", "export", "pig", cwd=tmp_path)
    shutil.copytree(ROOT / "tests/support", tmp_path / "tests/support")
    shutil.copy(ROOT / "tests/conftest.py", tmp_path / "tests")
    (tmp_path / "tests/test_pig.py").write_text(PLAY)
    assert "1 passed" in run(python, "-m", "pytest", "-o", "asyncio_mode=auto", "tests", cwd=tmp_path)
