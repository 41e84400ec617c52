"""Runs the bot on Discord until it is told to stop."""

import asyncio
import contextlib
import gc
import signal
from collections.abc import Callable

import aiohttp
import discord

from bot.client import create_bot
from bot.settings import Settings
from bot.storage.ownership import CannotOpen
from bot.wording import speaker
from games.core.text import LANGUAGES
from games.registry import GAMES


class CannotStart(Exception):
    """Its message tells the host what to do."""


def warm_up() -> None:
    """Parse all texts now, and put what lives for ever out of the collector's sight: a full pass took over 100 ms."""
    for language in LANGUAGES:
        speaker(language)("done")
        for game in GAMES.values():
            game.speaker(language, pack=game.house_pack)("about")
    gc.collect()
    gc.freeze()


async def serve(settings: Settings, show: Callable[[str], None]) -> None:
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise CannotStart(
            "Set DISCORD_TOKEN to the token on the Bot page of Discord's developer portal, then try again."
        )
    bot, running = create_bot(settings), asyncio.current_task()
    assert running is not None
    with contextlib.suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
    try:
        await bot.login(token)
        show(f"Invite link: {bot.invite_link}")
        show(f"Database: {bot.db.path.resolve()}")
        warm_up()
        await bot.connect()
    except discord.LoginFailure:
        raise CannotStart(
            "Discord refused the token: reset it on the Bot page of the developer portal and put it in DISCORD_TOKEN."
        ) from None
    except CannotOpen as error:
        raise CannotStart(str(error)) from None
    except aiohttp.ClientError as error:
        raise CannotStart(f"Discord cannot be reached ({error}); check the network and try again.") from None
    except asyncio.CancelledError:
        show("Stopping.")
    finally:
        await bot.close()
