"""A pack's trial, in a process of its own that is killed when its time is up."""

from bot.wording import LOCALE
from bot.workers.jobs import check_pack, parsed_pack
from bot.workers.processes import TooSlow, WorkerDied
from bot.workers.queue import Urgency, Workers
from games.core.contract import AnyGame
from games.core.packs import Pack, PackError
from games.core.phrases import Phrase

TRIAL_SECONDS = 60


async def try_pack(workers: Workers, game: AnyGame, content: bytes, owner: int = 0) -> tuple[Pack, list[bytes]]:
    """The pack and pictures of it; raises `PackError`."""
    try:
        pack, pictures = await workers.run(
            check_pack, game.id, content, owner=owner, urgency=Urgency.TRIAL, limit=TRIAL_SECONDS
        )
    except TooSlow:
        raise PackError([Phrase(LOCALE, "trial-too-slow", seconds=TRIAL_SECONDS)]) from None
    except WorkerDied:
        raise PackError([Phrase(LOCALE, "trial-process-ended")]) from None
    return parsed_pack(game.id, pack), pictures
