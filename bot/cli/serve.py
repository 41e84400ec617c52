"""Runs the bot on Discord until it is told to stop."""

import asyncio
import contextlib
import gc
import logging
import re
import signal
from collections.abc import Callable

from bot.cli.advice import advice_on, advice_on_application, advise_on_retry
from bot.client import Spielleiter, create_bot
from bot.runtime import faults
from bot.settings import Settings
from bot.wording import speaker
from games.core.text import LANGUAGES
from games.registry import GAMES

LONGEST_LOGIN_WAIT = 30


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


def _token_in(settings: Settings) -> str:
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise CannotStart(
            "Set DISCORD_TOKEN to the token on the Bot page of Discord's developer portal, then try again."
        )
    if not re.fullmatch(r"[!-~]+", token):
        raise CannotStart(
            "DISCORD_TOKEN holds a space, a line break or another character that no token has: "
            "copy it again from the Bot page of Discord's developer portal."
        )
    return token


async def _log_in(bot: Spielleiter, token: str) -> None:
    """Give up on a long rate limit. A route keeps the limit of its first use, and play uses none of these routes."""
    bot.http.max_ratelimit_timeout = LONGEST_LOGIN_WAIT
    await bot.login(token)
    bot.http.max_ratelimit_timeout = None


async def serve(settings: Settings, show: Callable[[str], None]) -> None:
    token = _token_in(settings)
    faults.keep_out_of_logs(token)
    logging.getLogger("discord.shard").addFilter(advise_on_retry)
    bot, running = create_bot(settings), asyncio.current_task()
    assert running is not None

    def stop() -> None:
        # A second signal must not interrupt the closing.
        if not running.cancelling():
            running.cancel()

    with contextlib.suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)
    try:
        await _log_in(bot, token)
        show(f"Invite link: {bot.invite_link}")
        show(f"Database: {bot.db.path.resolve()}")
        assert bot.application is not None
        for remark in advice_on_application(bot.application, settings.contact):
            show(f"Advice: {remark}")
        warm_up()
        await bot.connect()
    except asyncio.CancelledError:
        show("Stopping.")
    except Exception as error:
        # Even a bug's traceback goes through the log, since Python's own would not be redacted.
        advice = advice_on(error) or f"The bot has stopped: see [{faults.report(error, 'running')}] in the log."
        raise CannotStart(faults.redacted(advice)) from None
    finally:
        await bot.close()
