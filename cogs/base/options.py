"""Choices and typed values that several commands share."""

import re
from collections.abc import Iterable

from discord.app_commands import Choice

from bot.messages.message import label_of
from bot.sessions.model.session import PACES, Session
from bot.wording import Refusal, speaker
from cogs.base.request import Interaction, Request, described
from cogs.base.serving import suggest
from games.core.contract import AnyGame
from games.core.text import LANGUAGES, fold, shorten
from games.engine.levels import SEAT_LEVELS
from games.engine.parser import LABEL_SEPARATOR
from games.registry import GAMES

MOST_CHOICES = 25
_MENTION = re.compile(r"<@!?([0-9]{1,19})>")
LANGUAGE_CHOICES = [Choice(name=speaker(language)("language-name"), value=language) for language in LANGUAGES]
AUTOMATIC = Choice(name=described("language-auto"), value="auto")
PACE_CHOICES = [Choice(name=described(f"pace-{pace}"), value=str(pace)) for pace in PACES]
LEVEL_CHOICES = [Choice(name=described(f"level-{level}"), value=str(level)) for level in SEAT_LEVELS]


def managed_server(request: Request) -> int:
    interaction = request.interaction
    if interaction.guild_id is None or not interaction.permissions.manage_guild:
        raise Refusal("manage-server-only")
    return interaction.guild_id


def mentioned(typed: str) -> list[int]:
    """The people who are mentioned in an option's text. Anything else in it is refused, rather than left out."""
    users = list(dict.fromkeys(int(user) for user in _MENTION.findall(typed)))
    rest = [word for word in _MENTION.sub(" ", typed).split() if fold(word) not in ("", "and", "und")]
    if rest or not users or max(users) >= 2**63:
        raise Refusal("mention-people", typed=shorten(" ".join(rest) or typed, 40))
    return users


def game_choices() -> list[Choice[str]]:
    return [Choice(name=game.title, value=game.id) for game in GAMES.values()]


def matching(offered: Iterable[tuple[str, str]], typed: str) -> list[Choice[str]]:
    """Autocomplete over pairs of label and value."""
    wanted = fold(typed)
    found = [(label, value) for label, value in offered if wanted in fold(label) or wanted in fold(value)]
    return [Choice(name=label_of(label, 100), value=value) for label, value in found[:MOST_CHOICES]]


def variant_named(game: AnyGame, typed: str) -> str:
    for variant in game.variants:
        if fold(variant) == fold(typed.partition(LABEL_SEPARATOR)[0]):
            return variant
    raise Refusal("no-such-variant", game=game.title, typed=shorten(typed, 40), variants=game.variants)


def seat_named(session: Session, typed: str) -> int:
    """Find a seat by mention, as autocomplete sends it, or by name, which works for someone who has left too."""
    wanted = typed.strip()
    found = [
        index
        for index, seat in enumerate(session.seats)
        if wanted in (f"#{index + 1}", f"<@{seat.user}>", f"<@!{seat.user}>", seat.name, seat.shown_name)
        or fold(seat.name) == (fold(wanted) or None)
    ]
    if len(found) != 1:
        raise Refusal("no-such-player", typed=shorten(typed, 40), names=session.names)
    return found[0]


async def pack_choices(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def offer(request: Request) -> list[Choice[str]]:
        listed = await interaction.client.server_packs.listed(interaction.guild_id, interaction.namespace.game)
        return matching(((pack.name, pack.name) for pack in listed), typed)

    return await suggest(interaction, offer)
