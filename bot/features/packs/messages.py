"""The answers to an uploaded pack."""

from functools import partial

from bot.messages.message import ALERT, Message, block, boxed, plain
from bot.messages.pictures import Picture
from bot.wording import speaker
from games.core.contract import AnyGame
from games.core.packs import Pack, PackError

MISTAKES_SHOWN = 15
LONGEST_LIST = 4000


def pack_refused(error: PackError, language: str) -> Message:
    problems = error.in_language(language)
    embed = boxed(speaker(language)("pack-refused", count=error.count), colour=ALERT)
    lines = [f"• {problem}" for problem in problems]
    embed.description = block(lines[:MISTAKES_SHOWN], LONGEST_LIST)
    complete = embed.description == "\n".join(map(plain, lines))
    everything = None if complete else ("mistakes.txt", "\n".join(problems).encode())
    return Message(embeds=[embed], download=everything)


def pack_accepted(game: AnyGame, pack: Pack, pngs: list[bytes], language: str) -> Message:
    say = speaker(language)
    pictures = [Picture(partial(bytes, png), say("pack-picture")) for png in dict.fromkeys(pngs)]
    embeds = [boxed() for _ in pictures]
    embeds[0].description = plain(say("pack-accepted", name=pack.name.en, game=game.title))
    return Message(embeds=embeds, pictures=pictures)
