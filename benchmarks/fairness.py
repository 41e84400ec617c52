"""How much the worst that one person can do delays the computer's reply at another table. The target is 3 times.

A reply is timed from the press until the computer has moved. Each one is to the same move in the same position of Bayon,
in a fresh game. Quiet and disturbed replies are taken in turn, so that noise hits both alike.
"""

import asyncio
import time
from itertools import count, pairwise
from statistics import mean, median

from benchmarks.harness import staged_bot, whole_game
from benchmarks.size import sized
from bot.features.coaching.messages import CoachingAction
from bot.features.replay.model import ReplayAction, ReplayPlace
from bot.messages.custom_ids import Control
from bot.sessions import progress
from bot.sessions.actions import lobby
from bot.sessions.loaded import Caller
from bot.sessions.model.controls import Action, BaseAction
from bot.sessions.model.session import Place, Preferences
from games.engine.levels import Level
from games.registry import GAMES
from tests.support import loopback
from tests.support.loopback import payloads

TARGET = 3
REPLIES = sized(6, 1)
LEVELS: tuple[Level, ...] = ("normal", "strong")
PEST = 7
PRESSES = sized(100, 1)
GAMES_AT_ONCE = sized(20, 1)
LONG_GAME = sized("poseidon", "bayon")
numbers = count(1000)


async def against(bot, user: int, level: Level) -> int:
    """A friendly game in which this person is up."""
    caller = Caller(user, "Player", "en", Preferences(), next(numbers))
    plan = lobby.Plan("bayon", GAMES["bayon"].house_pack, "en", pace="3d", computers=[level])
    place = Place(channel=caller.channel, guild=payloads.GUILD)
    opened = await lobby.open_lobby(bot.sessions, caller, place, plan, and_start=True)
    bot.thinker.start(opened)
    await bot.thinker.finished(opened.session.id)
    return opened.session.id


async def finished_game(bot, steps) -> int:
    users = [PEST, *(next(numbers) for _ in range(steps[0][0].setup.players - 1))]
    session_id = await loopback.open_game(bot.sessions, LONG_GAME, next(numbers), users)
    async with bot.sessions.edit(session_id) as change:
        for (_, seat, _), (after, _, _) in pairwise(steps):
            progress.record(change, after, seat, "hand")
        _, seat, last = steps[-1]
        progress.record(change, change.match.play(seat, last), seat, "hand")
    return session_id


async def move(bot, user: int, session_id: int) -> float:
    """Take gold, and return how long the reply took."""
    loaded = await bot.sessions.read(session_id)
    began = time.perf_counter()
    await loopback.press(bot, user, loopback.move_control(loaded, loaded.session.seat_of(user), "gold"))
    return time.perf_counter() - began


async def press(bot, action: BaseAction, session_id: int, argument=None, after: float = 0) -> None:
    await asyncio.sleep(after)
    await loopback.press(bot, PEST, str(Control(action, session_id, argument, replaces=False)))


async def pests(bot) -> dict:
    """What one person can do, at the 20 presses a second that the throttle lets through."""
    finished = await finished_game(bot, whole_game(LONG_GAME))
    friendly, *many = [await against(bot, PEST, "strong") for _ in range(1 + GAMES_AT_ONCE)]

    async def exports() -> None:
        await asyncio.gather(*(press(bot, Action.EXPORT, finished, after=each / 20) for each in range(PRESSES)))

    async def hints() -> None:
        async with asyncio.TaskGroup() as presses:
            for _ in range(PRESSES // 5 or 1):
                for step in (
                    press(bot, CoachingAction.HINT, friendly),
                    move(bot, PEST, friendly),
                    press(bot, Action.UNDO, friendly),
                ):
                    presses.create_task(step)
                    await asyncio.sleep(1 / 20)

    async def replays() -> None:
        await asyncio.gather(
            *(
                press(bot, ReplayAction.SHOW, finished, str(ReplayPlace(turn, 0)), turn / 20)
                for turn in range(PRESSES)
            )
        )

    async def games() -> None:
        await asyncio.gather(*(move(bot, PEST, session_id) for session_id in many))

    return {
        f"{PRESSES} exports": exports,
        "hint, move, undo": hints,
        f"{PRESSES} replay pages": replays,
        f"{GAMES_AT_ONCE} games at once": games,
    }


async def replies(bot, pest=None) -> dict[str, list[float]]:
    tables = [(level, next(numbers)) for _ in range(REPLIES) for level in LEVELS]
    ids = [await against(bot, user, level) for level, user in tables]
    await loopback.delivered(bot)
    times: dict[str, list[float]] = {"normal": [], "strong": []}
    pestering = None
    for (level, user), session_id in zip(tables, ids, strict=True):
        if pest and (pestering is None or pestering.done()):
            pestering = asyncio.create_task(pest())
        await asyncio.sleep(0.05)
        before = (await bot.sessions.read(session_id)).session.entries
        times[level].append(await move(bot, user, session_id))
        assert (await bot.sessions.read(session_id)).session.entries >= before + 2, "The computer has not replied."
    if pestering:
        await pestering
    return times


async def main() -> None:
    lobby.new_seed = lambda: 1
    async with staged_bot() as bot:
        await press(bot, CoachingAction.HINT, await against(bot, PEST, "normal"))
        for name, pest in (await pests(bot)).items():
            quiet, disturbed = await replies(bot), await replies(bot, pest)
            for level, times in disturbed.items():
                usual = median(quiet[level])
                print(
                    f"{name}, against {level}: {mean(times) / usual:.1f} times the usual {usual * 1e3:.0f} ms on average, "
                    f"{max(times) / usual:.1f} at worst (target {TARGET})",
                    flush=True,
                )


if __name__ == "__main__":
    asyncio.run(main())
