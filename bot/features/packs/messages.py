"""The answer to an uploaded pack."""

from functools import partial

from bot.messages.message import ALERT, COLOUR, Message, block, boxed, plain
from bot.messages.pictures import Picture
from bot.wording import speaker
from bot.workers.pack_trials import Verdict, oddities_of
from games.core.contract import AnyGame
from games.core.packs import PackError

MISTAKES_SHOWN = 15
LONGEST_LIST = 4000


def verdict_message(game: AnyGame, verdict: Verdict, language: str) -> Message:
    """Each proof has an embed, of which the first says whether the pack was kept."""
    say, found = speaker(language), verdict.found
    colour = ALERT if isinstance(found, PackError) else COLOUR
    pictures = [Picture(partial(bytes, png), say("pack-picture")) for png in verdict.proofs]
    message = Message(embeds=[boxed(colour=colour) for _ in range(len(pictures) or 1)], pictures=pictures)
    first = message.embeds[0]
    first.set_footer(text=say("pack-proofread") if pictures else None)
    if not isinstance(found, PackError):
        accepted = say("pack-accepted", name=found.name.en, game=game.title)
        first.description = block([accepted, *oddities_of(found, say)], LONGEST_LIST)
        return message
    problems = found.in_language(language)
    lines = [f"• {problem}" for problem in problems]
    first.title, first.description = (
        say("pack-refused", count=found.count),
        block(lines[:MISTAKES_SHOWN], LONGEST_LIST),
    )
    if first.description != "\n".join(map(plain, lines)):
        message.download = "mistakes.txt", "\n".join(problems).encode()
    return message
