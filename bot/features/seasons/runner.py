"""Does what a season's stored state asks for: its posts, threads and games. Any step may be repeated."""

from functools import partial

import discord

from bot.delivery import errors
from bot.delivery.dispatcher import LONGEST_WATCH, Dispatcher
from bot.delivery.sender import edit_post, post_once
from bot.delivery.visibility import known_channel
from bot.features.seasons import dealing, rounds
from bot.features.seasons.messages import announcement, loss, tables_left
from bot.features.seasons.model import Announcement, Season
from bot.features.seasons.service import NoSeason, Seasons
from bot.messages.message import label_of
from bot.runtime import faults
from bot.runtime.background import KeyedTasks, back_off
from bot.runtime.faults import CannotWrite
from bot.sessions import servers
from bot.sessions.listeners import Listener
from bot.sessions.service import Sessions
from games.registry import find_game

LONGEST_BACK_OFF = 900
OUT_OF_REACH = frozenset({10003, 50001})
LONGEST_THREAD_NAME = 100


class ChannelLost(Exception):
    """The season's channel is deleted, or hidden from the bot."""


class NotArrived(Exception):
    """Nothing is known of the season's server yet, so nothing can be said of its channel."""


class SeasonRunner(Listener):
    """One task for each season with something to do, so a spent rate limit holds up nothing else."""

    def __init__(
        self, client: discord.Client, sessions: Sessions, seasons: Seasons, dispatcher: Dispatcher
    ) -> None:
        self._client = client
        self._sessions = sessions
        self._seasons = seasons
        self._dispatcher = dispatcher
        self.tasks = KeyedTasks(self._attempt, "running season {}")

    async def tick(self) -> None:
        # Until its servers have arrived, every channel would seem to be gone.
        if self._client.is_ready():
            for season_id in await self._seasons.store.due(self._sessions.clock()):
                self.tasks.start(season_id)

    async def look_at(self, guild: discord.Guild) -> None:
        """Set the server's season to work if it is waiting for the server or its channel, or has lost that."""
        season = await self._seasons.store.latest(guild.id)
        if season and (season.failures or (season.open and not known_channel(guild, season.place.channel))):
            self.tasks.wake(season.id)

    async def watch(self, season_id: int) -> Season:
        """Set to work, and return the season when that is done or after a few seconds."""
        self.tasks.wake(season_id)
        await self.tasks.wait(season_id, LONGEST_WATCH)
        return await self._seasons.read(season_id)

    async def close(self) -> None:
        await self.tasks.close()

    async def _attempt(self, season_id: int) -> None:
        try:
            await self._catch_up(season_id)
        except (NoSeason, CannotWrite):
            raise
        except (ChannelLost, NotArrived, *errors.UNREACHABLE) as error:
            faults.log.warning("season %s has to wait: %s: %s", season_id, type(error).__name__, error)
            lost = isinstance(error, ChannelLost) or errors.code_of(error) in OUT_OF_REACH
            refused = isinstance(error, discord.HTTPException) and not errors.is_passing(error)
            await self._put_off(season_id, lasting=refused and not lost)
            if lost:
                await self._lose(season_id)
        except Exception as error:
            faults.report(error, f"running season {season_id}")
            await self._put_off(season_id, lasting=False)

    async def _put_off(self, season_id: int, lasting: bool) -> None:
        async with self._seasons.edit(season_id) as season:
            delay = back_off(season.failures, LONGEST_BACK_OFF)
            season.failures, season.retry_at = season.failures + 1, self._sessions.clock() + delay
            if lasting and season.undealt and not season.stuck:
                season.stuck = True
                season.owe("stuck")
                self.tasks.wake(season_id)

    async def _lose(self, season_id: int) -> None:
        """Keep what is owed until the season is moved, and tell its organiser once."""
        async with self._seasons.edit(season_id) as season:
            season.lost = True
            if not season.open and (
                not season.rounds or (await self._seasons.latest(season.guild)).id != season.id
            ):
                # No command reaches it any more.
                season.owed, season.lost = [], False
        if not season.lost or season.loss_told or season.organiser is None:
            return
        try:
            channel = await self._client.create_dm(discord.Object(season.organiser))
            told = loss(season, season.language)
            await post_once(self._client, channel.id, told, season.id, season.place.channel, "lost")
        except errors.UNREACHABLE as error:
            faults.log.warning("season %s: its organiser cannot be told: %s", season.id, error)
            if errors.is_passing(error):
                return
        async with self._seasons.edit(season_id) as current:
            current.loss_told = current.lost

    async def _catch_up(self, season_id: int) -> None:
        while True:
            async with self._seasons.edit(season_id) as season:
                await rounds.advance(self._sessions, season)
            if uncounted := next((each for each in season.owed if each.topic == "uncounted"), None):
                await dealing.release(self._sessions, season)
                self._dispatcher.flush()
                async with self._seasons.edit(season_id) as current:
                    current.owed.remove(uncounted)
                continue
            channel = self._channel(season)
            if season.owed:
                await self._announce(season, season.owed[0])
            elif season.undealt:
                await self._open_table(season, season.undealt[0], channel)
            else:
                break
        async with self._seasons.edit(season_id) as current:
            current.failures, current.retry_at, current.lost, current.loss_told = 0, 0, False, False

    async def _announce(self, season: Season, owed: Announcement) -> None:
        """Send a post. One that Discord refuses in a channel that the bot can see is dropped, so that games go on."""
        channel, message, sign_up_post = season.place.channel, announcement(season, owed), season.sign_up_post
        post = partial(post_once, self._client, channel, message, season.id, channel, owed.topic)
        try:
            if owed.topic != "sign-up":
                await post((owed.id, owed.first_table))
            elif sign_up_post is None or not await edit_post(self._client, channel, sign_up_post, message):
                sign_up_post = await post(sign_up_post)
        except discord.HTTPException as error:
            if errors.is_passing(error) or error.code in OUT_OF_REACH:
                raise
            faults.log.warning("season %s: %s cannot be sent: %s", season.id, owed.topic, error)
        async with self._seasons.edit(season.id) as current:
            current.owed = [*tables_left(season, owed), *(each for each in current.owed if each.id != owed.id)]
            current.sign_up_post = sign_up_post

    def _channel(self, season: Season) -> discord.TextChannel:
        guild = self._client.get_guild(season.guild)
        if guild is None or guild.unavailable:
            raise NotArrived
        channel = known_channel(guild, season.place.channel)
        if not isinstance(channel, discord.TextChannel):
            raise ChannelLost
        return channel

    async def _thread(self, channel: discord.TextChannel, name: str) -> int:
        """A new thread, unless one was made for this table just before a crash or a lost reply."""
        for thread in channel.threads:
            is_its = (thread.name, thread.owner_id) == (name, channel.guild.me.id)
            if is_its and not thread.archived and await self._sessions.store.in_channel(thread.id) is None:
                return thread.id
        kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
        return (await channel.create_thread(name=name, type=kind, auto_archive_duration=10080)).id

    async def _open_table(self, season: Season, index: int, channel: discord.TextChannel) -> None:
        sessions, played = self._sessions, season.rounds[-1]
        if played.tables[index].thread is None:
            thread = await self._thread(channel, label_of(dealing.table_name(season, index), LONGEST_THREAD_NAME))
            async with self._seasons.edit(season.id) as current:
                current.rounds[-1].tables[index].thread = thread
        pack = await servers.default_pack(sessions, season.guild, find_game(played.game))
        async with self._seasons.edit(season.id) as current:
            if index in current.undealt:
                await dealing.deal(sessions, current, index, pack)
        self._dispatcher.flush()
