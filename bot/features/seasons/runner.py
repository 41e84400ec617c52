"""Does what a season's stored state asks for: its posts, threads and games. Any step may be repeated."""

import asyncio
from functools import partial

import discord

from bot.delivery import errors
from bot.delivery.attempt import FIRST_BACK_OFF
from bot.delivery.dispatcher import LONGEST_WATCH, Dispatcher
from bot.delivery.sender import nonce_of, upload
from bot.delivery.visibility import known_channel
from bot.features.packs.service import ServerPacks
from bot.features.seasons import dealing as tables
from bot.features.seasons import rounds, service
from bot.features.seasons import store as stored
from bot.features.seasons.messages import announcement, loss, tables_left
from bot.features.seasons.model import Announcement, Season
from bot.features.servers import store as server_settings
from bot.runtime import faults
from bot.sessions.service import Sessions
from bot.storage.database import CannotWrite
from games.registry import find_game

LONGEST_BACK_OFF = 900
OUT_OF_REACH = frozenset({10003, 50001})


class ChannelLost(Exception):
    """The season's channel is deleted, or hidden from the bot."""


class NotArrived(Exception):
    """Nothing is known of the season's server yet, so nothing can be said of its channel."""


class SeasonRunner:
    """One worker for each season with something to do, so a spent rate limit holds up nothing else."""

    def __init__(
        self, client: discord.Client, sessions: Sessions, packs: ServerPacks, dispatcher: Dispatcher
    ) -> None:
        self._client = client
        self._sessions = sessions
        self._packs = packs
        self._dispatcher = dispatcher
        self._workers: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._closed = False

    async def tick(self) -> None:
        for season_id in await stored.due(self._sessions.db, self._sessions.clock()):
            if season_id not in self._workers:
                self.wake(season_id)

    def wake(self, season_id: int) -> None:
        self._woken.add(season_id)
        if season_id not in self._workers and not self._closed:
            self._workers[season_id] = asyncio.create_task(self._work(season_id))

    async def look_at(self, guild: discord.Guild) -> None:
        """Set the server's season to work if it is waiting for the server or its channel, or has lost that."""
        season = await stored.latest(self._sessions.db, guild.id)
        if season and (season.failures or (season.open and not known_channel(guild, season.place.channel))):
            self.wake(season.id)

    async def watch(self, season_id: int) -> Season:
        """Set to work, and return the season when that is done or after a few seconds."""
        self.wake(season_id)
        if worker := self._workers.get(season_id):
            await asyncio.wait([worker], timeout=LONGEST_WATCH)
        return await service.read(self._sessions, season_id)

    async def close(self) -> None:
        self._closed = True
        workers = list(self._workers.values())
        for worker in workers:
            worker.cancel()
        await asyncio.gather(*workers, return_exceptions=True)

    async def _work(self, season_id: int) -> None:
        try:
            while season_id in self._woken:
                self._woken.discard(season_id)
                await self._attempt(season_id)
        except service.NoSeason:
            faults.log.info("season %s was deleted or set aside while it had work to do", season_id)
        except CannotWrite as error:
            faults.log.error("The database cannot be written: %s", error)
        except Exception as error:
            faults.report(error, f"putting off season {season_id}")
        finally:
            del self._workers[season_id]

    async def _attempt(self, season_id: int) -> None:
        try:
            await self._catch_up(season_id)
        except (service.NoSeason, CannotWrite):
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
        async with service.edit(self._sessions, season_id) as season:
            delay = min(LONGEST_BACK_OFF, FIRST_BACK_OFF * 2 ** min(season.failures, 10))
            season.failures, season.retry_at = season.failures + 1, self._sessions.clock() + delay
            if lasting and season.undealt and not season.stuck:
                season.stuck = True
                season.owe("stuck")
                self._woken.add(season_id)

    async def _lose(self, season_id: int) -> None:
        """Keep what is owed until the season is moved, and tell its organiser once."""
        async with service.edit(self._sessions, season_id) as season:
            season.lost = True
            if not season.open and (
                not season.rounds or (await service.latest(self._sessions, season.guild)).id != season.id
            ):
                # No command reaches it any more.
                season.owed, season.lost = [], False
        if not season.lost or season.loss_told or season.organiser is None:
            return
        try:
            channel = await self._client.create_dm(discord.Object(season.organiser))
            send = partial(channel.send, nonce=nonce_of(season.id, season.place.channel, "lost"))
            await upload(send, loss(season, season.language), "files", awaited=False)
        except errors.UNREACHABLE as error:
            faults.log.warning("season %s: its organiser cannot be told: %s", season.id, error)
            if errors.is_passing(error):
                return
        async with service.edit(self._sessions, season_id) as current:
            current.loss_told = current.lost

    async def _catch_up(self, season_id: int) -> None:
        strays = None
        while True:
            async with service.edit(self._sessions, season_id) as season:
                await rounds.advance(self._sessions, season)
            if uncounted := next((each for each in season.owed if each.topic == "uncounted"), None):
                await tables.release(self._sessions, season)
                self._dispatcher.flush()
                async with service.edit(self._sessions, season_id) as current:
                    current.owed.remove(uncounted)
                continue
            self._channel(season)
            if not season.owed and not season.undealt:
                async with service.edit(self._sessions, season_id) as current:
                    current.failures, current.retry_at, current.lost, current.loss_told = 0, 0, False, False
                return
            if season.owed:
                await self._announce(season, season.owed[0])
                continue
            if strays is None:
                strays = await self._own_threads(season)
            await self._open_table(season, season.undealt[0], strays)

    async def _announce(self, season: Season, owed: Announcement) -> None:
        """Send a post. One that Discord refuses in a channel that the bot can see is dropped, so that games go on."""
        sign_up_post, rest = season.sign_up_post, tables_left(season, owed)
        try:
            if owed.topic == "sign-up":
                sign_up_post = await self._show_sign_up(season, owed)
            else:
                await self._post(season, owed, (owed.id, owed.first_table))
        except discord.HTTPException as error:
            if errors.is_passing(error) or error.code in OUT_OF_REACH:
                raise
            faults.log.warning("season %s: %s cannot be sent: %s", season.id, owed.topic, error)
        async with service.edit(self._sessions, season.id) as current:
            current.owed = [*rest, *(each for each in current.owed if each.id != owed.id)]
            current.sign_up_post = sign_up_post

    async def _show_sign_up(self, season: Season, owed: Announcement) -> int:
        if season.sign_up_post is not None:
            post = self._client.get_partial_messageable(season.place.channel).get_partial_message(
                season.sign_up_post
            )
            try:
                await upload(post.edit, announcement(season, owed), "attachments", awaited=False)
            except discord.HTTPException as error:
                if error.code not in errors.POST_ANEW:
                    raise
            else:
                return post.id
        return await self._post(season, owed, season.sign_up_post)

    async def _post(self, season: Season, owed: Announcement, identity: object) -> int:
        channel = self._client.get_partial_messageable(season.place.channel)
        send = partial(channel.send, nonce=nonce_of(season.id, channel.id, owed.topic, identity))
        return (await upload(send, announcement(season, owed), "files", awaited=False)).id

    def _channel(self, season: Season) -> discord.TextChannel:
        guild = self._client.get_guild(season.guild)
        if guild is None or guild.unavailable:
            raise NotArrived
        channel = known_channel(guild, season.place.channel)
        if not isinstance(channel, discord.TextChannel):
            raise ChannelLost
        return channel

    async def _own_threads(self, season: Season) -> list[discord.Thread]:
        """The bot's threads in the season's channel. One may have been made just before a crash or a lost reply."""
        channel = self._channel(season)
        threads = await channel.guild.active_threads()
        return [each for each in threads if each.parent_id == channel.id and each.owner_id == channel.guild.me.id]

    async def _thread(self, season: Season, name: str, strays: list[discord.Thread]) -> int:
        for thread in strays:
            is_its = (thread.name, thread.parent_id) == (name, season.place.channel)
            if is_its and await self._sessions.in_channel(thread.id) is None:
                return thread.id
        channel = self._channel(season)
        kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
        return (await channel.create_thread(name=name, type=kind, auto_archive_duration=10080)).id

    async def _open_table(self, season: Season, index: int, strays: list[discord.Thread]) -> None:
        sessions, played = self._sessions, season.rounds[-1]
        if played.tables[index].thread is None:
            thread = await self._thread(season, tables.table_name(season, index), strays)
            async with service.edit(sessions, season.id) as current:
                current.rounds[-1].tables[index].thread = thread
        settings = await server_settings.settings_of(sessions, season.guild)
        pack = await self._packs.default(season.guild, find_game(played.game), settings)
        async with service.edit(sessions, season.id) as current:
            if index in current.undealt:
                await tables.deal(sessions, current, index, pack)
        self._dispatcher.flush()
