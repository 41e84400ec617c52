"""Random play by five people. For a longer run: MONKEY_SEEDS="1 2 4" MONKEY_STEPS=1000 pytest -s on this file."""

import os
import random
import secrets

import pytest

from bot.sessions.actions import lobby
from tests.support.monkey.hands import Monkey
from tests.support.monkey.run import run

SEEDS = [int(seed) for seed in os.environ.get("MONKEY_SEEDS", "3").split()]
STEPS = int(os.environ.get("MONKEY_STEPS", "250"))


@pytest.mark.parametrize("seed", SEEDS)
async def test_no_invariant_breaks_whatever_five_people_do(club, monkeypatch, logged_errors, seed):
    chance = random.Random(f"ids and deals {seed}")
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)
    monkeypatch.setattr(lobby, "new_seed", lambda: chance.getrandbits(128))
    # These waits run on the real clock, so a slow machine would take another course.
    monkeypatch.setattr("cogs.base.serving.DEFER_AFTER", 3600)
    monkeypatch.setattr("bot.delivery.dispatcher.LONGEST_YIELD", 3600)
    monkey = Monkey(club, seed, logged_errors)
    await run(monkey, STEPS)
    print(dict(sorted(monkey.counts.items())))
    least = {"interactions": STEPS, "typed moves": STEPS // 20, "waits": STEPS // 20, "races": 1, "restarts": 1}
    assert {what: monkey.counts[what] for what in least if monkey.counts[what] < least[what]} == {}
