"""Sends each server its daily post, once."""

import discord

from bot.delivery import errors
from bot.delivery.sender import post_once
from bot.features.puzzles.messages import daily_post
from bot.features.puzzles.service import Puzzles
from bot.runtime import faults
from bot.runtime.background import KeyedTasks
from bot.sessions import servers
from bot.sessions.listeners import Listener
from bot.sessions.service import Sessions


class DailyPosts(Listener):
    def __init__(self, client: discord.Client, sessions: Sessions, puzzles: Puzzles) -> None:
        self._client, self._sessions, self._puzzles = client, sessions, puzzles
        self._tasks = KeyedTasks(self._post, "posting the puzzle on server {}")

    async def tick(self) -> None:
        for guild in filter(self._client.get_guild, await self._puzzles.store.owed_a_post(self._puzzles.today)):
            self._tasks.start(guild)

    async def close(self) -> None:
        await self._tasks.close()

    async def _post(self, guild: int) -> None:
        store = self._puzzles.store
        chosen, day = await servers.settings_of(self._sessions, guild), self._puzzles.today
        if not chosen.puzzle_channel or guild not in await store.owed_a_post(day):
            return
        today, yesterday = await self._puzzles.of_day(day), await store.of_day(day - 1)
        post = daily_post(day, today, yesterday, await store.solvers(guild, day - 1), chosen.language or "en")
        try:
            await post_once(self._client, chosen.puzzle_channel, post, "puzzle", guild, day)
        except errors.UNREACHABLE as error:
            faults.log.warning("server %s: the puzzle cannot be posted: %s", guild, error)
            if errors.is_passing(error):
                return
        await store.note_post(guild, day)
