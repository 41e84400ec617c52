"""The bot in the caller's process, without a gateway: presses are handed to it as the gateway would hand them over."""

import asyncio
import secrets

import discord

from bot import Settings, create_bot
from bot.messages.custom_ids import Control
from bot.sessions.actions import lobby
from bot.sessions.loaded import Caller
from bot.sessions.model.controls import Action, MenuPlace, Ticket
from bot.sessions.model.session import Place, Preferences
from games.registry import GAMES
from tests.support.loopback import payloads


async def started_bot(url, database, workers=0):
    """The caller must put `Route.BASE` back."""
    assert url.startswith("http://127.0.0.1:")
    discord.http.Route.BASE = url
    bot = create_bot(Settings(database=database, workers=workers, _env_file=None))
    try:
        await bot.login(payloads.TOKEN)
    except BaseException:
        await bot.close()
        raise
    # Callers decide when the timer runs.
    bot._pulse.cancel()
    await bot._timer.close()
    await bot.on_shard_connect(0)
    return bot


async def open_game(sessions, game, channel, users, by_dm=()):
    callers = [Caller(user, f"Player {user}", "en", Preferences(dm=user in by_dm), channel) for user in users]
    plan = lobby.Plan(game, GAMES[game].house_pack, "en", pace="3d")
    opened = await lobby.open_lobby(sessions, callers[0], Place(channel=channel, guild=payloads.GUILD), plan)
    async with sessions.edit(opened.session.id) as change:
        for caller in callers[1:]:
            lobby.join(change, caller)
        lobby.start(change, callers[0])
    return opened.session.id


def move_control(loaded, seat, move):
    ticket = Ticket(seat, loaded.match.position.tickets[seat])
    return str(Control(Action.MOVE, loaded.session.id, MenuPlace(ticket, move)))


async def press(bot, user, custom_id, token=None):
    """A press on a panel in this user's DMs. It returns once the press is answered."""
    data = payloads.interaction(
        discord.utils.time_snowflake(discord.utils.utcnow()),
        token or secrets.token_hex(),
        user,
        payloads.PRESS,
        {"custom_id": custom_id, "component_type": 2},
        payloads.dm_channel(user),
        payloads.message(1, payloads.dm_of(user)),
    )
    await bot.get_cog("Router").on_interaction(discord.Interaction(data=data, state=bot._connection))


async def delivered(bot):
    await bot.dispatcher.recover()
    while bot.dispatcher.tasks.running:
        await asyncio.gather(*bot.dispatcher.tasks.running.values())
