"""The real bot in a simulated Discord, served to the browser. It needs no token and opens no outside connection."""

import asyncio
import contextlib
import tempfile
from collections.abc import Callable
from pathlib import Path

import simcord

from bot.client import create_bot
from bot.settings import Settings

CLOCK_STEP = 5


async def run_demo(game: str, levels: list[str], dm: bool, port: int | None, show: Callable[[str], None]) -> None:
    with tempfile.TemporaryDirectory(prefix="spielleiter-demo-") as folder:
        bot = create_bot(Settings(database=Path(folder) / "demo.sqlite3", shards=1, _env_file=None))
        try:
            async with simcord.run(bot, settle_timeout=60) as env:
                channel, viewer = await _deal(env, game, levels, dm)
                async with env.preview(channel, viewers=[viewer], layout="channel", port=port) as preview:
                    show(f"Play at {preview.url}")
                    show(f"The game is kept in {bot.db.path} until you stop with Ctrl+C.")
                    clock = asyncio.create_task(_keep_time(env, preview))
                    try:
                        await preview.wait_closed()
                    finally:
                        clock.cancel()
        finally:
            await bot.close()


async def _deal(
    env: simcord.Env, game: str, levels: list[str], dm: bool
) -> tuple[simcord.ChannelHandle, simcord.MemberActor | simcord.UserHandle]:
    guild = env.create_guild("Game night")
    member = guild.add_member(env.create_user("Guest"))
    channel = member.user.dm_channel if dm else guild.create_text_channel("table-1")
    steps = [
        ("game new", {"game": game}),
        *(("game computer", {"level": level}) for level in levels),
        ("game start", {}),
    ]
    for command, options in steps:
        await (member.user.slash(command, **options) if dm else member.slash(channel, command, **options))
    return channel, member.user if dm else member


async def _keep_time(env: simcord.Env, preview: simcord.Preview) -> None:
    """The simulated clock stands still unless it is moved."""
    while True:
        await asyncio.sleep(CLOCK_STEP)
        # Refused while a press is being answered; the next step will do.
        with contextlib.suppress(simcord.SetupError):
            requests = len(env.http_requests)
            await env.advance_time(CLOCK_STEP)
            if len(env.http_requests) != requests:
                await preview.refresh()
