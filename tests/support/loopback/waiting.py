"""Waits for what another process does."""

import asyncio

PATIENCE = 60


async def until(condition):
    """The condition's first true value."""
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return result
