"""What a press costs against its floor, and whether a late move costs more than an early one.

The bot runs with discord.py's real client. A press is timed from its arrival until its answer, with the new picture, is
handed to that client, which includes the round trip of its acknowledgement. The floor is one commit on the same
database plus encoding that same picture, ready drawn.
"""

import asyncio
import io
import time
from statistics import median

import discord
from PIL import Image

from benchmarks.harness import stage, timed, whole_game
from bot.models.session import Preferences
from bot.sessions.actions import lobby, play
from bot.sessions.loaded import Caller
from games.core.drawing.canvas import encode
from games.registry import GAMES
from tests.support import loopback

SAMPLE = 40


async def _table(bot, game: str, channel: int, players: int):
    lobby.new_seed = lambda: 1
    return await loopback.open_game(bot.sessions, game, channel, range(channel * 10, channel * 10 + players))


async def press_cost(bot, game: str, channel: int) -> None:
    steps, answers, presses, floors = whole_game(game), [], [], []
    table, edit = (
        await _table(bot, game, channel, steps[0][0].setup.players),
        discord.Interaction.edit_original_response,
    )

    async def noting(interaction, **message):
        answers.append((time.perf_counter(), message["attachments"][0].fp.getvalue()))
        return await edit(interaction, **message)

    discord.Interaction.edit_original_response = noting
    for index, (_, seat, move) in enumerate(steps[:-1]):
        loaded = await bot.sessions.read(table)
        user, control = loaded.session.seats[seat].user, loopback.move_control(loaded, seat, move)
        began = time.perf_counter()
        await loopback.press(bot, user, control)
        await loopback.delivered(bot)
        if index >= len(steps) - SAMPLE:
            presses.append(answers[-1][0] - began)
            ready, began = Image.open(io.BytesIO(answers[-1][1])).copy(), time.perf_counter()
            await bot.db.set_meta("floor", str(index))
            floors.append(time.perf_counter() - began + timed(lambda ready=ready: encode(ready), 1))
    discord.Interaction.edit_original_response = edit
    press, floor = median(presses), median(floors)
    print(
        f"{game}: a press is {press / floor:.2f} times the floor (target 2): {press * 1e3:.1f} ms against {floor * 1e3:.1f}"
    )


async def growth(bot, game: str, channel: int) -> None:
    """Two copies of one game, one at its start and one near its end, are played in turn so that noise hits both alike."""
    steps, times = whole_game(game), ([], [])
    sample = min(SAMPLE, len(steps) // 10)

    async def timed_move(table: int, seat: int, move: str) -> float:
        user = (await bot.sessions.read(table)).session.seats[seat].user
        began = time.perf_counter()
        async with bot.sessions.edit(table) as change:
            play.play(change, Caller(user, "", "en", Preferences(), 0), move, None)
        took = time.perf_counter() - began
        await bot.sessions.advance(change)
        return took

    for copy in range(5):
        early, late = [
            await _table(bot, game, channel + 2 * copy + side, steps[0][0].setup.players) for side in (0, 1)
        ]
        for _, seat, move in steps[:-sample]:
            await timed_move(late, seat, move)
        for first, last in zip(steps[:sample], steps[-sample:], strict=True):
            times[0].append(await timed_move(early, *first[1:]))
            times[1].append(await timed_move(late, *last[1:]))
    print(
        f"{game}: load, play and store at the end is {median(times[1]) / median(times[0]):.2f} times the start (target 1.5)"
    )


async def main() -> None:
    async with stage() as (url, folder):
        bot = await loopback.started_bot(url, folder / "bot.sqlite3", workers=1)
        try:
            for index, game in enumerate(GAMES):
                await press_cost(bot, game, 10 + index)
            for index, game in enumerate(GAMES):
                await growth(bot, game, 100 + 20 * index)
        finally:
            await bot.close()


if __name__ == "__main__":
    asyncio.run(main())
