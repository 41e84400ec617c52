"""The commands for learning a game: `/rules` and `/hint`."""

from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.messages.rules import find_topic, rules_message, topics_found, topics_of, which_rules
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Action
from bot.wording import Refusal
from cogs.base.finding import session_meant
from cogs.base.options import game_choices, matching
from cogs.base.request import Answer, Interaction, Request, described
from cogs.base.serving import serve, suggest
from cogs.controls.handlers import command
from games.core.contract import AnyGame
from games.core.text import fold
from games.registry import GAMES


async def _subject(request: Request, named: str | None) -> tuple[AnyGame | None, LoadedSession | None]:
    """The game that was named, or else the one being played here; and its table, whose pack is the one explained."""
    try:
        meant = await session_meant(request, prefer_waiting=True)
    except Refusal:
        meant = []
    loaded = None if isinstance(meant, list) else await request.read(meant)
    if loaded and named in (None, loaded.game.id):
        return loaded.game, loaded
    return GAMES.get(named or ""), None


class HelpCommands(commands.Cog):
    @app_commands.command(name="rules", description=described("cmd-rules"))
    @app_commands.describe(game=described("opt-game"), topic=described("opt-topic"))
    @app_commands.choices(game=game_choices())
    async def look_up(self, interaction: Interaction, game: str | None = None, topic: str | None = None) -> None:
        async def handle(request: Request) -> Answer:
            (rules, loaded), language = await _subject(request, game), request.caller.language
            if rules is None:
                return which_rules(language)
            return rules_message(rules, find_topic(rules, topic, loaded) if topic else "", language, loaded)

        await serve(interaction, handle)

    @look_up.autocomplete("topic")
    async def topics(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def offer(request: Request) -> list[app_commands.Choice[str]]:
            rules, loaded = await _subject(request, interaction.namespace.game)
            offered = topics_of(rules, request.caller.language, loaded) if rules else []
            by_keyword = topics_found(rules, typed, loaded) if rules and fold(typed) else []
            found = [topic for topic in offered if topic.id in by_keyword or fold(typed) in fold(topic.title)]
            return matching(((topic.title, topic.id) for topic in found), "")

        return await suggest(interaction, offer)

    @app_commands.command(description=described("cmd-hint"))
    async def hint(self, interaction: Interaction) -> None:
        await command(interaction, Action.HINT)


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(HelpCommands())
