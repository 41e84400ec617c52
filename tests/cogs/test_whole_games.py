"""Whole games through the simulated Discord, with restarts in between."""

import pytest

from games.registry import GAMES
from tests.support.driver import labels, text_of

WAYS = ("controls", "typing", "dm")
# Each game is played in each way once: at its three largest tables.
TABLES = [(game.id, players, WAYS[players % 3]) for game in GAMES.values() for players in game.player_counts[-3:]]


@pytest.mark.parametrize(("game", "players", "way"), TABLES)
async def test_a_whole_game(club, game, players, way):
    people = players if game == "bayon" else 2
    seated = await club.start(game, people, players - people, dm=way == "dm")
    loaded = await club.play_out(way, restart_every=37)
    assert loaded.session.status == "over"
    final = club.table
    assert "Final standings" in text_of(final)
    assert all(loaded.session.names[seat] in final.content for seat in loaded.match.winners)
    assert str(loaded.match.setup.seed) in text_of(final)
    assert [message for message in club.channel.history() if "Take turn" in labels(message)] == []
    await next(filter(None, seated)).press(final, "Rematch")
    assert "who is in?" in text_of(club.table)


async def test_a_solo_game_in_a_dm_with_real_worker_processes(club):
    await club.restart(workers=1)
    alice = club.people[0]
    await alice.dm("game new", game="bayon")
    lobby = club.table_in(alice.user.dm_channel)
    await alice.press(lobby, "Add computer")
    await alice.press(lobby, "Start")
    assert "Take 5 gold" in labels(alice.dms[-1])
    loaded = await club.play_out("dm", channel=alice.user.dm_channel)
    assert loaded.session.status == "over"
    assert "Rematch" in labels(alice.dms[-1])
