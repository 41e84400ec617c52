"""The discord.py client, and what it starts and stops."""

import asyncio
import hashlib
import json

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot import faults
from bot.delivery.courier import Courier
from bot.delivery.panels import OpenPanels
from bot.sessions import scheduler
from bot.sessions.service import Sessions
from bot.sessions.shelves import Shelves
from bot.sessions.workers import Workers
from bot.settings import Settings
from bot.storage import backups, uptime
from bot.storage.database import CannotWrite, Database
from bot.throttle import Throttle
from bot.wording import speaker
from games.core.text import LANGUAGES

COGS = ("cogs.router", "cogs.game", "cogs.seat", "cogs.personal", "cogs.learning", "cogs.packs")
TICK_SECONDS = 30
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)


class Descriptions(app_commands.Translator):
    """Commands keep their names in every language; their descriptions are translated."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        key = string.extras.get("key")
        return speaker(locale.value)(key) if key and locale.value in LANGUAGES else None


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
            max_ratelimit_timeout=30,
        )
        self.settings = settings
        self.db = Database(settings.database.expanduser())
        self.sessions = Sessions(self.db, Workers(settings.workers), lambda: discord.utils.utcnow().timestamp())
        self.courier = Courier(self, self.sessions)
        self.shelves = Shelves(self.sessions, settings.workers)
        self.panels = OpenPanels()
        self.throttle = Throttle()
        self._backup = tasks.loop(hours=1)(self.back_up)
        self._offline: set[int] = set()
        self._timer = tasks.loop(seconds=TICK_SECONDS)(self.tick)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS, scopes=["bot"])

    async def setup_hook(self) -> None:
        await self.db.open()
        for name in COGS:
            await self.load_extension(name)
        await self._sync_commands()
        await scheduler.come_back(self.sessions)
        self._timer.start()
        self._backup.start()

    async def on_shard_disconnect(self, shard: int) -> None:
        self._offline.add(shard)

    async def on_shard_connect(self, shard: int) -> None:
        """While nobody could press anything, no clock ran."""
        if self._offline == {shard}:
            await scheduler.come_back(self.sessions)
        self._offline.discard(shard)

    on_shard_resumed = on_shard_connect

    async def tick(self) -> None:
        if self._offline:
            return
        try:
            # If this cannot be written, neither could the fact that a message has been sent.
            await uptime.beat(self.db, self.sessions.clock())
            await self.courier.recover()
            await scheduler.tick(self.sessions)
            self.courier.flush()
        except CannotWrite as error:
            faults.log.error("The database cannot be written: %s", error)
        except Exception as error:
            faults.report(error, "running the timer")

    async def back_up(self) -> None:
        # The first round is skipped, so that starting never has to compete with copying a large file.
        if self._backup.current_loop:
            try:
                await asyncio.to_thread(backups.automatic, self.db.path, "daily", self.sessions.clock())
            except Exception as error:
                faults.report(error, "making the daily backup")

    async def close(self) -> None:
        self._timer.cancel()
        self._backup.cancel()
        await self.courier.close()
        try:
            if self.ws is not None or self.shards:
                await super().close()
            else:
                await self.http.close()
        finally:
            self.sessions.workers.close()
            await self.db.close()

    async def _sync_commands(self) -> None:
        translator = Descriptions()
        await self.tree.set_translator(translator)
        ours = self.tree.get_commands()
        payload = [await command.get_translated_payload(self.tree, translator) for command in ours]
        digest = hashlib.sha256(json.dumps([self.application_id, payload], sort_keys=True).encode()).hexdigest()
        known = {command.name for command in await self.tree.fetch_commands()}
        if digest != await self.db.meta("commands") or known != {command.name for command in ours}:
            await self.tree.sync()
            await self.db.set_meta("commands", digest)


def create_bot(settings: Settings) -> Spielleiter:
    """An unstarted bot."""
    return Spielleiter(settings)
