"""What a server's lists cost with 100,000 stored games against 1,000, and what working out its statistics takes.

One server holds all the games: a tenth are lobbies, a tenth are running, and the rest are finished and rated. It has one
member for every 25 games, and the reader has played in a tenth of the finished ones. The two sizes are asked in turn. A
request is timed until its answer is ready to send, since the round trip to Discord would hide any growth.
"""

import asyncio
import random
import secrets
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing
from pathlib import Path
from statistics import median

import discord
import psutil

from benchmarks.harness import stage, whole_game
from benchmarks.size import sized
from bot.features.ratings.messages import RatingAction
from bot.features.ratings.model import rate
from bot.features.ratings.service import Ratings
from bot.features.ratings.store import keeping
from bot.features.seasons.model import MOST_ENTRANTS, Entrant, Finish, Pairing, Round, Season
from bot.features.seasons.service import Seasons
from bot.features.servers.messages import ListAction
from bot.messages.custom_ids import Control
from bot.messages.message import Message
from bot.sessions.actions import lobby, play
from bot.sessions.loaded import Caller
from bot.sessions.model.controls import BaseAction, ListPlace
from bot.sessions.model.history import Result
from bot.sessions.model.session import Place, Preferences
from bot.workers.queue import Urgency
from games.registry import GAMES
from tests.support import loopback
from tests.support.loopback import payloads

SIZES = sized((1_000, 100_000), (200, 300))
SAMPLE = sized(101, 1)
READER = payloads.ANNA
GAMES_PER_MEMBER = 25
FIRST_ID = 10**6


async def originals(bot) -> dict[str, int]:
    """A real session of each status. The reader sits in the running one, and keeps that seat in no copy."""
    sessions, lobby.new_seed = bot.sessions, lambda: 1
    host, plan = Caller(1, "Host", "en", Preferences(), 1), lobby.Plan("bayon", GAMES["bayon"].house_pack, "en")
    waiting = await lobby.open_lobby(sessions, host, Place(channel=1, guild=payloads.GUILD), plan)
    running = await loopback.open_game(sessions, "bayon", 2, [READER, 2, 3, 4])
    over = await loopback.open_game(sessions, "bayon", 3, [1, 2, 3, 4])
    for _, seat, move in whole_game("bayon"):
        async with sessions.edit(over) as change:
            play.play(change, Caller(change.session.seats[seat].user, "", "en", Preferences(), 3), move, None)
    await loopback.delivered(bot)
    return {"lobby": waiting.session.id, "running": running, "over": over}


