"""What Discord's errors mean. Only a documented code ever counts as a lasting refusal."""

import aiohttp
import discord

THREAD_LOCKED, THREAD_ARCHIVED = 160005, 50083
DMS_CLOSED = frozenset({50007, 50278})
CHANNEL_LOST = frozenset({10003, 10004, 50001, 50013, THREAD_LOCKED, THREAD_ARCHIVED}) | DMS_CLOSED
"""A game by DM has its table in the DM channel. An archived thread refuses a new message only if it is locked."""
POST_ANEW = frozenset({10008, 30046, THREAD_ARCHIVED})
"""The old message is gone, too old to edit, or in an archived thread, which a new message reopens."""
UPLOAD_REFUSED = frozenset({20009, 40005, 50045, 400001})
TOO_MANY_THREADS = frozenset({160006, 160007})
NOT_PERMITTED = frozenset({50001, 50013})
BLOCKED_BY_AUTOMOD = frozenset({200000, 200001})
NO_MEMBER = frozenset({10007, 10013})
DMS_TOO_FAST = 40003
_NOT_FROM_DISCORD, _SENDING_DISABLED = 0, 40004

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)


def code_of(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def is_passing(error: BaseException) -> bool:
    """A refused token counts as passing: what is owed must still be there once the host has mended it."""
    if isinstance(error, discord.HTTPException):
        passing_codes = (_NOT_FROM_DISCORD, DMS_TOO_FAST, _SENDING_DISABLED)
        return error.status >= 500 or error.status in (401, 429) or error.code in passing_codes
    return isinstance(error, UNREACHABLE)
