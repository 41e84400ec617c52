"""The Discord bot: `create_bot(Settings(database=path))`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.client import create_bot
    from bot.settings import Settings

__all__ = ["Settings", "create_bot"]


def __getattr__(name: str) -> object:
    # Worker processes import this package too, and should not pay for discord.py.
    if name not in __all__:
        raise AttributeError(name)
    from bot import client, settings

    return {"Settings": settings.Settings, "create_bot": client.create_bot}[name]
