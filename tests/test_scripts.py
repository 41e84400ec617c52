"""Every benchmark and training script still runs, at its tiny size."""

import multiprocessing
import runpy
import sys
from pathlib import Path

import pytest

from games.bayon.opponent.appraisal import WEIGHTS_FILE

SCRIPTS = [
    f"{folder}.{file.stem}"
    for folder in ("benchmarks", "training")
    for file in sorted(Path(folder).glob("*.py"))
    if '__name__ == "__main__"' in file.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_tiny_run_succeeds_and_leaves_the_weights_alone(script, monkeypatch):
    monkeypatch.setenv("TINY", "1")
    monkeypatch.delenv("BASELINE", raising=False)
    monkeypatch.setattr(sys, "argv", [script])
    weights = WEIGHTS_FILE.read_bytes()
    # Scripts patch the bot, so each gets a process. Forking them from one saves importing the bot for each.
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["tests.support.loopback", "bot.client", "pytest"])
    process = processes.Process(target=runpy.run_module, args=(script, None, "__main__", True))
    process.start()
    try:
        process.join(180)
        assert process.exitcode == 0
    finally:
        process.kill()
    assert WEIGHTS_FILE.read_bytes() == weights


def test_make_bench_runs_every_benchmark():
    [listed] = (line for line in Path("Makefile").read_text().splitlines() if line.startswith("BENCH ?="))
    assert {f"benchmarks.{name}" for name in listed.split()[2:]} == {
        s for s in SCRIPTS if s.startswith("benchmarks")
    }
