import logging

import pytest
import simcord
from hypothesis import settings

from bot import Settings, create_bot
from bot.sessions.actions import lobby
from tests.support import fake_discord
from tests.support.driver import Club

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def logged_errors(caplog):
    """Any ERROR line fails the test, unless the test takes it out of this list."""
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = errors.append
    logging.getLogger().addHandler(handler)
    yield errors
    logging.getLogger().removeHandler(handler)
    assert not errors, [logging.Formatter().format(record) for record in errors]


@pytest.fixture
async def club(tmp_path, monkeypatch, logged_errors, caplog):
    locales, options = {}, {"database": tmp_path / "bot.sqlite3", "workers": 0, "_env_file": None}
    fake_discord.install(monkeypatch, locales)
    monkeypatch.setattr(lobby, "new_seed", lambda: 2026_1225_0000_0007)
    env = simcord.Env(create_bot(Settings(**options)), settle_timeout=60)
    await env.start()
    yield Club(env, options, locales)
    await env.shutdown()
    await env.bot.close()
    env.raise_errors()
    assert not [record for record in caplog.get_records("call") if "50035" in record.getMessage()], (
        "a limit was broken"
    )
