"""A pack's trial, in a process of its own that is killed when its time is up."""

import asyncio

from bot.jobs import check_pack, parsed_pack
from bot.processes import WorkerDied
from bot.wording import LOCALE
from bot.workers import Workers
from games.core.contract import AnyGame
from games.core.packs import Pack, PackError
from games.core.phrases import Phrase

TRIAL_SECONDS = 60


async def try_pack(game: AnyGame, content: bytes, processes: int = 1) -> tuple[Pack, list[bytes]]:
    """The pack and pictures of it; raises `PackError`. With no processes, a late trial is only abandoned."""
    workers = Workers(processes)
    try:
        async with asyncio.timeout(TRIAL_SECONDS):
            pack, pictures = await workers.run(check_pack, game.id, content)
    except TimeoutError:
        raise PackError([Phrase(LOCALE, "trial-too-slow", seconds=TRIAL_SECONDS)]) from None
    except WorkerDied:
        raise PackError([Phrase(LOCALE, "trial-process-ended")]) from None
    finally:
        workers.close()
    return parsed_pack(game.id, pack), pictures
