"""What Discord's errors mean for a delivery."""

import aiohttp
import discord

CHANNEL_LOST = frozenset({10003, 10004, 50001, 50013, 160005})
POST_ANEW = frozenset({10008, 30046, 50083})
"""The old message is gone, too old to edit, or in an archived thread, which a new message reopens."""
UNKNOWN_MEMBER = 10007
_SLOW_DOWN = frozenset({40003, 40004})

UNREACHABLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


def is_passing(error: BaseException) -> bool:
    """A refused token counts as passing: what is owed must still be there once the host has mended it."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status in (401, 429) or error.code in _SLOW_DOWN
    return isinstance(error, UNREACHABLE)
