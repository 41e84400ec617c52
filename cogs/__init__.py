"""One module for each feature and each part of the core, with its commands and the handlers of its controls."""

import importlib
import pkgutil
from types import ModuleType

from bot.client import Spielleiter


def discover() -> list[ModuleType]:
    """Import every cog, which registers its commands and handlers."""
    return [importlib.import_module(each.name) for each in pkgutil.iter_modules(__path__, f"{__name__}.")]


async def setup(bot: Spielleiter) -> None:
    for module in discover():
        if hasattr(module, "setup"):
            await module.setup(bot)
