import pytest
from discord.app_commands import Choice
from spielleiter_pig import Pig

import games
from cogs.base.options import GAME_CHOICES
from games.conformance import play
from games.registry import GAMES
from tests.games import test_conformance


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "pig", Pig())
    # The commands read the registry when they are imported, which was before this test.
    GAME_CHOICES.append(Choice(name="Pig", value="pig"))
    yield
    GAME_CHOICES.pop()


@pytest.mark.parametrize("players", Pig.player_counts)
def test_it_passes_the_conformance_suite(players):
    play.check_game(games.start("pig", players, seed=1), every=2)
    test_conformance.test_every_text_exists_in_both_languages(Pig.folder / "locale")
    test_conformance.test_every_message_that_the_code_names_exists_and_gets_its_arguments(Pig.folder / "locale")


async def test_it_is_played_in_discord_with_no_change_to_the_bot(club):
    await club.start("pig", people=2, computers=1)
    assert (await club.play_out("controls", restart_every=5)).session.status == "over"
