import pytest

from tests.support.loopback import MockDiscord
from tests.support.loopback.process import BotProcess


@pytest.fixture
async def mock():
    async with MockDiscord() as started:
        yield started


@pytest.fixture
async def process(mock, tmp_path):
    """Not yet launched. A token in its log, or a look beyond loopback, fails the test."""
    async with BotProcess(mock, tmp_path) as prepared:
        yield prepared
