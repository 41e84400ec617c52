"""Says hello when the bot joins a server."""

import contextlib

import discord

from bot.client import Spielleiter
from bot.delivery.errors import UNREACHABLE
from bot.delivery.sender import post_once
from bot.messages.rules import hello_message
from games.core.text import FALLBACK_LANGUAGE, LANGUAGES


async def setup(bot: Spielleiter) -> None:
    @bot.listen()
    async def on_guild_join(guild: discord.Guild) -> None:
        channel, locale = guild.system_channel, guild.preferred_locale.value[:2]
        welcome = not bot.settings.servers or guild.id in bot.settings.servers
        if welcome and channel and channel.permissions_for(guild.me).send_messages:
            hello = hello_message(locale if locale in LANGUAGES else FALLBACK_LANGUAGE)
            with contextlib.suppress(*UNREACHABLE):
                await post_once(bot, channel.id, hello, "hello", guild.id)
