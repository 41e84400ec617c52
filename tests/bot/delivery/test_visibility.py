"""A place is public only if nobody on its server is shut out of it."""

import discord
import pytest

from bot.delivery.visibility import is_public
from bot.sessions.model.session import Place

HIDE = discord.PermissionOverwrite(view_channel=False)


async def test_a_channel_and_its_public_threads_are_public_and_what_is_private_or_unknown_is_not(club):
    await club.env.settle()
    guild, channel = club.bot.get_guild(club.guild.id), club.channel.id
    assert is_public(guild, Place(channel=channel)) and is_public(guild, Place(channel=1, parent=channel))
    assert not is_public(guild, Place(channel=1, parent=channel, private=True))
    assert not is_public(guild, Place(channel=1)) and not is_public(None, Place(channel=channel))


@pytest.mark.parametrize("from_whom", ["everyone", "a role", "a member"])
async def test_a_channel_that_is_hidden_from_anyone_is_not_public(club, from_whom):
    hidden_from = {"a role": [club.guild.create_role("Guests")], "a member": [club.people[0].member]}
    channel = club.guild.create_text_channel("back", overwrites=dict.fromkeys(hidden_from.get(from_whom, []), HIDE))
    await club.env.settle()
    guild = club.bot.get_guild(club.guild.id)
    if from_whom == "everyone":
        guild.default_role._permissions = 0
    assert guild.get_channel(channel.id).permissions_for(guild.me).view_channel
    assert not is_public(guild, Place(channel=channel.id))