def copy_games(database: Path, size: int, original: dict[str, int]) -> None:
    """Each copy is in a thread of the reader's channel."""
    chance, members = random.Random(1), range(10, 10 + size // GAMES_PER_MEMBER)
    times = [[round(chance.lognormvariate(6, 2.5)) % 259_200 for _ in range(40)] for _ in range(500)]
    with closing(sqlite3.connect(database)) as db, db:
        for number in range(size - len(original)):
            game, status = FIRST_ID + number, {0: "lobby", 1: "running"}.get(number % 10, "over")
            users = chance.sample(members, 4)
            if status == "over" and chance.random() < 0.1:
                users[0] = READER
            db.execute(
                "INSERT INTO games (id, channel, open, created, session, snapshot, guild, status, active) "
                "SELECT ?1, ?1, open, ?1, json_set(session, '$.id', ?1, '$.active', ?1, '$.place.channel', ?1, "
                "'$.place.parent', ?2), snapshot, guild, status, ?1 FROM games WHERE id = ?3",
                (game, payloads.CHANNEL, original[status]),
            )
            db.executemany(
                "INSERT INTO members (user, game, finished) VALUES (?, ?, ?)",
                [(user, game, status == "over") for user in users],
            )
            if status == "over":
                common = (game, chance.choice(list(GAMES)), payloads.GUILD, True, game)
                chance.shuffle(users)
                table = [
                    Result(*common, user, f"Player {user}", place, place == 1, chance.choice(times))
                    for place, user in enumerate(users, 1)
                ]
                for statement in keeping(table):
                    db.execute(*statement)


def full_season() -> Season:
    finishes = [Finish(place=place, points=4 - place) for place in range(1, 5)]
    tables = [
        Pairing(session_id=FIRST_ID + first, entrants=list(range(first, first + 4)), dealt=True, finishes=finishes)
        for first in range(0, MOST_ENTRANTS, 4)
    ]
    return Season(
        id=1,
        guild=payloads.GUILD,
        place=Place(channel=payloads.CHANNEL, guild=payloads.GUILD),
        name="Winter",
        language="en",
        games=["bayon"],
        length=3,
        size=4,
        pace="1d",
        created=0,
        status="over",
        entrants=[Entrant(user=10 + index, name=f"Player {index}") for index in range(MOST_ENTRANTS)],
        rounds=[Round(game="bayon", tables=tables)] * 3,
    )


async def work_out(bot, size: int) -> None:
    """Take in every result, as after an upgrade, and watch what that does to everything else."""
    process, delays, jobs, memory, run = psutil.Process(), [], [], [], bot.sessions.workers.run

    async def watch() -> None:
        while True:
            began = time.perf_counter()
            await asyncio.sleep(0.01)
            delays.append(time.perf_counter() - began - 0.01)
            memory.append(process.memory_info().rss)

    async def timed_job(*job, **terms):
        began = time.perf_counter()
        done = await run(*job, **terms)
        jobs.append(time.perf_counter() - began)
        return done

    await run(rate, [], [], owner=0, urgency=Urgency.BACKGROUND)
    bot.sessions.workers.run = timed_job
    watcher, began = asyncio.create_task(watch()), time.perf_counter()
    while await bot.feature(Ratings).catch_up():
        pass
    watcher.cancel()
    [(count,)] = await bot.db.read("SELECT count(*) FROM results")
    print(
        f"{size} stored: {count} results worked out in {time.perf_counter() - began:.0f} s; the event loop was held for "
        f"at most {max(delays) * 1e3:.0f} ms and the worker for {max(jobs) * 1e3:.0f} ms; "
        f"the bot grew by {(max(memory) - memory[0]) / 1e6:.0f} MB"
    )


def interaction(bot, kind: int, data: dict, pressed: dict | None = None) -> discord.Interaction:
    ident, channel = discord.utils.time_snowflake(discord.utils.utcnow()), payloads.text_channel(payloads.CHANNEL)
    sent = payloads.interaction(ident, secrets.token_hex(), READER, kind, data, channel, pressed)
    return discord.Interaction(data=sent, state=bot._connection)


def slash(bot, name: str, **options) -> Awaitable[None]:
    command = next(each for each in bot.tree.walk_commands() if each.qualified_name == name)
    return command.callback(interaction(bot, payloads.COMMAND, {}), **options)


def press(bot, action: BaseAction, argument) -> Awaitable[None]:
    data = {"custom_id": str(Control(action, 0, argument)), "component_type": 2}
    pressed = payloads.message(1, payloads.CHANNEL, payloads.EPHEMERAL)
    return bot.get_cog("Router").on_interaction(interaction(bot, payloads.PRESS, data, pressed))


REQUESTS: dict[str, Callable[..., Awaitable[None]]] = {
    "/stats": lambda bot: slash(bot, "stats"),
    "/stats, last page": lambda bot: press(bot, RatingAction.PAGE, f"999999.{READER}..Anna"),
    "/games show:mine": lambda bot: slash(bot, "games", show="mine"),
    "/games show:open": lambda bot: slash(bot, "games", show="open"),
    "/games show:running": lambda bot: slash(bot, "games", show="running"),
    "/games show:finished": lambda bot: slash(bot, "games", show="finished"),
    "/games show:finished, a late page": lambda bot: press(
        bot, ListAction.PAGE, ListPlace("finished", FIRST_ID + 50.0)
    ),
    "/season standings": lambda bot: slash(bot, "season standings"),
}


async def compare(bots: list) -> None:
    ready, payload = [], Message.payload

    async def noting(message, *arguments, **options):
        made = await payload(message, *arguments, **options)
        ready.append((time.perf_counter(), message))
        return made

    Message.payload = noting  # type: ignore[method-assign, assignment]
    for name, ask in REQUESTS.items():
        times: list[list[float]] = [[] for _ in bots]
        for _ in range(SAMPLE):
            for bot, own in zip(bots, times, strict=True):
                began = time.perf_counter()
                await ask(bot)
                moment, answer = ready.pop()
                assert answer.rows, f"{name} gave no list: {answer.content}"
                own.append(moment - began)
        small, large = map(median, times)
        print(f"{name}: {large / small:.2f} times (target 2): {large * 1e3:.1f} ms against {small * 1e3:.1f}")


async def main() -> None:
    async with stage() as (url, folder), AsyncExitStack() as running:
        bots = []
        for size in SIZES:
            bot = await loopback.started_bot(url, folder / f"{size}.sqlite3", workers=1)
            running.push_async_callback(bot.close)
            bot._connection._add_guild_from_data(payloads.guild())
            copy_games(bot.db.path, size, await originals(bot))
            await bot.feature(Seasons).create(full_season())
            await work_out(bot, size)
            bots.append(bot)
        await compare(bots)


if __name__ == "__main__":
    asyncio.run(main())
