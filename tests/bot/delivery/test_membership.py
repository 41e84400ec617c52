"""Which servers the bot believes it is in, across new gateway sessions and outages."""

import pytest

from tests.cogs.test_pace import DAY
from tests.support import fake_discord


def identify(club, guilds):
    """Start a new gateway session, in which Discord lists these servers."""
    user = {"id": str(club.bot.user.id), "username": "Spielleiter", "discriminator": "0", "avatar": None}
    listed = [{"id": str(guild.id), "unavailable": True} for guild in guilds]
    club.env.backend.emit("READY", {"user": user, "shard": [0, 1], "guilds": listed})
    for guild in guilds:
        fake_discord.show_guild(club.env, guild)


@pytest.mark.parametrize("listed", [True, False])
async def test_only_a_server_that_a_new_session_leaves_out_is_lost_even_if_the_line_drops_again(club, listed):
    first, _ = await club.start(pace="1d")
    fake_discord.disconnect(club.env)
    await club.env.settle()
    identify(club, [club.guild] if listed else [])
    fake_discord.disconnect(club.env)
    await fake_discord.reconnect(club.env)
    await club.wait(1)
    assert any("I was removed" in message.content for message in first.dms) is not listed


async def test_nothing_is_purged_on_waking_before_an_invitation_could_have_been_heard_of(club):
    db = club.bot.db
    await db.write(("INSERT INTO servers VALUES (?, '{}')", (club.guild.id,)))
    fake_discord.hide_guild(club.env, club.guild)
    await club.tick()
    await db.write(("UPDATE departures SET moment = moment - ?", (30 * DAY - 300,)))
    fake_discord.jump(club.env, 600)
    await club.tick()
    assert await db.read("SELECT id FROM servers") == [(club.guild.id,)]
    await club.tick(600)
    assert await db.read("SELECT id FROM servers") == []
