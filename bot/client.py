"""The discord.py client, and what it starts and stops."""

import asyncio
import importlib
from functools import partial
from typing import TypeVar

import discord
import yarl
from discord import app_commands
from discord.ext import commands, tasks

from bot.delivery.dispatcher import Dispatcher
from bot.delivery.errors import UNREACHABLE
from bot.delivery.membership import Membership
from bot.delivery.panel import OpenPanels
from bot.runtime import faults
from bot.runtime.background import KeyedTasks
from bot.runtime.commands_sync import sync_commands
from bot.runtime.open_requests import OpenRequests
from bot.runtime.throttle import Throttle
from bot.sessions import recovery, scheduler
from bot.sessions.listeners import Listener
from bot.sessions.service import Sessions
from bot.sessions.thinker import Thinker
from bot.settings import Settings
from bot.storage import backups, health
from bot.storage.database import Database
from bot.workers.queue import Workers

TICK_SECONDS = 30
STOPPING_SECONDS = 5
LONGEST_SYNC = 20
SYNC_AGAIN_AFTER = 120
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)
L = TypeVar("L", bound=Listener)


class Spielleiter(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            shard_count=settings.shards or None,
            max_messages=None,
        )
        self.settings = settings
        self.db = Database(settings.database.expanduser())
        self.sessions = Sessions(self.db, Workers(settings.workers), lambda: discord.utils.utcnow().timestamp())
        self.open_requests = OpenRequests()
        self.dispatcher = Dispatcher(self, self.sessions, self.open_requests)
        self.thinker = Thinker(self.sessions, self.dispatcher.flush)
        self.panels = OpenPanels()
        self.throttle = Throttle()
        self._backup = tasks.loop(hours=1)(self.back_up)
        self._online: set[int] = set()
        self._timer = KeyedTasks(lambda _: self.tick(), "running the timer")
        self._wake = partial(self._timer.wake, 0)
        self._pulse = tasks.loop(seconds=TICK_SECONDS)(self._on_time)
        self._membership = Membership(self, self.sessions, self._wake)
        self._sync_at: float | None = None
        self._stopping: asyncio.Task[None] | None = None
        self._launching: set[int] = set()
        self._relaunch: set[int] = set()

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS, scopes=["bot"])

    @property
    def online(self) -> bool:
        """Whether every player's presses can reach the bot."""
        return len(self._online) == self.shard_count

    def feature(self, kind: type[L]) -> L:
        """The service that a feature's cog has added to the listeners."""
        return next(listener for listener in self.sessions.listeners if isinstance(listener, kind))

    async def setup_hook(self) -> None:
        await self.db.open()
        await self.sessions.uptime.load(self.sessions.clock())
        await recovery.recover(self.sessions)
        await self.add_cog(self._membership)
        # By name, since the cogs import this module.
        await importlib.import_module("cogs").setup(self)
        await self._sync_commands()
        self._pulse.start()
        self._backup.start()

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool = False) -> None:
        """discord.py retries by calling this again, which overflows the stack in about an hour. This loops.

        It catches the error itself, and no documented hook or event comes before a socket is open.
        """
        if shard_id in self._launching:
            self._relaunch.add(shard_id)
            return
        self._launching.add(shard_id)
        await super().launch_shard(gateway, shard_id, initial=initial)
        while shard_id in self._relaunch:
            self._relaunch.discard(shard_id)
            await super().launch_shard(gateway, shard_id, initial=True)
        self._launching.discard(shard_id)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._online.discard(shard)

    async def on_shard_connect(self, shard: int) -> None:
        self._online.add(shard)
        self._wake()

    on_shard_resumed = on_shard_connect

    async def _on_time(self) -> None:
        # After the host has slept, every missed round comes at once; waking folds them into one or two.
        self._wake()

    async def tick(self) -> None:
        if not self.online:
            return
        with faults.logged("running the timer"):
            # If this cannot be written, neither could the fact that a message has been sent.
            await self.sessions.uptime.beat(self.sessions.clock())
            await self.db.write(health.noting_work(self.sessions.workers.stuck))
            await self._membership.catch_up()
            await scheduler.tick(self.sessions, self.thinker)
            await self.dispatcher.recover()
            for listener in self.sessions.listeners:
                with faults.logged(f"running the timer for {type(listener).__name__}"):
                    await listener.tick()
            if self._sync_at is not None and self._sync_at <= self.sessions.clock():
                await self._sync_commands()

    async def back_up(self) -> None:
        # The first round is skipped, so that starting never has to compete with copying a large file.
        if self._backup.current_loop:
            with faults.logged("making the daily backup"):
                await asyncio.to_thread(backups.automatic, self.db.path, "daily", self.sessions.clock())

    async def close(self) -> None:
        """Finish the presses being answered, then stop. Calling it again waits for the same end."""
        self._stopping = self._stopping or asyncio.create_task(self._stop())
        await asyncio.shield(self._stopping)

    async def _stop(self) -> None:
        self._backup.cancel()
        self._pulse.cancel()
        await self._timer.close()
        await self.open_requests.close(STOPPING_SECONDS)
        await self.thinker.tasks.close()
        for listener in self.sessions.listeners:
            await listener.close()
        await self.dispatcher.close()
        try:
            if self.ws is not None or self.shards:
                await super().close()
            else:
                await self.http.close()
        finally:
            self.sessions.workers.close()
            await self.db.close()

    async def _sync_commands(self) -> None:
        """The commands that Discord already has go on working, so a failure only means trying again later."""
        self._sync_at = self.sessions.clock() + SYNC_AGAIN_AFTER
        try:
            async with asyncio.timeout(LONGEST_SYNC):
                known = await self.db.meta("commands")
                digest = await sync_commands(self.tree, known)
        except (*UNREACHABLE, discord.RateLimited) as error:
            faults.log.warning("The commands could not be registered, and will be tried again: %s", error)
        else:
            if digest != known:
                await self.db.set_meta("commands", digest)
            self._sync_at = None


def create_bot(settings: Settings) -> Spielleiter:
    """An unstarted bot."""
    return Spielleiter(settings)
