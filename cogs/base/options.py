"""Choices and typed values that several commands share."""

from collections.abc import Iterable

from discord.app_commands import Choice

from bot.messages.message import label_of
from bot.sessions import servers
from bot.sessions.model.session import PACES, Session
from bot.wording import Refusal, speaker
from cogs.base.finding import dated_label
from cogs.base.request import Choices, Request, described
from cogs.base.serving import suggesting
from games.core.text import LANGUAGES, fold, shorten
from games.engine.levels import SEAT_LEVELS
from games.registry import GAMES

MOST_CHOICES = 25
LANGUAGE_CHOICES = [Choice(name=speaker(language)("language-name"), value=language) for language in LANGUAGES]
AUTOMATIC = Choice(name=described("language-auto"), value="auto")
PACE_CHOICES = [Choice(name=described(f"pace-{pace}"), value=str(pace)) for pace in PACES]
LEVEL_CHOICES = [Choice(name=described(f"level-{level}"), value=str(level)) for level in SEAT_LEVELS]
GAME_CHOICES = [Choice(name=game.title, value=game.id) for game in GAMES.values()]


def managed_server(request: Request) -> int:
    interaction = request.interaction
    if interaction.guild_id is None or not interaction.permissions.manage_guild:
        raise Refusal("manage-server-only")
    return interaction.guild_id


def matching(offered: Iterable[tuple[str, str]], typed: str) -> Choices:
    """Autocomplete over pairs of label and value."""
    wanted = fold(typed)
    found = [(label, value) for label, value in offered if wanted in fold(label) or wanted in fold(value)]
    return [Choice(name=label_of(label, 100), value=value) for label, value in found[:MOST_CHOICES]]


def session_choices(sessions: Iterable[Session]) -> Choices:
    return matching(((dated_label(session), f"{session.id:x}") for session in sessions), "")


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


@suggesting
async def pack_choices(request: Request, typed: str) -> Choices:
    listed = await servers.packs_of(request.sessions, request.caller.pack_owner, request.interaction.namespace.game)
    return matching(((pack.name, pack.name) for pack in listed), typed)
