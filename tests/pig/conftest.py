import pytest
from discord.app_commands import Choice
from spielleiter_pig import Pig

from cogs.base.options import GAME_CHOICES
from games.registry import GAMES


@pytest.fixture
def pig(monkeypatch):
    """Pig as if it were installed. The commands have read the registry before this."""
    monkeypatch.setitem(GAMES, "pig", game := Pig())
    GAME_CHOICES.append(Choice(name="Pig", value="pig"))
    yield game
    GAME_CHOICES.pop()
