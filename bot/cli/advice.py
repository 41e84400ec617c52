"""What the host can do about an error that stops the bot, or a setting that will trouble its players."""

import logging
import math
from collections.abc import Iterator

import aiohttp
import discord

from bot.delivery.errors import UNREACHABLE
from bot.runtime.faults import CannotOpen

_REFUSED_TOKEN = (
    "Discord refused the token: reset it on the Bot page of the developer portal and put it in DISCORD_TOKEN."
)
_WRONG_SHARDS = (
    "Discord wants another number of shards: set SPIELLEITER_SHARDS=0 to take the one that it recommends."
)
_OUTDATED = "Discord no longer accepts the way this release connects: upgrade Spielleiter and discord.py."
_RATE_LIMITED = "Discord is limiting requests from this bot or its address: try again in {}."


def advice_on(error: Exception) -> str | None:
    """None means that the error is a bug."""
    match error:
        case discord.LoginFailure() | discord.HTTPException(status=401) | discord.ConnectionClosed(code=4004):
            return _REFUSED_TOKEN
        case discord.ConnectionClosed(code=4010 | 4011):
            return _WRONG_SHARDS
        case discord.ConnectionClosed(code=4012 | 4013) | discord.PrivilegedIntentsRequired():
            return _OUTDATED
        case discord.ConnectionClosed(code=code):
            return f"Discord closed the connection with code {code}; start the bot again."
        case discord.RateLimited(retry_after=seconds):
            return _RATE_LIMITED.format(f"{max(2, math.ceil(seconds / 60))} minutes")
        case discord.HTTPException(status=429):
            return _RATE_LIMITED.format("an hour")
        case discord.DiscordServerError() | discord.GatewayNotFound():
            return "Discord is having trouble: see discordstatus.com, and try again later."
        case discord.HTTPException(status=status):
            return f"The login was refused with HTTP {status}: check whether a proxy or firewall is in the way."
        case aiohttp.ClientError() | TimeoutError():
            return f"Discord cannot be reached ({' '.join(str(error).split())}); check the network and try again."
        case CannotOpen():
            return str(error)
    return None


def advice_on_application(application: discord.AppInfo, contact: str) -> Iterator[str]:
    portal = f"https://discord.com/developers/applications/{application.id}"
    if application.interactions_endpoint_url:
        yield (
            "An Interactions Endpoint URL is set, so no command or press will reach this bot: "
            f"empty it at {portal}/information"
        )
    on_servers = application.guild_integration_config
    install = (on_servers and on_servers.oauth2_install_params) or application.install_params
    if install and "bot" not in install.scopes and not application.custom_install_url:
        yield (
            "Add App installs the commands without the bot, which then cannot post tables: "
            f"add the scope `bot` under Default Install Settings at {portal}/installation"
        )
    if application.bot_public and not contact:
        yield (
            "Anyone can invite this bot, but its players have nowhere to report problems: "
            f"set SPIELLEITER_CONTACT, or switch off Public Bot at {portal}/bot"
        )


def advise_on_retry(record: logging.LogRecord) -> bool:
    """A log filter. discord.py logs a traceback for every failed try at the gateway; this leaves one line of it."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, UNREACHABLE):
        record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
        record.msg = "Discord's gateway cannot be reached (%s); trying again. If this lasts, check the network."
        record.args = (" ".join(str(error).split()) or type(error).__name__,)
    return True
