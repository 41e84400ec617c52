"""A pack's trial, in a process of its own that is killed when its time is up."""

from dataclasses import dataclass
from functools import partial
from itertools import islice

from bot.wording import LOCALE
from bot.workers.jobs import check_pack, draw_pack, parsed_pack
from bot.workers.processes import TooSlow, WorkerDied
from bot.workers.queue import Urgency, Workers
from games.core.contract import AnyGame
from games.core.packs import MOST_MISTAKES, Pack, PackError
from games.core.phrases import Phrase, translated
from games.core.text import Speaker

TRIAL_SECONDS = 60


@dataclass(frozen=True)
class Verdict:
    found: Pack | PackError
    proofs: list[bytes]


def oddities_of(pack: Pack, say: Speaker) -> list[str]:
    """A heading and a line for each, if the sound pack has any."""
    lines = [f"• {translated(each, say.language)}" for each in islice(pack.oddities(), MOST_MISTAKES)]
    return [say("pack-oddities"), *lines] if lines else []


async def try_pack(workers: Workers, game: AnyGame, content: bytes, language: str, owner: int = 0) -> Verdict:
    """Draw the pack for proofreading, whether or not it then passes its trial."""
    run, proofs = partial(workers.run, owner=owner, urgency=Urgency.TRIAL, limit=TRIAL_SECONDS), []
    try:
        proofs = await run(draw_pack, game.id, content, language)
        return Verdict(parsed_pack(game.id, await run(check_pack, game.id, content)), proofs)
    except PackError as error:
        return Verdict(error, proofs)
    except TooSlow:
        return Verdict(PackError([Phrase(LOCALE, "trial-too-slow", seconds=TRIAL_SECONDS)]), proofs)
    except WorkerDied:
        return Verdict(PackError([Phrase(LOCALE, "trial-process-ended")]), proofs)
