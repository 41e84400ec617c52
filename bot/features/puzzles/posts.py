"""What everybody sees: the line that is shared, and the daily post."""

import discord

from bot.delivery import errors
from bot.delivery.sender import post_once
from bot.features.puzzles.guidance import PuzzleAction, title_of
from bot.features.puzzles.service import Puzzles
from bot.features.puzzles.store import Attempt, Daily
from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section
from bot.messages.message import COLOUR, Message, Row, Style, button, plain
from bot.messages.pictures import Picture
from bot.runtime import faults
from bot.runtime.background import KeyedTasks
from bot.sessions import servers
from bot.sessions.listeners import Listener
from bot.sessions.service import Sessions
from bot.wording import speaker
from games.core.text import Speaker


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


def shared(name: str, day: int, game: str, attempt: Attempt, streak: int, say: Speaker) -> Message:
    marks = "🟥" * (attempt.tries - attempt.solved) + "🟩" * attempt.solved
    line = say("puzzle-shared", title=title_of(say, day, game), name=name, marks=marks, streak=streak)
    return Message(plain(line), rows=[_way_in(say)])


def daily_post(day: int, today: Daily, yesterday: Daily | None, solvers: list[str], language: str) -> Message:
    say, start = speaker(language), today.start
    scene, sheet = start.scene(seat := start.waiting_for[0], language), start.sheet(seat, language)
    task = say("puzzle-invitation", name=start.speaker(language).name(seat))
    embed = discord.Embed(description=plain(task), colour=COLOUR)
    if yesterday:
        told = yesterday.answer.told(yesterday.start, yesterday.start.speaker(language))
        add_section(embed, say("puzzle-yesterday", game=yesterday.start.game.title), list(told))
        add_section(embed, say("puzzle-solvers", count=len(solvers)), [", ".join(solvers) or "–"])
    title = f"### {plain(title_of(say, day, sheet.title))}"
    return Message(title, [embed], [_way_in(say)], board=Picture(scene.draw, sheet.alt_text, scene.key))


def _way_in(say: Speaker) -> Row:
    return [button(say("button-puzzle"), Control(PuzzleAction.OPEN, replaces=False), Style.primary)]
