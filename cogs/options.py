"""Choices and typed values that several commands share."""

from collections.abc import Iterable

from discord.app_commands import Choice

from bot.wording import Refusal
from games.core.contract import AnyGame
from games.core.text import fold, shorten
from games.registry import GAMES

MOST_CHOICES = 25
LANGUAGE_CHOICES = [Choice(name="English", value="en"), Choice(name="Deutsch", value="de")]


def game_choices() -> list[Choice[str]]:
    return [Choice(name=game.title, value=game.id) for game in GAMES.values()]


def matching(offered: Iterable[tuple[str, str]], typed: str) -> list[Choice[str]]:
    """Autocomplete over pairs of label and value."""
    wanted = fold(typed)
    found = [(label, value) for label, value in offered if wanted in fold(label) or wanted in fold(value)]
    return [Choice(name=shorten(label, 100), value=value) for label, value in found[:MOST_CHOICES]]


def variant_named(game: AnyGame, typed: str) -> str:
    for variant in game.variants:
        if fold(variant) == fold(typed.partition(" · ")[0]):
            return variant
    raise Refusal("no-such-variant", game=game.title, typed=shorten(typed, 40), variants=game.variants)
