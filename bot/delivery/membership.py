"""Follows which servers and channels the bot still has, from the gateway's events."""

from collections.abc import Callable

import discord
from discord.ext import commands

from bot.sessions import servers
from bot.sessions.service import Sessions

SETTLING_SECONDS = 20
"""After connecting, servers may still be arriving for a while."""
CATCHING_UP_SECONDS = 300
"""After the host has slept, it takes a while to notice the dead connection and hear of an invitation."""


class Membership(commands.Cog):
    """Events only leave word, which the timer acts on: it tries again if the database cannot be written."""

    def __init__(self, client: discord.Client, sessions: Sessions, wake: Callable[[], None]) -> None:
        self._client = client
        self._sessions = sessions
        self._wake = wake
        self._compare_at: float | None = None
        self._joined: set[int] = set()
        self._deleted_channels: set[int] = set()
        self._thread_locks: dict[int, bool] = {}
        self._before_disconnect: dict[int, list[discord.Guild]] = {}
        self._stale: set[int] = set()

    async def catch_up(self) -> None:
        sessions = self._sessions
        for channel in list(self._deleted_channels):
            await servers.channel_deleted(sessions, channel)
            self._deleted_channels.discard(channel)
        for thread, locked in list(self._thread_locks.items()):
            await servers.thread_changed(sessions, thread, locked)
            if self._thread_locks[thread] == locked:
                del self._thread_locks[thread]
        if self._compare_at is not None and self._compare_at <= sessions.clock():
            self._compare_at, joined = None, set(self._joined)
            try:
                await servers.reconcile(sessions, {guild.id for guild in self._client.guilds} - self._stale, joined)
            except Exception:
                self._compare_at = sessions.clock()
                raise
            self._joined -= joined
        caught_up = sessions.clock() - sessions.uptime.last_outage_end >= CATCHING_UP_SECONDS
        if caught_up and self._compare_at is None and self._client.is_ready():
            await servers.purge_departed(sessions)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._before_disconnect[shard] = [guild for guild in self._client.guilds if guild.shard_id == shard]

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        # A new session replaces every server that it lists, but discord.py keeps those that it does not.
        # This cannot wait until the shard is ready: another disconnect by then would record the new ones.
        earlier = self._before_disconnect.pop(shard, [])
        self._stale -= {guild.id for guild in earlier}
        self._stale |= {guild.id for guild in earlier if self._client.get_guild(guild.id) is guild}
        await self.on_shard_ready(shard)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        self._compare_at = self._sessions.clock() + SETTLING_SECONDS

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._joined.add(guild.id)
        await self.on_guild_available(guild)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._stale.discard(guild.id)
        self._thread_locks |= {thread.id: True for thread in guild.threads if thread.locked}
        if self._client.is_ready():
            self._compare_now()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._compare_now()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._deleted_channels.add(channel.id)
        self._wake()

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._deleted_channels.add(event.thread_id)
        self._wake()

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self._thread_locks[event.thread_id] = event.data["thread_metadata"].get("locked", False)
        self._wake()

    def _compare_now(self) -> None:
        self._compare_at = self._sessions.clock()
        self._wake()
